// Python inside its worker: Pyodide, the harness, and the limits on time and memory.
import type { loadPyodide, PyodideAPI } from "pyodide";
import { LIMITS } from "./limits.ts";
import type { FromWorker, Request } from "./protocol.ts";

const HARNESS = import.meta.glob<string>("./harness/*.py", { query: "?raw", import: "default", eager: true });
const SIGINT = 2;
const WASM_PAGE_BYTES = 65536;
/** Python looks for a signal very often, and reading the clock is slow. */
const LOOKS_PER_CLOCK_READING = 20;
const ALIVE_INTERVAL_MS = 250;

export type PyodideOptions = NonNullable<Parameters<typeof loadPyodide>[0]>;

/** When its memory cannot grow, Python raises MemoryError at the pupil's line. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > LIMITS.memoryBytes) throw new RangeError("Memory limit");
    return grow.call(this, pages);
  };
}

/**
 * Pyodide polls a buffer for signals. Another thread could write to it only through shared memory, which a static host
 * cannot grant. So this buffer reads the clock itself, and the harness turns its signal into an error at the pupil's line.
 */
function limitTime(pyodide: PyodideAPI, onStart: () => void): (seconds?: number) => void {
  let deadline = Infinity;
  let looks = 0;
  const buffer = {
    get 0() {
      looks = (looks + 1) % LOOKS_PER_CLOCK_READING;
      return looks === 0 && performance.now() > deadline ? SIGINT : 0;
    },
    set 0(_cleared: number) {},
  };
  pyodide.setInterruptBuffer(buffer as unknown as Int32Array);
  return (seconds = Infinity) => {
    deadline = performance.now() + seconds * 1000;
    if (seconds < Infinity) onStart();
  };
}

function installHarness(pyodide: PyodideAPI): void {
  pyodide.FS.mkdirTree("/vivarium/harness");
  for (const [path, code] of Object.entries(HARNESS)) pyodide.FS.writeFile(`/vivarium/${path}`, code);
  pyodide.runPython("import sys; sys.path.append('/vivarium'); import harness.main");
}

/** Starts Python, says so, and returns the function that answers requests. */
export async function startInterpreter(
  load: (options: PyodideOptions) => Promise<PyodideAPI>,
  snapshot: Uint8Array | undefined,
  post: (message: FromWorker) => void,
): Promise<(request: Request) => void> {
  limitMemory();
  const pyodide = await load({
    jsglobals: {},
    // A set of strings then has the same order in every run, so a verdict can be repeated.
    env: { PYTHONHASHSEED: "0" },
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
  } as PyodideOptions);
  if (!snapshot) installHarness(pyodide);
  const newSnapshot = snapshot ? undefined : pyodide.makeMemorySnapshot();

  let lastSignOfLife = 0;
  const setTimer = limitTime(pyodide, () => {
    if (performance.now() - lastSignOfLife < ALIVE_INTERVAL_MS) return;
    lastSignOfLife = performance.now();
    post({ type: "alive" });
  });
  const harness = pyodide.pyimport("harness.main");
  harness.start(setTimer, JSON.stringify(LIMITS));
  const { answer } = harness;
  post({ type: "started", snapshot: newSnapshot });

  return (request) => {
    lastSignOfLife = performance.now();
    try {
      post({ type: "reply", json: answer(JSON.stringify(request)) });
    } catch (error) {
      post({ type: "crashed", reason: String(error) });
    }
  };
}
