// Fit and full screen, and the controls of the view, which come with the hand tool.
import { Crosshair, Expand, Scan, ZoomIn, ZoomOut } from "lucide-static";
import { panTool } from "../../stage/tools.ts";
import { type Action, useActions } from "../../state/actions.ts";
import { board, cursor, stage } from "../../state/board.ts";
import { t } from "../../text/index.ts";
import { ActionButton } from "../../widgets/action-buttons.tsx";
import { DockCard } from "../../widgets/places.tsx";

const toggleFullScreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

export default function View() {
  const zoomIn: Action = { label: t("Zoom in"), icon: ZoomIn, keys: ["]"], repeats: true, run: () => stage.zoomBy(1) };
  const zoomOut: Action = {
    label: t("Zoom out"),
    icon: ZoomOut,
    keys: ["["],
    repeats: true,
    run: () => stage.zoomBy(-1),
  };
  const follow: Action = {
    label: t("Keep the pattern in view"),
    icon: Crosshair,
    keys: ["T"],
    checked: () => board.following,
    run: () => (board.following ? stage.setFollowing(false) : stage.fit()),
  };
  useActions(
    { label: t("Fit"), icon: Scan, keys: ["F"], place: "toolbar", run: () => stage.fit() },
    zoomIn,
    zoomOut,
    follow,
    { label: t("Show the keyboard cursor"), keys: ["K"], run: () => cursor.show() },
    {
      label: t("Full screen"),
      icon: Expand,
      place: document.fullscreenEnabled ? "view" : undefined,
      run: toggleFullScreen,
    },
  );
  // A printout takes up the hand by itself, and its card needs the room.
  if (stage.tool !== panTool || board.activity?.kind === "printout") return null;
  return (
    <DockCard class="view-card" role="group" label={t("Move the view")}>
      <ActionButton action={zoomOut} iconOnly />
      <ActionButton action={zoomIn} iconOnly />
      {!board.isWorld && <ActionButton action={follow} />}
    </DockCard>
  );
}
