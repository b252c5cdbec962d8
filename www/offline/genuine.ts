// Tells a file from what a host or a login portal sends in its place with status 200. A hash would be stricter, but
// some hosts minify or recompress what they serve, and their visitors would never get another release.

/** Browsers use a script or a stylesheet only if it has the right media type. */
const MEDIA_TYPES: Record<string, RegExp> = { js: /script/, css: /css/ };
/** The other files work under any media type, so their first bytes must tell. */
const BEGINNINGS: Record<string, RegExp> = { wasm: /^.asm/, zip: /^PK/, json: /^\s*\{\s*"/, webmanifest: /^\s*\{\s*"/ };
const PAGE = /^\s*(<!doctype html|<html|$)/i;

export async function isGenuine(file: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  const extension = file.slice(file.lastIndexOf(".") + 1);
  const beginning = await (await response.clone().blob()).slice(0, 256).text();
  const type = response.headers.get("content-type") ?? "";
  // The one page among the files is the frame around Python.
  if (extension === "html") return beginning.includes('id="python-wall"');
  if (PAGE.test(beginning)) return false;
  return MEDIA_TYPES[extension]?.test(type) ?? BEGINNINGS[extension]?.test(beginning) ?? !type.includes("html");
}
