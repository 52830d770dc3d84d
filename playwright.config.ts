import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/support/programs.ts";

/** `./build.sh test --game` names the folders. */
const folders = process.env.ISOMINES_GAMES?.split(" ") ?? ["*"];

export default defineConfig({
  testDir: "tests",
  testMatch: folders.map((folder) => `tests/${folder}/*.spec.ts`),
  workers: 2,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 720, height: 540 },
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 30_000,
  },
  projects: [
    { name: "default", grepInvert: /@(generators|git-install|browsers|pictures)/ },
    { name: "generators", grep: /@generators/ },
    { name: "git-install", grep: /@git-install/, timeout: 1_500_000 },
    { name: "browsers", grep: /@browsers/ },
    { name: "pictures", grep: /@pictures/ },
  ],
});
