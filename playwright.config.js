import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    viewport: { width: 375, height: 667 },
    actionTimeout: 15_000,
    // The offline tests allow it. Elsewhere it would hide requests from the tests that fail them.
    serviceWorkers: "block",
    // The headless shell is the same engine without the browser around it, and opens pages sooner.
    launchOptions: { executablePath: process.env.CHROMIUM_SHELL ?? process.env.CHROMIUM },
  },
});
