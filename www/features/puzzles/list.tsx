// The built-in puzzles, with a tick for each that has been solved.
import { Check, ChevronLeft, Puzzle } from "lucide-static";
import { openPage } from "../../state/route.ts";
import { preferences } from "../../storage/preferences.ts";
import { t, translate } from "../../text/index.ts";
import { Card, Note, Row, ViewHeader } from "../../ui/blocks.tsx";
import { Button, Icon } from "../../ui/buttons.tsx";
import { BUILT_IN, openBuiltIn } from "./built-in.ts";
import { beginMaking } from "./making.ts";
import "./puzzles.css";

export default function PuzzleList() {
  const solved = BUILT_IN.filter(({ name }) => preferences.solvedPuzzles?.includes(name));
  return (
    <>
      <ViewHeader title={t("Puzzles")}>
        <Button label={t("All worlds")} icon={ChevronLeft} onClick={() => openPage("gallery")} />
      </ViewHeader>
      <Row>
        <Button label={t("Make a puzzle from this board…")} icon={Puzzle} onClick={beginMaking} />
      </Row>
      <Note>{t("You have solved {0} of {1}.", solved.length, BUILT_IN.length)}</Note>
      <div class="cards puzzle-list">
        {BUILT_IN.map((puzzle, place) => (
          <Card
            key={puzzle.name}
            title={translate(puzzle.title)}
            text={solved.includes(puzzle) && t("Solved")}
            picture={solved.includes(puzzle) ? <Icon svg={Check} /> : <b>{place + 1}</b>}
            onClick={() => openBuiltIn(puzzle)}
          />
        ))}
      </div>
    </>
  );
}
