// LEGACY: renders a feature that is not yet a component.
import type { FunctionComponent } from "preact";
import { useRef } from "preact/hooks";
import type { PanelId } from "../state/route.ts";
import { currentLanguage } from "../text/index.ts";
import { useAbortable } from "../ui/hooks.ts";
import { PanelPage } from "../widgets/places.tsx";
import { App } from "./app.ts";
import { shell } from "./shell.ts";

export const legacy =
  (feature: (app: App) => void): FunctionComponent =>
  () => {
    useAbortable((signal) => feature(new App(shell, signal)), [currentLanguage()]);
    return null;
  };

export function legacyPanel(id: PanelId, load: () => Promise<{ default(app: App): Node | Promise<Node> }>) {
  const loadPage = async () => {
    const { default: build } = await load();
    function Page() {
      const ref = useRef<HTMLDivElement>(null);
      useAbortable(
        async (signal) => {
          const node = await build(new App(shell, signal));
          if (!signal.aborted) ref.current?.replaceChildren(node);
        },
        [currentLanguage()],
      );
      return <div ref={ref} class="filling" />;
    }
    return { default: Page };
  };
  return () => <PanelPage id={id} load={loadPage} />;
}
