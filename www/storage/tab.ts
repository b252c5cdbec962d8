// What this tab is doing. It outlasts a reload, and no more. `trail.ts` keeps its saves under the same key.
import { storedObject } from "./web-storage.ts";

interface Tab {
  /** The key of the soup search that is running. */
  search: string;
  /** What is open around the board. */
  route: object;
}

export const tab = storedObject<Tab>("sessionStorage", "vivarium-tab-1");
