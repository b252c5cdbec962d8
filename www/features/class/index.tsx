// A teacher's classes, and the card of the pupil whose work is on the board.
import { fetched } from "../../runtime/network.ts";
import { board, hasStarted } from "../../state/board.ts";
import { isReload } from "../../state/route.ts";
import { tab } from "../../storage/tab.ts";
import { useWatch } from "../../ui/hooks.ts";
import { lazy } from "../../ui/lazy.tsx";
import { RouteDialog } from "../../widgets/places.tsx";

const ReviewCard = lazy(() => import("./review.tsx"));

export default function Classes() {
  useWatch(
    () => hasStarted.value,
    async (isReady) => {
      const place = tab.read().class;
      if (isReady && isReload() && place) await (await fetched(import("./showing.ts"))).comeBackTo(place);
    },
  );
  return (
    <>
      {typeof board.review === "string" && <ReviewCard />}
      <RouteDialog id="class" load={() => import("./dialog.tsx")} />
    </>
  );
}
