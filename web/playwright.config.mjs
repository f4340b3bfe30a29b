import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/host.mjs";

const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const desktop = { viewport: { width: 1280, height: 800 } };

export default defineConfig({
  testDir: "tests",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  use: { launchOptions, actionTimeout: 20_000, permissions: ["clipboard-read", "clipboard-write"] },
  projects: [
    { name: "phone", use: phone, testIgnore: "keyboard.*" },
    { name: "desktop", use: desktop, testMatch: ["play.*", "keyboard.*", "access.*"] },
  ],
});
