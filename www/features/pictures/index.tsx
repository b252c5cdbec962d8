// Pictures of the board. The Share and Save dialogs lead here.
import { RouteDialog } from "../../widgets/places.tsx";

export default function Pictures() {
  return <RouteDialog id="picture" load={() => import("./dialog.tsx")} />;
}
