// The link that Share has copied, and the other ways to pass a board on.
import { ClipboardList, Download, Image, Puzzle, QrCode as QrIcon, Send } from "lucide-static";
import { useState } from "preact/hooks";
import type { Part } from "../../generated/vivarium.js";
import { runActionFor } from "../../state/actions.ts";
import { board } from "../../state/board.ts";
import { openDialog } from "../../state/route.ts";
import { LONGEST_LINK, lengthProblemOf, saveWorkFile, shared } from "../../state/sharing.ts";
import { t } from "../../text/index.ts";
import { Note, Problem, Row } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/modal.tsx";
import { Copyable } from "../../widgets/copyable.tsx";
import { QrCode } from "../../widgets/qr.tsx";
import { Embed } from "./embed.tsx";

function confirmationOf(part: Part | undefined): string {
  if (part === "start") return t("Link copied. It opens the puzzle, without anything that has been tried on it.");
  if (part === "attempt") return t("Link copied. It opens the puzzle with your solution, which is then checked again.");
  if (board.activity?.kind === "experiment") return t("Link copied. It opens this board, and repeats the experiment.");
  return t("Link copied. It opens these cells, this generation and this view.");
}

export default function ShareDialog({ onClose }: { onClose(): void }) {
  const [showsCode, setShowsCode] = useState(false);
  if (!shared.value) return null;
  const { part, link, isPresentOnly, isCopied, refusal } = shared.value;
  const problem = lengthProblemOf(link) ?? refusal;
  const isUsable = link !== "" && link.length <= LONGEST_LINK;

  /** No pattern format can hold a puzzle or a solution, so there is nothing to choose. */
  function save(): unknown {
    if (!part) return openDialog("saveFile");
    onClose();
    return saveWorkFile(part);
  }

  function makePuzzle(): void {
    onClose();
    runActionFor("Shift+P");
  }

  // The promise is rejected when the person closes the system's sheet.
  const send = () => navigator.share({ url: link }).catch(() => {});
  return (
    <Dialog title={t("Share")} onClose={onClose}>
      {problem && <Problem>{problem}</Problem>}
      {isUsable && <Copyable label={t("Link")} value={link} confirmation={confirmationOf(part)} isCopied={isCopied} />}
      {isPresentOnly && (
        <Note>
          {t(
            "To stay short, the link holds only this generation. The earlier ones, and any later changes, are left out.",
          )}
        </Note>
      )}
      <Row>
        {isUsable && <Button label={t("QR code")} icon={QrIcon} onClick={() => setShowsCode(true)} />}
        <Button label={t("Save as a file…")} icon={Download} primary={problem !== undefined} onClick={save} />
        <Button label={t("Picture or animation…")} icon={Image} onClick={() => openDialog("picture")} />
        {isUsable && "share" in navigator && <Button label={t("Send…")} icon={Send} onClick={send} />}
        {!part && <Button label={t("Make a puzzle…")} icon={Puzzle} onClick={makePuzzle} />}
        {board.assignment ? (
          <Button label={t("Hand in…")} icon={ClipboardList} onClick={() => openDialog("handIn")} />
        ) : (
          part !== "attempt" && (
            <Button label={t("Set as a task…")} icon={ClipboardList} onClick={() => openDialog("assign")} />
          )
        )}
      </Row>
      {isUsable && <Embed link={link} />}
      {showsCode && <QrCode link={link} onClose={() => setShowsCode(false)} />}
    </Dialog>
  );
}
