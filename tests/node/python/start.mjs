// The page's Python, in a thread of Node instead of a browser's worker. There is no wall, so it is for our own code only.
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { importSource } from "../source.mjs";

function connect(snapshot, onMessage) {
  const worker = new Worker(new URL(import.meta.url), { workerData: { snapshot }, execArgv: [] });
  worker.on("message", onMessage);
  worker.on("error", (error) => onMessage({ type: "crashed", reason: error.stack }));
  return { send: (request) => worker.postMessage(request), close: () => worker.terminate() };
}

let pythonModule;

/** Call `stop` on it at the end, or Node will not exit. */
export async function startPythonInNode() {
  pythonModule ??= await importSource("www/python/python.ts");
  const python = new pythonModule.Python(connect);
  await python.start();
  return python;
}

if (!isMainThread) {
  const { loadPyodide } = await import("pyodide");
  const { startInterpreter } = await importSource("www/python/interpreter.ts");
  const post = (message) => parentPort.postMessage(message);
  parentPort.on("message", await startInterpreter(loadPyodide, workerData.snapshot, post));
}
