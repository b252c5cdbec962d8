import { defineConfig } from "vite";

export default defineConfig({
  root: "www",
  base: "./",
  build: { outDir: "../dist", emptyOutDir: true, target: "es2022", modulePreload: { polyfill: false } },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
});
