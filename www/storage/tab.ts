// Which save this tab shows, and the saves that Undo and Redo lead on to. It outlasts a reload, and no more.

export interface Tab {
  id?: string;
  /** Both have the nearest last. */
  earlier: string[];
  later: string[];
}

const KEY = "vivarium-tab-1";

export function readTab(): Tab {
  try {
    return { earlier: [], later: [], ...JSON.parse(sessionStorage.getItem(KEY) ?? "{}") };
  } catch {
    return { earlier: [], later: [] };
  }
}

export function writeTab(tab: Tab): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(tab));
  } catch {
    // A reload then opens the save last worked on in any tab.
  }
}
