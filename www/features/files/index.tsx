// The ways in and out for files, and the caption that names the pattern.
import { Download, FolderOpen, Info } from "lucide-static";
import { useActions } from "../../state/actions.ts";
import { board } from "../../state/board.ts";
import { chooseFiles } from "../../state/opening.ts";
import { openDialog } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/buttons.tsx";
import { Caption, RouteDialog } from "../../widgets/places.tsx";
import { DropTarget } from "./drop-target.tsx";
import "./files.css";

function PatternName() {
  const { name, author, comments } = board.about;
  const hasRemarks = author !== "" || comments.some((line) => !line.startsWith("[["));
  if (!name && !hasRemarks) return null;
  return (
    <Caption>
      <Button label={name || t("About this pattern")} icon={Info} onClick={() => openDialog("about")} />
    </Caption>
  );
}

export default function Files() {
  useActions(
    { label: t("Open…"), icon: FolderOpen, place: "file", run: () => openDialog("open") },
    { label: t("Open a file…"), keys: ["Mod+O"], run: chooseFiles },
    { label: t("Save as a file…"), icon: Download, keys: ["Mod+S"], place: "file", run: () => openDialog("saveFile") },
  );
  return (
    <>
      <PatternName />
      <DropTarget />
      <RouteDialog id="open" load={() => import("./open.tsx")} />
      <RouteDialog id="saveFile" load={() => import("./save.tsx")} />
      <RouteDialog id="about" load={() => import("./about.tsx")} />
    </>
  );
}
