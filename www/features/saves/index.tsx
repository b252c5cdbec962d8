// The way to the saves, and what the page says about them as it goes.
import { Archive } from "lucide-static";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cause } from "../../generated/vivarium.js";
import { useActions } from "../../state/actions.ts";
import { autosave, board, isFirstVisit, useBoardEvent, useOpening } from "../../state/board.ts";
import { notify } from "../../state/notices.ts";
import { openDialog } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { useWatch } from "../../ui/hooks.ts";
import { RouteDialog } from "../../widgets/places.tsx";

/** Says where a drawing, a puzzle or an experiment is, when something else has taken its place. */
async function pointToEarlierWork(cause: Cause, hadActivity: boolean): Promise<void> {
  const isOpened = cause === "link" || cause === "file" || cause === "random";
  const endsActivity = hadActivity && !board.activity && (isOpened || cause === "clear");
  // Going on to the next puzzle, or to another run of an experiment, takes nothing away.
  const mayReplaceDrawing = cause === "link" || (isOpened && !hadActivity);
  if (!endsActivity && !mayReplaceDrawing) return;
  const { current } = autosave;
  const earlier = await autosave.previous().catch(() => undefined);
  if (!earlier || autosave.current !== current) return;
  const action = { label: t("Bring it back"), run: () => autosave.cross("undo") };
  if (endsActivity) {
    notify(t("This is a new board. The last one is kept under “Saves and earlier work” in the menu."), { action });
  } else if (earlier.isEdited) {
    notify(t("Your work is kept under “Saves and earlier work” in the menu."), { action });
  }
}

function usePointerToEarlierWork(): void {
  // Events are told before the watchers, so at an opening this is still the last board's.
  const hadActivity = useRef(false);
  useWatch(
    () => board.activity?.kind,
    (kind) => {
      hadActivity.current = kind === "puzzle" || kind === "experiment";
    },
  );
  useOpening((cause) => {
    if (!isFirstVisit.value) void pointToEarlierWork(cause, hadActivity.current);
  });
}

/** The warning stays for as long as storage refuses. */
function useStorageWarning(): void {
  const failure = autosave.failure.value;
  const sentence =
    failure === "full"
      ? t(
          "This browser’s storage is full, so your work is not being saved. Delete some saves, or keep it as a file or a link.",
        )
      : t("This browser’s storage is blocked, so your work will not survive a reload. Keep it as a file or a link.");
  useLayoutEffect(() => failure && notify(sentence, { kind: "warning", lasting: true }), [failure, sentence]);
}

/** Safari clears a site's storage after seven days without a visit, unless it is persistent. */
function useLastingStorage(): void {
  const hasAsked = useRef(false);
  useBoardEvent(({ kind }) => {
    // Firefox would put the question to the person, in the middle of their first stroke.
    if (kind !== "edited" || hasAsked.current || navigator.userAgent.includes("Firefox")) return;
    hasAsked.current = true;
    navigator.storage?.persist?.().catch(() => {});
  });
}

export default function Saves() {
  useActions({ label: t("Saves and earlier work…"), icon: Archive, place: "file", run: () => openDialog("saves") });
  usePointerToEarlierWork();
  useStorageWarning();
  useLastingStorage();
  return <RouteDialog id="saves" load={() => import("./dialog.tsx")} />;
}
