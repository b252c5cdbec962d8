// The places of the page that features fill. Whatever is rendered inside one of these appears there.
import { type ComponentChildren, createPortal, type FunctionComponent } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { freeArea, stage } from "../state/board.ts";
import { closeDialog, closePanel, type DialogId, type PageId, type PanelId, route, shownPage } from "../state/route.ts";
import { classes } from "../ui/buttons.tsx";
import { lazy } from "../ui/lazy.tsx";

interface Content {
  children?: ComponentChildren;
}

const box = (className: string) => Object.assign(document.createElement("div"), { className });

/** The shell puts each of these into the layout. */
export const PLACES = {
  dock: box("dock"),
  caption: box("caption floating"),
  timeline: box("timeline-place"),
  panel: Object.assign(box("content"), { tabIndex: 0 }),
  projector: box("filling"),
};

/** Each filling has an element of its own, so that several can share a place. */
function Filling({ place, children }: Content & { place: HTMLElement }) {
  // It is put in place before the children are made, so that their effects can measure them.
  const own = useMemo(() => place.appendChild(box("filling")), [place]);
  useLayoutEffect(
    () => () => {
      const hadFocus = own.contains(document.activeElement);
      own.remove();
      if (hadFocus) (place === PLACES.panel && route.panel ? place : stage.canvas).focus();
    },
    [own],
  );
  return createPortal(children, own);
}

/** Over the board. The children are placed absolutely, and let the pointer through. */
export const Overlay = ({ children }: Content) => <Filling place={stage.overlay}>{children}</Filling>;

/** For what comes and goes by itself, and so must take no room from the board or from other controls. */
export const OverFreeArea = ({ children }: Content) => <Filling place={freeArea}>{children}</Filling>;

/** Beside the figures: the name of what is on the board. */
export const Caption = ({ children }: Content) => <Filling place={PLACES.caption}>{children}</Filling>;

/** In the open panel, for a feature that decides by itself when to be there. */
export const InPanel = ({ children }: Content) => <Filling place={PLACES.panel}>{children}</Filling>;

export const InTimeline = ({ children }: Content) => <Filling place={PLACES.timeline}>{children}</Filling>;

/** In the projector's column, while that is shown. */
export function OnProjector({ children }: Content) {
  return route.isProjecting ? <Filling place={PLACES.projector}>{children}</Filling> : null;
}

interface DockCardProps extends Content {
  class: string;
  /** Makes it a named region, or a named group. */
  label?: string;
  role?: "group";
}

/** A card above the toolbar. It takes its room from the board's free area, and the view makes way for it. */
export function DockCard({ class: className, label, role, children }: DockCardProps) {
  return (
    <Filling place={PLACES.dock}>
      <section class={classes("dock-card floating", className)} role={role} aria-label={label}>
        {children}
      </section>
    </Filling>
  );
}

type Script<Props> = () => Promise<{ default: FunctionComponent<Props> }>;

/** A page of a panel, shown while the route says so. Its script is fetched when it is first needed. */
export function PanelPage({ id, load }: { id: PageId | PanelId; load: Script<object> }) {
  const Page = useMemo(() => lazy(load), []);
  if (shownPage.value !== id) return null;
  return (
    <Filling place={PLACES.panel}>
      <Page onFailure={closePanel} />
    </Filling>
  );
}

/** A dialog, shown while the route says so. Its script is fetched when it is first needed. */
export function RouteDialog({ id, load }: { id: DialogId; load: Script<{ onClose(): void }> }) {
  const Content = useMemo(() => lazy(load), []);
  return route.dialog === id ? <Content onClose={closeDialog} onFailure={closeDialog} /> : null;
}
