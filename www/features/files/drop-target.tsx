// Files and text can be dropped anywhere on the page.
import { useState } from "preact/hooks";
import { openFiles, openText } from "../../state/opening.ts";
import { closeDialog } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { useWindowEvent } from "../../ui/hooks.ts";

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
  useWindowEvent("drop", (event) => {
    setShown(false);
    if (!event.dataTransfer || !isForPage(event)) return;
    event.preventDefault();
    closeDialog();
    const files = [...event.dataTransfer.files];
    return files.length > 0 ? openFiles(files) : openText(event.dataTransfer.getData("text/plain"));
  });
  return isShown ? <p class="drop-target">{t("Drop a pattern, a rule file or an invention")}</p> : null;
}
