// Fetches Python's files from the page's own host.
import { isGenuine } from "../offline/genuine.ts";
import { networkFailure } from "../runtime/network.ts";

export interface PythonFile {
  /** Pyodide's own name for it. */
  name: string;
  /** From the page's folder. */
  path: string;
  /** Before any compression by the host, as the progress counts them. */
  bytes: number;
}

async function fetchCounting(path: string, onBytes: (count: number) => void, signal?: AbortSignal) {
  const response = await fetch(path, { signal });
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = response.body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    chunks.push(part.value);
    onBytes(part.value.length);
  }
  return new Response(new Blob(chunks), response);
}

/** The bytes of each file, by its name. */
export async function download(
  files: PythonFile[],
  onProgress: (share: number) => void,
  signal?: AbortSignal,
): Promise<Record<string, ArrayBuffer>> {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    onProgress(Math.min(received / total, 0.99));
  };
  const fetchFile = async ({ name, path }: PythonFile) => {
    const response = await fetchCounting(path, count, signal).catch(() => signal?.throwIfAborted());
    if (!response || !(await isGenuine(path, response))) throw networkFailure();
    return [name, await response.arrayBuffer()] as const;
  };
  return Object.fromEntries(await Promise.all(files.map(fetchFile)));
}
