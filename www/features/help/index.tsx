import { Keyboard, Settings } from "lucide-static";
import { useActions } from "../../state/actions.ts";
import { openDialog } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { RouteDialog } from "../../widgets/places.tsx";

export default function Help() {
  useActions(
    { label: t("Language and settings…"), icon: Settings, place: "help", run: () => openDialog("settings") },
    { label: t("Keys and gestures"), icon: Keyboard, keys: ["?"], place: "help", run: () => openDialog("keys") },
  );
  return (
    <>
      <RouteDialog id="settings" load={() => import("./settings.tsx")} />
      <RouteDialog id="keys" load={() => import("./keys.tsx")} />
    </>
  );
}
