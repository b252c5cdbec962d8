import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { inlineGuard } from "./scripts/inline-guard.mjs";
import { uplotLocale } from "./scripts/uplot-locale.mjs";

/**
 * Chat apps need a picture's whole address, which only the host knows.
 * @type {import("vite").Plugin}
 */
const previewPicture = {
  name: "preview-picture",
  transformIndexHtml() {
    const site = process.env.SITE_URL?.replace(/\/$/, "");
    return site
      ? [{ tag: "meta", attrs: { property: "og:image", content: `${site}/icon-512.png` }, injectTo: "head" }]
      : [];
  },
};

export default defineConfig({
  root: fileURLToPath(new URL("www", import.meta.url)),
  base: "./",
  plugins: [inlineGuard, uplotLocale, previewPicture],
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    target: "es2022",
    license: { fileName: "licenses.txt" },
    modulePreload: { polyfill: false },
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
  },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
});
