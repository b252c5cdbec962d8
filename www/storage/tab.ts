// What this tab is doing. It outlasts a reload, and no more.
import { storedObject } from "./web-storage.ts";

interface Tab {
  /** The save that it shows. */
  id: string;
  /** The saves that Undo and Redo lead on to. Both have the nearest last. */
  earlier: string[];
  later: string[];
  /** The key of the soup search that is running. */
  search: string;
  /** What is open around the board. */
  route: object;
}

export const tab = storedObject<Tab>("sessionStorage", "vivarium-tab-1");
