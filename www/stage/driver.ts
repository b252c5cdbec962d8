/** Moves the board on in place of its rule, as a pupil's program does. */
export interface Driver {
  /** While it is not, Play and Step do as usual. */
  readonly isInCharge: boolean;
  play(): void;
  step(): Promise<void>;
  pause(): void;
}
