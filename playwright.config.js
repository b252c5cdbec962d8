import { defineConfig } from "@playwright/test";
import { CHROMIUM_OPTIONS, VIEWPORT } from "./scripts/browsers/open.mjs";

const HOSTING = ["hosting.spec.js", "odd-hosts.spec.js"];

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/browser-tests",
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  // Tests spend much of their time waiting, so even two cores have room for two.
  workers: 2,
  // Otherwise one worker is idle while the other finishes a long file.
  fullyParallel: true,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    actionTimeout: 15_000,
    locale: "en-US",
    viewport: VIEWPORT,
    serviceWorkers: "block",
    launchOptions: CHROMIUM_OPTIONS,
  },
  // `npm test` runs the first on a quick build, and `npm test -- --release` runs the others.
  projects: [
    { name: "chromium", testIgnore: HOSTING, grepInvert: /Chromium: |Firefox: |WebKit: |@sweep/ },
    // The slow tests, most of which go through every size, language or example.
    { name: "sweeps", testIgnore: HOSTING, grep: /@sweep/, grepInvert: /Chromium: |Firefox: |WebKit: / },
    { name: "hosting", testMatch: HOSTING },
    { name: "engines", testIgnore: HOSTING, grep: /Chromium: |Firefox: |WebKit: / },
  ],
});
