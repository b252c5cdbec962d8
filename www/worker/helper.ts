// A worker of the pool. It only runs errands.
import { holdLifeline } from "../runtime/lifeline.ts";
import { serveErrands } from "../runtime/pool-protocol.ts";

const hear = serveErrands((message) => postMessage(message), holdLifeline);
addEventListener("message", ({ data }) => hear(data).catch(reportError));
