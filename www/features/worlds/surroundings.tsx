// What surrounds the board while a world or a classic board is on it, whether or not the Worlds panel is open.
import { SlidersHorizontal } from "lucide-static";
import type { WorldGuide } from "../../generated/vivarium.js";
import { board, useQuery } from "../../state/board.ts";
import { openPanel, route } from "../../state/route.ts";
import { translate } from "../../text/index.ts";
import { Button } from "../../ui/buttons.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Caption, OnProjector } from "../../widgets/places.tsx";
import { Legend } from "../../world/legend.tsx";
import { ClassroomCard } from "./classroom.tsx";
import { Palette } from "./palette.tsx";
import { Pointing } from "./pointing.tsx";
import "./surroundings.css";

const WorldChart = lazy(() => import("../../world/chart.tsx"));

function ProjectedChart({ guide }: { guide: WorldGuide }) {
  const history = useQuery("worldChart");
  const legend = useQuery("worldState")?.legend;
  return (
    <OnProjector>
      <div class="projected-world">
        <WorldChart guide={guide} history={history} />
        <Legend keys={legend} />
      </div>
    </OnProjector>
  );
}

export default function Surroundings({ guide }: { guide: WorldGuide }) {
  return (
    <>
      <Caption>
        <Button label={translate(guide.title)} icon={SlidersHorizontal} onClick={() => openPanel("worlds")} />
      </Caption>
      {board.world === "classroom" && board.activity?.kind !== "program" && <ClassroomCard />}
      {board.isWorld && <Palette guide={guide} />}
      {board.isWorld && <Pointing />}
      {board.isWorld && route.isProjecting && <ProjectedChart guide={guide} />}
    </>
  );
}
