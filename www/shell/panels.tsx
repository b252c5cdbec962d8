// The tabs, and the one panel that is open: at the side, or as a sheet on a phone.
import { FlaskConical, Microscope, Shapes, Trees } from "lucide-static";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Action, useActions } from "../state/actions.ts";
import { closePanel, openPanel, type PanelId, route, shownPage } from "../state/route.ts";
import { t, text, translate } from "../text/index.ts";
import { useWatch } from "../ui/hooks.ts";
import { Heading } from "../ui/modal.tsx";
import { Placed } from "../ui/placed.tsx";
import { ActionButton } from "../widgets/action-buttons.tsx";
import { PLACES } from "../widgets/places.tsx";

const PANELS: Record<PanelId, { title: string; icon: string }> = {
  patterns: { title: text("Patterns"), icon: Shapes },
  rules: { title: text("Rules"), icon: FlaskConical },
  worlds: { title: text("Worlds"), icon: Trees },
  inspect: { title: text("Inspect"), icon: Microscope },
};
const IDS = Object.keys(PANELS) as PanelId[];

function tabAction(id: PanelId, index: number): Action {
  const run = () => (route.panel === id ? closePanel() : openPanel(id));
  return { label: translate(PANELS[id].title), icon: PANELS[id].icon, keys: [String(index + 1)], run };
}

export function Tabs() {
  const tabs = IDS.map(tabAction);
  const enabled = () => route.panel !== undefined;
  useActions(...tabs, { label: t("Close the panel"), keys: ["Escape"], enabled, run: closePanel });
  return (
    <nav class="tabs floating" aria-label={t("Panels")}>
      {IDS.map((id, index) => (
        <ActionButton key={id} id={`tab-${id}`} action={tabs[index]} aria-expanded={route.panel === id} />
      ))}
    </nav>
  );
}

export function Panel() {
  const { panel } = route;
  const frame = useRef<HTMLElement>(null);
  // This runs before the panel is hidden, while the focus can still be found in it.
  useWatch(
    () => route.panel,
    () => frame.current?.contains(document.activeElement) && document.getElementById(`tab-${panel}`)?.focus(),
  );
  useLayoutEffect(() => PLACES.panel.scrollTo(0, 0), [shownPage.value]);
  return (
    <section
      ref={frame}
      class="panel floating"
      data-page={shownPage.value}
      hidden={!panel}
      aria-labelledby="panel-title"
    >
      {panel && <Heading id="panel-title" title={translate(PANELS[panel].title)} onClose={closePanel} />}
      <Placed element={PLACES.panel} />
    </section>
  );
}
