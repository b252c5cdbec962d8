/** What a pupil's program may use. */
export const LIMITS = {
  sourceBytes: 64 * 1024,
  /** For one call, or for the program's top level. */
  seconds: 5,
  /** A traced call is many times as slow as a plain one. */
  traceSeconds: 20,
  traceSteps: 200_000,
  outputBytes: 1024 * 1024,
  /** All of Python's memory. A tablet closes a page that takes much more. */
  memoryBytes: 256 * 1024 * 1024,
};
