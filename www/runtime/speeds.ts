// A speed is generations a second. Past the frame rate, each frame takes a larger step.

export const FRAME_RATE = 60;
/** As many generations as fit, in ever larger steps. */
export const TOP_SPEED = Number.POSITIVE_INFINITY;
export const USUAL_SPEED = 15;

const STEP_EXPONENTS = [1, 2, 3, 4, 6, 8, 10, 13, 16, 20, 30, 50, 100];

/** The stops of the speed control. */
export const SPEEDS = [
  ...[1, 2, 3, 5, 10, 15, 20, 30, FRAME_RATE],
  ...STEP_EXPONENTS.map((exponent) => FRAME_RATE * 2 ** exponent),
  TOP_SPEED,
];

/** The first stop that is at least this fast. */
export const stopOf = (speed: number): number => SPEEDS.findIndex((stop) => stop >= speed);
