// A worker of the pool in Node. It only runs jobs.
import { servePoolJobs } from "../runtime/pool-protocol.ts";

const { parentPort } = process.getBuiltinModule("node:worker_threads");
parentPort?.on(
  "message",
  servePoolJobs((message) => parentPort.postMessage(message)),
);
