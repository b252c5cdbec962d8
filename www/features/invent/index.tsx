// The two pages on which an invention is changed: in sentences, and as text.
import { board, useOpening } from "../../state/board.ts";
import { openPage } from "../../state/route.ts";
import { PanelPage } from "../../widgets/places.tsx";

export default function Invent() {
  // The exercise's question is in the editor, where a pupil who follows a teacher's link would not look for it.
  useOpening((cause) => {
    if (cause === "link" && board.activity?.kind === "exercise") openPage("editor");
  });
  return (
    <>
      <PanelPage id="editor" load={() => import("./editor.tsx")} />
      <PanelPage id="source" load={() => import("./source.tsx")} />
    </>
  );
}
