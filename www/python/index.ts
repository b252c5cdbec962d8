// Real Python for a pupil's program, fetched when it is first asked for. docs/python.md describes it.
import { failure } from "../text/index.ts";
import { download, type PythonFile } from "./download.ts";
import type { Connect } from "./protocol.ts";
import { Python } from "./python.ts";
import workerAddress from "./python-worker.ts?worker&url";
import { connectBehind, openWall } from "./wall.ts";

export type { Call, Json, Loaded, ProgramRun, PythonError } from "./replies.ts";
export type { Python };

/** Filled in by the build, in scripts/python.mjs. It is null in a build without Python. */
declare const PYTHON_FILES: { wall: string; pyodide: PythonFile[] } | null;

export interface StartOptions {
  /** The share of the download that has come. At 1, Python is starting. */
  onProgress?(share: number): void;
  /** Cancels the download and the start. After that, use `stop`. */
  signal?: AbortSignal;
}

/** Kept once all the files have come, so that they are fetched only once in a visit. */
let connect: Connect | undefined;

async function prepare({ onProgress = () => {}, signal }: StartOptions): Promise<Connect> {
  if (!PYTHON_FILES) throw failure("This copy of Vivarium was built without Python, so it cannot run programs.");
  onProgress(0);
  const workerFile = { name: "worker", path: workerAddress, bytes: 0 };
  const { worker, ...files } = await download([workerFile, ...PYTHON_FILES.pyodide], onProgress, signal);
  return connectBehind(await openWall(PYTHON_FILES.wall), new TextDecoder().decode(worker), files);
}

/** Starts a fresh Python, which shares nothing with any other. */
export async function startPython(options: StartOptions = {}): Promise<Python> {
  const { onProgress, signal } = options;
  connect ??= await prepare(options);
  signal?.throwIfAborted();
  onProgress?.(1);
  const python = new Python(connect);
  const stop = () => python.stop();
  signal?.addEventListener("abort", stop);
  await python.start().finally(() => signal?.removeEventListener("abort", stop));
  return python;
}
