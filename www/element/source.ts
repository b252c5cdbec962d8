import { bytesOf } from "../runtime/bytes.ts";
import type { Stage } from "../stage/stage.ts";
import { failure } from "../text/index.ts";

/** A change to one of these opens the board anew. */
export const SOURCE_ATTRIBUTES = ["src", "pattern", "world", "seed", "parameters", "link", "rule"];

/** Opens what the element's attributes name, or else the pattern written inside it. */
export async function openSource(element: HTMLElement, stage: Stage): ReturnType<Stage["open"]> {
  const [src, pattern, world, seed, parameters, link, rule] = SOURCE_ATTRIBUTES.map(
    (name) => element.getAttribute(name) || undefined,
  );
  const fields = (values: Record<string, string | undefined>) =>
    Object.entries(values).flatMap(([key, value]) => (value ? [`${key}=${encodeURIComponent(value)}`] : []));
  const openLink = (fragment: string) => stage.open({ bytes: bytesOf(fragment), source: "address" });
  if (link) return openLink(link.slice(link.indexOf("#") + 1));
  if (world) {
    const fragment = [...fields({ rule, world, seed }), ...(parameters?.match(/[^\s&]+/g) ?? [])].join("&");
    // The `sliders` attribute and scripts know a starter's settings and measures by their English names.
    return stage.open({ bytes: bytesOf(fragment), source: "address", translations: {} });
  }
  // At the end of a link, a short spelling of a rule such as B2 would be taken for one that was cut off.
  if (pattern) return openLink(fields({ rule, pattern }).join("&"));
  if (src) return stage.open({ bytes: await fetchFile(src), rule });
  return stage.open({
    bytes: bytesOf(element.textContent?.trim() ? element.textContent : "x = 0, y = 0\n!"),
    rule,
  });
}

async function fetchFile(address: string): Promise<Uint8Array> {
  const response = await fetch(address).catch(() => {
    throw failure("{0} could not be fetched. A file on another site must be served with CORS headers.", address);
  });
  if (!response.ok) throw failure("{0} could not be fetched (status {1}).", address, String(response.status));
  return new Uint8Array(await response.arrayBuffer());
}
