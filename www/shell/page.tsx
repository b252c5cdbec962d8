// The frame around the board, with the places that features fill.
import { Menu } from "lucide-static";
import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { StageOverlays } from "../stage/overlays.tsx";
import { type Action, actions } from "../state/actions.ts";
import { cursor, freeArea, stage } from "../state/board.ts";
import { questions } from "../state/questions.tsx";
import { route } from "../state/route.ts";
import { currentLanguage, t } from "../text/index.ts";
import { classes } from "../ui/buttons.tsx";
import { Placed } from "../ui/placed.tsx";
import { ActionButton, PopMenu } from "../widgets/action-buttons.tsx";
import { OverFreeArea, Overlay, PLACES } from "../widgets/places.tsx";
import { Announcer, Notices } from "./notices.tsx";
import { Panel, Tabs } from "./panels.tsx";
import { Status } from "./status.tsx";
import { Toolbar } from "./toolbar.tsx";

const MENU_GROUPS: Action["place"][] = ["file", "teach", "view", "help"];

const actionsAt = (place: Action["place"]) => actions.value.filter((action) => action.place === place);

function MainMenu() {
  return <PopMenu class="more floating" label={t("Menu")} icon={Menu} groups={MENU_GROUPS.map(actionsAt)} />;
}

/** The tools, and after them the actions that are used as often. */
function Rail() {
  return (
    <div class="rail floating" role="group" aria-label={t("Tools")}>
      {actionsAt("tools").map((action) => (
        <ActionButton key={action.label} action={action} class="tool" iconOnly />
      ))}
      <span class="divider" />
      {actionsAt("rail").map((action) => (
        <ActionButton key={action.label} action={action} iconOnly />
      ))}
    </div>
  );
}

function Questions() {
  return questions.value.map(({ id, dialog }) => <Fragment key={id}>{dialog}</Fragment>);
}

/** A click on a button leaves the focus on the board, so that Space then plays instead of clicking again. */
function keepFocusOnBoard(event: MouseEvent): void {
  if (!(event.target as Element).closest("button")) return;
  event.preventDefault();
  stage.canvas.focus();
}

/** The children are the features. */
export function Page({ children }: { children: ComponentChildren }) {
  const language = currentLanguage();
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = t("Vivarium: Conway’s Game of Life");
    stage.canvas.ariaLabel = t("Board");
    stage.canvas.setAttribute("aria-describedby", "instructions");
  }, [language]);
  return (
    <>
      <div class={classes("chrome", route.isProjecting && "projecting")} onMouseDown={keepFocusOnBoard}>
        <p id="instructions" hidden>
          {t(
            "The arrow keys move a cursor, and Enter changes the cell under it. Space plays. The question mark lists all keys.",
          )}
        </p>
        <Placed element={freeArea} />
        <div class="bottom">
          <Placed element={PLACES.dock} />
          <Toolbar />
        </div>
        <Rail />
        <div class="top">
          <Status />
          <Placed element={PLACES.caption} />
          <Tabs />
          <MainMenu />
        </div>
        <Panel />
        <section class="projected" aria-label={t("Projector view")} hidden={!route.isProjecting}>
          <Placed element={PLACES.projector} />
        </section>
      </div>
      <Announcer />
      <OverFreeArea>
        <Notices />
      </OverFreeArea>
      <Overlay>
        <StageOverlays stage={stage} cursor={cursor} />
      </Overlay>
      {children}
      <Questions />
    </>
  );
}
