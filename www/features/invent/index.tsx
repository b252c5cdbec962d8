// The two pages on which an invention is changed: in sentences, and as text.
import { PanelPage } from "../../widgets/places.tsx";

export default function Invent() {
  return (
    <>
      <PanelPage id="editor" load={() => import("./editor.tsx")} />
      <PanelPage id="source" load={() => import("./source.tsx")} />
    </>
  );
}
