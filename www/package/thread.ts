// A worker of the pool in Node. It only runs errands.
import { serveErrands } from "../runtime/pool-protocol.ts";

const { parentPort } = process.getBuiltinModule("node:worker_threads");
parentPort?.on(
  "message",
  serveErrands((message) => parentPort.postMessage(message)),
);
