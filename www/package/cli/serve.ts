import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { createSession, DEFAULT_PORT, HOST } from "../session.ts";
import { parse, print, type Subcommand, wholeNumber } from "./terminal.ts";

/** The program is built into lib/, beside dist/. */
const site = join(dirname(fileURLToPath(import.meta.url)), "..", "dist");

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".zip": "application/zip",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
};

/** A request picks from the list of the site's files, so no address can lead out of the folder. */
async function answer({ method, url = "/" }: IncomingMessage, response: ServerResponse): Promise<void> {
  if (method !== "GET" && method !== "HEAD") return void response.writeHead(405, { allow: "GET, HEAD" }).end();
  const path = url.replace(/\?.*/s, "").replace(/\/$/, "/index.html");
  const file = (await readdir(site, { recursive: true })).find((name) => `/${name.replaceAll(sep, "/")}` === path);
  if (file === undefined) throw new Error("Not found");
  const content = await readFile(join(site, file));
  response.writeHead(200, {
    "content-type": TYPES[extname(file)] ?? "application/octet-stream",
    "cache-control": "no-cache",
    // Lets a page on another port embed the board.
    "access-control-allow-origin": "*",
  });
  response.end(content);
}

export const serve: Subcommand = {
  usage: "serve [--port N]",
  help: `Serves the page to this computer alone, and prints its address.
--port N  0 takes any free port (default ${DEFAULT_PORT}, or a free one if that is taken)`,

  async start(parameters) {
    const { values } = parse(parameters, { port: { type: "string" } });
    const port =
      values.port === undefined
        ? DEFAULT_PORT
        : wholeNumber((await createSession()).session, "--port", values.port, 65535);
    const server = createServer((request, response) =>
      answer(request, response).catch(() => response.writeHead(404).end("Not found")),
    );
    const listen = (port: number) => once(server.listen(port, HOST), "listening");
    await listen(port).catch((error: NodeJS.ErrnoException) => {
      if (values.port === undefined) return listen(0);
      const reason = error.code === "EADDRINUSE" ? "is in use" : `cannot be opened (${error.code})`;
      throw new Error(`Port ${port} ${reason}. Choose another with --port.`);
    });
    await print(`Vivarium is at http://${HOST}:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)\n`);
  },
};
