import { defineConfig } from "@playwright/test";
import { CHROMIUM_OPTIONS, VIEWPORT } from "./scripts/browsers/open.mjs";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/browser-tests",
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only on its second try is listed as flaky.
  retries: 1,
  // Tests spend much of their time waiting, so even two cores have room for two.
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    locale: "en-US",
    viewport: VIEWPORT,
    serviceWorkers: "block",
    launchOptions: CHROMIUM_OPTIONS,
  },
});
