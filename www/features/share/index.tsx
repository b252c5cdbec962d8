import { Share2 } from "lucide-static";
import { useActions } from "../../state/actions.ts";
import { share, shareInstead } from "../../state/sharing.ts";
import { t } from "../../text/index.ts";
import { RouteDialog } from "../../widgets/places.tsx";

export default function Share() {
  const run = () => (shareInstead.value ?? share)();
  useActions({ label: t("Share"), icon: Share2, keys: ["L"], place: "toolbar", run });
  return <RouteDialog id="share" load={() => import("./dialog.tsx")} />;
}
