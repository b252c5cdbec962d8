// "My pieces": the Select tool's card adds to them, and the Patterns panel lists them.
import { signal } from "@preact/signals";
import type { Rect } from "../generated/vivarium.js";
import { addPieces, type KeptPiece, listPieces } from "../storage/pieces.ts";
import { t } from "../text/index.ts";
import { stage } from "./board.ts";
import { notify } from "./notices.ts";
import { askForText } from "./questions.tsx";

export const LONGEST_NAME = 100;

export const myPieces = signal<KeptPiece[]>([]);

export async function refreshMyPieces(): Promise<void> {
  // Where storage is blocked, the autosave has already said so.
  myPieces.value = await listPieces().catch(() => []);
}

export async function keepPiece(area: Rect): Promise<void> {
  const rle = await stage.run({ copy: area });
  await refreshMyPieces();
  await askForText({
    title: t("Keep in My pieces"),
    label: t("Name"),
    value: t("Piece {0}", myPieces.value.length + 1),
    action: t("Keep"),
    longest: LONGEST_NAME,
    async onSubmit(name) {
      await addPieces([{ name, rle }]);
      await refreshMyPieces();
      notify(t("“{0}” is now under My pieces, in the Patterns panel.", name));
    },
  });
}
