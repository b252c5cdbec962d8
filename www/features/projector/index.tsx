import { Presentation } from "lucide-static";
import { useActions } from "../../state/actions.ts";
import { route, setProjecting } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { lazy } from "../../ui/lazy.tsx";

const ProjectorView = lazy(() => import("./view.tsx"));
const leave = () => setProjecting(false);

export default function Projector() {
  const run = () => setProjecting(true);
  useActions(
    { label: t("Projector view"), icon: Presentation, keys: ["P"], place: "view", run },
    { label: t("Leave the projector view"), keys: ["Escape"], enabled: () => route.isProjecting, run: leave },
  );
  return route.isProjecting ? <ProjectorView onClose={leave} onFailure={leave} /> : null;
}
