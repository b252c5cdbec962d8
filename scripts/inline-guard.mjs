// Puts www/boot/guard.js and early.js inside index.html, as the one inline script that its content security policy allows.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { minifySync } from "vite";

/** @type {import("vite").Plugin} */
export const inlineGuard = {
  name: "inline-guard",
  transformIndexHtml(html) {
    // The guard comes first, as it must run even in a browser that has no `fetch`.
    const files = ["guard.js", "early.js"].map((name) => new URL(`../www/boot/${name}`, import.meta.url));
    const source = files.map((file) => readFileSync(file, "utf8")).join("\n");
    // Compressing would bring in newer syntax.
    const { code } = minifySync("guard.js", source, { compress: false });
    const hash = createHash("sha256").update(code).digest("base64");
    return html
      .replace("script-src 'self'", `$& 'sha256-${hash}'`)
      .replace("<!-- guard.js and early.js -->", () => `<script>${code}</script>`);
  },
};
