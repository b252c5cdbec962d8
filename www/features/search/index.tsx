// The ways into the field guide. A search belongs to the page and not to the board, so it goes on whatever is opened.
import { fetched } from "../../runtime/network.ts";
import { board, hasStarted, useOpening } from "../../state/board.ts";
import { route, shownPage } from "../../state/route.ts";
import { tab } from "../../storage/tab.ts";
import { useWatch } from "../../ui/hooks.ts";
import { lazy } from "../../ui/lazy.tsx";
import { PanelPage } from "../../widgets/places.tsx";
import { wantedSearch } from "../../widgets/what-lives-here.tsx";

const FindsOnOffer = lazy(() => import("./offer.tsx"));

const starts = () => fetched(import("./starts.ts"));

export default function Search() {
  useWatch(
    () => wantedSearch.value,
    async (wish) => {
      if (wish) await (await starts()).searchRule(wish.rule);
    },
  );
  useWatch(
    () => hasStarted.value,
    async (isReady) => {
      const wasSearching = tab.read().search || route.page === "fieldGuide";
      if (isReady && wasSearching) await (await starts()).resumeSearch();
    },
  );
  useOpening(async (cause) => {
    const { activity } = board;
    // Not when Undo brings the link's search back, which would never let Undo get past it.
    if (activity?.kind === "search" && cause !== "save") await (await starts()).repeatSearch(activity);
  });

  const rule = shownPage.value === "patterns" && !board.isWorld && board.states === 2 && board.ruleParts.family;
  return (
    <>
      <PanelPage id="fieldGuide" load={() => import("./guide.tsx")} />
      {rule && rule !== "B3/S23" && <FindsOnOffer rule={rule} />}
    </>
  );
}
