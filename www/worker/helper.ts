// A worker of the pool. It only runs errands.
import { holdLifeline } from "../runtime/lifeline.ts";
import { serveErrands } from "../runtime/pool-protocol.ts";

const hear = serveErrands((message) => postMessage(message), holdLifeline);
// As in `main.ts`, only the first run of this script may listen.
self.onmessage ??= ({ data }) => hear(data).catch(reportError);
