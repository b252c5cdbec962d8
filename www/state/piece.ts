// The pattern that hovers over the board until it is placed. Any feature may begin that, and the edit feature shows it.
import { signal } from "@preact/signals";
import type { Pasted, Rect } from "../generated/vivarium.js";
import { failure, t, translate } from "../text/index.ts";
import { board, stage } from "./board.ts";
import { clearNotices, notify } from "./notices.ts";
import { makeWay } from "./route.ts";

export interface Paste {
  /** Whether it is selected once it is placed, ready to be adjusted. */
  staysSelected?: boolean;
  /** Opens its text as a board of its own, if it came from elsewhere. */
  openInstead?(): unknown;
}

/** Each paste is a new object. */
export const paste = signal<Paste>();

/** Shows the cells that the board has just begun to hold, and says what they have lost. */
export function beginPaste({ warnings, hasOtherRule }: Pasted, options: Paste): void {
  const sentences = warnings.map(translate);
  if (hasOtherRule) {
    sentences.unshift(t("These cells are for another rule. Placed here, they will follow {0}.", board.rule));
  }
  const run = options.openInstead;
  const action = run && { label: t("Open as a new board"), run };
  clearNotices();
  if (sentences.length) notify(sentences.join("\n"), { kind: "warning", action });
  paste.value = options;
}

interface StampOptions {
  staysSelected?: boolean;
  /** The box of the cells that only show what a part receives. */
  signal?: Rect;
}

/** Holds a pattern under the pointer until it is placed. A panel that would hide it closes. */
export async function stamp(source: string, { staysSelected, signal }: StampOptions = {}): Promise<void> {
  makeWay();
  const pasted = await stage.run({ paste: source });
  if (!pasted) throw failure("There is nothing to paste.");
  if (signal) await stage.apply({ markSignal: signal });
  beginPaste(pasted, { staysSelected });
}
