// Starts workers that can reach neither the saves, the page nor the network.
//
// Python can reach JavaScript, so the wall is around the whole worker. The worker's script is a data: address, which
// gives it an origin of its own, with no storage. Such a worker inherits the content security policy of the document
// that starts it. That document is wall.html, in a hidden frame, and its policy allows no request to any host.
import { networkFailure } from "../runtime/network.ts";
import type { Connect, Start } from "./protocol.ts";

type FrameWindow = Window & typeof globalThis;

export async function openWall(address: string): Promise<FrameWindow> {
  const frame = Object.assign(document.createElement("iframe"), { src: address, hidden: true });
  await new Promise((loaded) => {
    frame.onload = loaded;
    document.body.append(frame);
  });
  // A host may answer with another page, which lacks the policy. No worker may start from that.
  if (frame.contentDocument?.getElementById("python-wall")) return frame.contentWindow as FrameWindow;
  frame.remove();
  throw networkFailure();
}

export function connectBehind(wall: FrameWindow, workerScript: string, files: Start["files"]): Connect {
  const address = `data:text/javascript,${encodeURIComponent(workerScript)}`;
  return (snapshot, onMessage) => {
    const worker = new wall.Worker(address, { type: "module" });
    worker.onmessage = ({ data }) => onMessage(data);
    worker.onerror = ({ message }) => onMessage({ type: "crashed", reason: message });
    worker.postMessage({ files, snapshot } satisfies Start);
    return { send: (request) => worker.postMessage(request), close: () => worker.terminate() };
  };
}
