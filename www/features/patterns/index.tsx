import { PanelPage } from "../../widgets/places.tsx";

export default function Patterns() {
  return <PanelPage id="patterns" load={() => import("./panel.tsx")} />;
}
