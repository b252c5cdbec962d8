// The Worlds panel, which shows one view at a time.
import { Check, ChevronLeft, Code, SkipBack } from "lucide-static";
import type { WorldGuide } from "../../generated/vivarium.js";
import { fetched } from "../../runtime/network.ts";
import { activityOf } from "../../shell/activity.ts";
import type { App, State } from "../../shell/app.ts";
import { t, translate } from "../../text/index.ts";
import { button, note, viewHeader } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { classroomControls, consoleControls } from "./classics.ts";
import { gallery } from "./gallery.ts";
import { withGuide } from "./guide.ts";
import { setView, type View, views } from "./views.ts";
import { worldControls } from "./world.ts";
import "./panel.css";

const goer = (view: View, label: string, icon = ChevronLeft) => button({ label, icon, run: () => setView(view) });
const restarter = (app: App) =>
  button({ label: t("Return to the start"), icon: SkipBack, iconOnly: true, run: () => app.apply("returnToStart") });

async function controls(app: App, host: HTMLElement, guide: WorldGuide): Promise<void> {
  const [title, summary] = [translate(guide.title), note(translate(guide.summary))];
  const back = { label: t("All worlds"), icon: ChevronLeft, run: () => setView("gallery") };
  if (app.state.world === "invention" && activityOf(app.state) !== "puzzle") {
    const change = button({ label: t("Change this world"), primary: true, run: () => setView("editor") });
    const question = h("div", { className: "question" }, summary, restarter(app));
    host.replaceChildren(viewHeader(title, change, button({ ...back, iconOnly: true })), question);
  } else {
    host.replaceChildren(viewHeader(title, button(back)), summary);
  }
  if (app.state.world === "classroom") classroomControls(app, host);
  else if (app.state.world === "console") consoleControls(app, host);
  else await worldControls(app, host, guide);
}

const VIEWS: Record<View, (app: App, host: HTMLElement) => Promise<unknown>> = {
  gallery,
  present: (page, host) => withGuide(page, (app, guide) => controls(app, host, guide)),
  async editor(app, host) {
    host.append(
      Object.assign(
        viewHeader(t("Your world"), restarter(app), goer("source", t("Text"), Code), goer("present", t("Done"), Check)),
        { className: "view-header pinned" },
      ),
    );
    (await fetched(import("../invent/editor.ts"))).showEditor(app, host);
  },
  async source(app, host) {
    host.append(viewHeader(t("Your world"), goer("editor", t("Sentences"))));
    (await fetched(import("../invent/text-view.ts"))).showText(app, host);
  },
  async experiment(app, host) {
    host.append(viewHeader(t("Experiment"), goer("present", app.state.world ? t("The world") : t("All worlds"))));
    (await fetched(import("../experiments/view.ts"))).showExperiment(app, host);
  },
  async puzzles(app, host) {
    host.append(viewHeader(t("Puzzles"), goer("gallery", t("All worlds"))));
    (await fetched(import("../puzzles/list.ts"))).showPuzzles(app, host);
  },
  async maker(app, host) {
    host.append(viewHeader(t("Make a puzzle"), button({ label: t("Done"), icon: Check, run: () => app.closePanel() })));
    await (await fetched(import("../puzzles/maker.ts"))).showMaker(app, host);
  },
};

/** The view that is wanted, if the board has what it needs. */
function viewFor(state: State): View {
  const needs: Partial<Record<View, boolean>> = {
    editor: state.world === "invention",
    source: state.world === "invention",
    experiment: activityOf(state) === "experiment",
    maker: activityOf(state) === "puzzle",
  };
  const view = needs[views.wanted] === false ? "present" : views.wanted;
  return view === "present" && state.world === null ? "gallery" : view;
}

export default function worlds(panel: App): Node {
  const root = h("div", { className: "worlds" });
  let [shown, endView] = ["", () => {}];

  /** Each view has an App of its own, and fills an element that is already on the page. */
  async function show(): Promise<void> {
    const view = viewFor(panel.state);
    const wanted = view === "present" ? `${panel.state.world} ${activityOf(panel.state)}` : view;
    if (wanted === shown) return;
    shown = wanted;
    const hadFocus = root.contains(document.activeElement);
    const [app, end] = panel.branch();
    endView();
    endView = end;
    const host = h("div");
    root.replaceChildren(host);
    root.parentElement?.scrollTo(0, 0);
    if (hadFocus) root.parentElement?.focus();
    await VIEWS[view](app, host);
  }

  // A list gives way to whatever is opened, and is not what the panel comes back to.
  const leaveList = () => ["gallery", "puzzles", "maker"].includes(views.wanted) && setView("present");
  panel.onOpen(() => views.wanted === "gallery" && leaveList());
  panel.signal.addEventListener("abort", () => panel.panel === "worlds" || queueMicrotask(leaveList));
  views.changed.listen(show, panel.signal);
  panel.watch((state) => [state.world, activityOf(state)], show);
  return root;
}
