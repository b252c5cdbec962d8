import type { Board } from "../runtime/board.ts";

/** `<vivarium-board>`. Its methods wait until what its attributes name has been opened. */
export interface VivariumBoardElement extends HTMLElement, Board {}

declare global {
  interface HTMLElementTagNameMap {
    "vivarium-board": VivariumBoardElement;
  }
}
