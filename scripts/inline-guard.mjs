// Puts www/boot/guard.js inside index.html, and lets the page's content security policy allow that one inline script.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { minifySync } from "vite";

/** @type {import("vite").Plugin} */
export const inlineGuard = {
  name: "inline-guard",
  transformIndexHtml(html) {
    const source = readFileSync(new URL("../www/boot/guard.js", import.meta.url), "utf8");
    // Compressing would bring in newer syntax.
    const { code } = minifySync("guard.js", source, { compress: false });
    const hash = createHash("sha256").update(code).digest("base64");
    return html
      .replace("script-src 'self'", `$& 'sha256-${hash}'`)
      .replace("<!-- guard.js -->", () => `<script>${code}</script>`);
  },
};
