import { Palette } from "lucide-static";
import { useActions } from "../../state/actions.ts";
import { board } from "../../state/board.ts";
import { closeCard, openCard, route } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { lazy } from "../../ui/lazy.tsx";

const LooksCard = lazy(() => import("./card.tsx"));
const close = () => closeCard("looks");

export default function Looks() {
  const applies = board.world === null;
  const isOpen = route.card === "looks";
  const run = () => (isOpen ? close() : openCard("looks"));
  useActions({
    label: t("Look"),
    icon: Palette,
    keys: ["V"],
    place: applies ? "rail" : undefined,
    enabled: () => applies,
    run,
  });
  return isOpen && applies ? <LooksCard onClose={close} onFailure={close} /> : null;
}
