// A worker of the pool. It only runs jobs.

import { servePoolJobs } from "../runtime/pool-protocol.ts";
import { holdWorkerLock } from "../runtime/worker-lock.ts";

const hear = servePoolJobs((message) => postMessage(message), holdWorkerLock);
// As in `main.ts`, only the first run of this script may listen.
self.onmessage ??= ({ data }) => hear(data).catch(reportError);
