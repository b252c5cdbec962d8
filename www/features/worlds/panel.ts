// The gallery of worlds, or the controls of the one that is on the board.
import { ChevronLeft } from "lucide-static";
import type { App } from "../../shell/app.ts";
import { t, translate } from "../../text/index.ts";
import { button, note } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { classroomControls, consoleControls } from "./classics.ts";
import { gallery } from "./gallery.ts";
import { guideOf } from "./guide.ts";
import { worldControls } from "./world.ts";
import "./panel.css";

export default function worlds(panel: App): Node {
  const root = h("div", { className: "worlds" });
  let endView = () => {};

  /** Each view has an App of its own, and fills an element that is already on the page. */
  async function show(fill: (app: App, host: HTMLElement) => Promise<void>): Promise<void> {
    const hadFocus = root.contains(document.activeElement);
    const [app, end] = panel.branch();
    endView();
    endView = end;
    const host = h("div");
    root.replaceChildren(host);
    root.parentElement?.scrollTo(0, 0);
    if (hadFocus) root.parentElement?.focus();
    await fill(app, host);
  }

  const showGallery = () => show((app, host) => gallery(app, host, showPresent));
  const showControls = () =>
    show(async (app, host) => {
      const guide = await guideOf(app);
      if (!guide || app.signal.aborted) return;
      const back = button({ label: t("All worlds"), icon: ChevronLeft, run: showGallery });
      host.append(h("header", null, h("h3", null, translate(guide.title)), back), note(translate(guide.summary)));
      if (guide.name === "classroom") classroomControls(app, host);
      else if (guide.name === "console") consoleControls(app, host);
      else await worldControls(app, host, guide);
    });
  const showPresent = () => (panel.state.world === null ? showGallery() : showControls());

  panel.watch((state) => state.world, showPresent);
  return root;
}
