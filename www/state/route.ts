// What is open around the board. A feature leads to another by setting this, and so need not import it.
import { computed } from "@preact/signals";
import { tab } from "../storage/tab.ts";
import { reactive } from "../ui/reactive.ts";
import { board } from "./board.ts";

export type PanelId = "patterns" | "rules" | "worlds" | "inspect";

interface PageRule {
  panel: PanelId;
  /** While this is false, the panel shows its first page instead. */
  applies?(): boolean;
  /** The panel does not come back to it once it has been closed. */
  isPassing?: boolean;
}

const hasActivity = (kind: string) => () => board.activity?.kind === kind;

/** The pages that a panel has besides its first, which goes by the panel's own name. */
const PAGES = {
  gallery: { panel: "worlds", isPassing: true },
  editor: { panel: "worlds", applies: () => board.world === "invention" },
  source: { panel: "worlds", applies: () => board.world === "invention" },
  experiment: { panel: "worlds", applies: hasActivity("experiment") },
  puzzles: { panel: "worlds", isPassing: true },
  maker: { panel: "worlds", applies: hasActivity("puzzle"), isPassing: true },
  program: { panel: "worlds", applies: hasActivity("program") },
  fieldGuide: { panel: "inspect" },
} satisfies Record<string, PageRule>;

export type PageId = keyof typeof PAGES;

export type DialogId =
  | "about"
  | "answer"
  | "assign"
  | "class"
  | "handIn"
  | "check"
  | "goTo"
  | "keys"
  | "open"
  | "picture"
  | "saveFile"
  | "saves"
  | "settings"
  | "share";

export interface Route {
  panel: PanelId | undefined;
  /** It is remembered while its panel is closed. */
  page: PageId | undefined;
  dialog: DialogId | undefined;
  /** A card beside the board that a person has asked for. It and a panel take each other's place. */
  card: "looks" | "soup" | "tour" | undefined;
  isProjecting: boolean;
}

export function isReload(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload";
}

/** A reload comes back to the panel and the projector. A new visit in the same tab does not. */
function routeBeforeReload(): Partial<Route> {
  const stored: Partial<Route> = (isReload() && tab.read().route) || {};
  return { ...stored, page: stored.page && stored.page in PAGES ? stored.page : undefined };
}

const [current, change] = reactive<Route>({ isProjecting: false, ...routeBeforeReload() });

/** Each field is a signal. */
export const route = current;

const ruleOf = (page: PageId): PageRule => PAGES[page];

/** The page that the open panel shows. */
export const shownPage = computed((): PageId | PanelId | undefined => {
  const { panel, page } = route;
  return page && ruleOf(page).panel === panel && ruleOf(page).applies?.() !== false ? page : panel;
});

function go(changes: Partial<Route>): void {
  const { panel, page, isProjecting } = route;
  const next = { panel, page, isProjecting, ...changes };
  if (next.page && ruleOf(next.page).isPassing && ruleOf(next.page).panel !== next.panel) next.page = undefined;
  change(next);
  tab.change({ route: { panel: next.panel, page: next.page, isProjecting: next.isProjecting } });
}

/** At the page that it last showed. */
export const openPanel = (panel: PanelId): void => go({ panel, card: undefined, isProjecting: false });

export const closePanel = (): void => go({ panel: undefined });

/** A panel's own name leads to its first page. */
export function openPage(id: PageId | PanelId): void {
  const page = id in PAGES ? (id as PageId) : undefined;
  go({ panel: page ? ruleOf(page).panel : (id as PanelId), page, card: undefined, isProjecting: false });
}

/** Forgets this page, if it is the one that its panel shows or would come back to. */
export function leavePage(page: PageId): void {
  if (route.page === page) go({ page: undefined });
}

export const openDialog = (dialog: DialogId): void => go({ dialog });

export const closeDialog = (): void => go({ dialog: undefined });

export function openCard(card: NonNullable<Route["card"]>): void {
  makeWay();
  go({ card });
}

export function closeCard(card: Route["card"]): void {
  if (route.card === card) go({ card: undefined });
}

export function setProjecting(isProjecting: boolean): void {
  go({ isProjecting, panel: undefined, card: undefined });
}

/** Whether a panel stands beside the board, rather than covering much of it as a sheet. */
export const hasRoomForPanel = (): boolean => matchMedia("(min-width: 900px) and (min-height: 501px)").matches;

/** Closes the panel if it would hide what was just chosen in it. */
export function makeWay(): void {
  if (!hasRoomForPanel()) closePanel();
}
