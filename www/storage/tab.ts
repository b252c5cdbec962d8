// What this tab is doing. It outlasts a reload, and no more. `trail.ts` keeps its saves under the same key.
import { storedObject } from "./web-storage.ts";

/** The class that is in use, the id of the work that is on the board, and whether the class is in sight. */
export interface ClassPlace {
  id: string;
  work: string | undefined;
  isInDialog: boolean;
}

interface Tab {
  /** The key of the soup search that is running. */
  search: string;
  /** What is open around the board. */
  route: object;
  class: ClassPlace;
  hidesNames: boolean;
}

export const tab = storedObject<Tab>("sessionStorage", "vivarium-tab-1");
