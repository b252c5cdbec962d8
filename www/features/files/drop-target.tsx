// Files and text can be dropped anywhere on the page.
import { useState } from "preact/hooks";
import { deliverToClass } from "../../state/class.ts";
import { openFiles, openText } from "../../state/opening.ts";
import { closeDialog, route } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { useWindowEvent } from "../../ui/hooks.ts";
import { droppedFiles } from "../../ui/transfer.ts";

/** Text that is dragged into a box belongs to that box. */
function isForPage({ dataTransfer, target }: DragEvent): boolean {
  const types = dataTransfer?.types ?? [];
  const isOverBox = target instanceof Element && target.closest("input, textarea") !== null;
  return types.includes("Files") || (types.includes("text/plain") && !isOverBox);
}

export function DropTarget() {
  const [isShown, setShown] = useState(false);
  useWindowEvent("dragover", (event) => {
    if (!isForPage(event)) return;
    event.preventDefault();
    setShown(true);
  });
  useWindowEvent("dragleave", () => setShown(false));
  useWindowEvent("drop", async (event) => {
    setShown(false);
    if (!event.dataTransfer || !isForPage(event)) return;
    event.preventDefault();
    const text = event.dataTransfer.getData("text/plain");
    const { files, hasFolder } = await droppedFiles(event.dataTransfer);
    if (hasFolder || route.dialog === "class") {
      return deliverToClass(files.length > 0 || hasFolder ? files : [new File([text], "")]);
    }
    closeDialog();
    return files.length > 0 ? openFiles(files) : openText(text);
  });
  return isShown && route.dialog !== "class" ? (
    <p class="drop-target">{t("Drop a pattern, a rule file or an invention")}</p>
  ) : null;
}
