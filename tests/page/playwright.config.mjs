import { defineConfig } from "@playwright/test";

// Chromium loads the two pages of its address bar for every new window, which costs as much as loading the site. The
// switch takes the place of Playwright's own, so the rest are those of its list that bear on these tests.
const FEATURES_OFF = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

export default defineConfig({
  testMatch: "*.spec.mjs",
  outputDir: "../../build/page-tests",
  globalSetup: "./serve.mjs",
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: process.env.HAISAI_URL,
    actionTimeout: 30_000,
    locale: "en-US",
    // A click waits until its target is still, and each frame of a transition is drawn in software.
    reducedMotion: "reduce",
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: process.env.CHROMIUM, args: [`--disable-features=${FEATURES_OFF}`] },
  },
});
