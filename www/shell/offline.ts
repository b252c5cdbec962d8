// The page's side of the service worker.
import { notify } from "../state/notices.ts";
import { t } from "../text/index.ts";

/** Lets the first seconds of a visit have the network and the processor to themselves. */
const START_DELAY_MS = 1000;

export function workOffline(): void {
  const workers = serviceWorkers();
  if (!workers) return;
  keepLoadedFiles();
  let hadRelease = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    keepLoadedFiles();
    if (hadRelease) notify(t("A new version of Vivarium is ready."), { action: "reload", lasting: true });
    hadRelease = true;
  });
  // Without it, as in a private window, the page works while there is a network.
  const register = () => workers.register("service-worker.js").then((registration) => registration.update());
  setTimeout(() => register().catch(() => {}), hadRelease ? 0 : START_DELAY_MS);
}

/** Languages are kept only once they are used, which can be before the service worker is there to see it. */
export function keepLoadedFiles(): void {
  serviceWorkers()?.controller?.postMessage(performance.getEntriesByType("resource").map(({ name }) => name));
}

function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    // A sandboxed frame may not even ask.
    return undefined;
  }
}
