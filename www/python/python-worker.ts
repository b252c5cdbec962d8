// The entry of Python's worker in a browser. It can fetch nothing, so its first message brings all of Pyodide.
import { type PyodideOptions, startInterpreter } from "./interpreter.ts";
import type { FromWorker, Start } from "./protocol.ts";

/** Pyodide wants an address for its files. None is ever asked for. */
const INDEX_URL = "https://python.invalid/";

const post = (message: FromWorker) => self.postMessage(message);

const textOf = (file: ArrayBuffer) => new TextDecoder().decode(file);

const importScript = (file: ArrayBuffer) =>
  import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(textOf(file))}`);

async function start({ files, snapshot }: Start): Promise<void> {
  self.fetch = async (address) => {
    const file = files[String(address).slice(INDEX_URL.length)];
    if (!file) throw new TypeError("There is no network.");
    return new Response(file, { headers: { "content-type": "application/wasm" } });
  };
  const { loadPyodide } = await importScript(files["pyodide.mjs"]);
  const options = {
    indexURL: INDEX_URL,
    packageBaseUrl: INDEX_URL,
    lockFileContents: textOf(files["pyodide-lock.json"]),
    createPyodideModule: (await importScript(files["pyodide.asm.mjs"])).default,
  };
  const answer = await startInterpreter((more: PyodideOptions) => loadPyodide({ ...options, ...more }), snapshot, post);
  self.onmessage = ({ data }) => answer(data);
}

self.onmessage = ({ data }) => start(data).catch((error) => post({ type: "crashed", reason: String(error) }));
