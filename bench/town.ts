// Town's parts. `town/` is their native half.

import { execFileSync } from "node:child_process";
import type { Browser, Page } from "@playwright/test";
import { ROOT } from "../web/build/paths.ts";
import type { Host } from "./host.ts";
import { withPage } from "./probe.ts";
import { heading, row } from "./table.ts";

const GAME = "game-assets/town/index.html";

export function native(part: "balance" | "levels" | "thinking"): void {
  const flags = ["--quiet", "--release", "--manifest-path=bench/town/Cargo.toml"];
  execFileSync("cargo", ["run", ...flags, "--", part], { cwd: ROOT, stdio: "inherit" });
}

/** The page asks for no frames itself, so this counts those that the browser draws. */
async function idleFrames(browser: Browser, tab: Page): Promise<number> {
  await tab.waitForTimeout(3000);
  await browser.startTracing(tab, { categories: ["disabled-by-default-devtools.timeline.frame"] });
  await tab.waitForTimeout(3000);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  return traceEvents.filter(({ name }: { name: string }) => name === "DrawFrame").length;
}

// As text, since it runs in the page. The computers move by timers, which a script's move sets at 0.
const TIMED_GAME = `(async () => {
  const [later, millis] = [setTimeout, []];
  window.setTimeout = (task, delay) => later(() => {
    const start = performance.now();
    task();
    document.body.offsetHeight;
    millis.push(performance.now() - start);
  }, delay);
  while (isomines.state().status === "playing") {
    const choice = isomines.choices().at(-1);
    if (choice) isomines.play(choice);
    await new Promise((done) => later(done, 5));
  }
  return millis.sort((one, other) => one - other);
})()`;

export async function page(browser: Browser, host: Host): Promise<void> {
  async function measure(path: string): Promise<[number, number]> {
    host.sent = 0;
    return withPage(browser, host.url + path, async (tab) => [
      host.sent / 1000,
      await idleFrames(browser, tab),
    ]);
  }
  const [ours, phaser] = [await measure(GAME), await measure("phaser.html")];
  heading("Town: its page", "Isomines", "Phaser");
  row("gzip until playable", ours[0], phaser[0], "kB", "at most 110 kB");
  row("frames in 3 s idle", ours[1], phaser[1], "", "none");

  const hardGame = `${host.url}${GAME}?players=4&level=hard&seed=1`;
  const millis = await withPage(browser, hardGame, (tab) => tab.evaluate<number[]>(TIMED_GAME));
  const [middle, longest] = [millis[millis.length >> 1], millis.at(-1)].map((it) => it?.toFixed(1));
  console.log(
    `\nA hard computer's move, with saving, showing and layout: ${middle} ms at the median of ${millis.length}, and ${longest} ms at most.`,
  );
}
