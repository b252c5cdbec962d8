// Starts the wasm. The page's comes in two parts, to keep a first visit light: see scripts/bindgen/split.rs.
import { connectGlue, glueImports } from "../generated/vivarium.js";

/** Wasm cannot wait for a promise, but a worker may block without freezing the page. */
function downloadNow(address: string): ArrayBuffer {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`status ${request.status}`);
  return request.response;
}

/** `secondPart` is the address of the rest, if `module` is only the first part. */
export async function startWasm(module: WebAssembly.Module, secondPart = ""): Promise<void> {
  const load = () => {
    try {
      const second = new WebAssembly.Module(downloadNow(secondPart));
      new WebAssembly.Instance(second, { ...glueImports(), parts: first.exports });
    } catch (error) {
      // This unwinds through Rust, which leaves it as untrustworthy as a trap does.
      throw new WebAssembly.RuntimeError(`The rest of the engine could not be downloaded: ${error}`);
    }
  };
  const first = await WebAssembly.instantiate(module, { ...glueImports(), parts: { load } });
  connectGlue(first);
}
