import { defineConfig } from "@playwright/test";
import { launchOptions } from "../../scripts/browser.mjs";

export default defineConfig({
  outputDir: "../../test-results",
  reporter: "list",
  workers: 2,
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 900 },
    locale: "en-GB",
    actionTimeout: 20_000,
  },
});
