// The longest that a paste holds the page, for the largest input of each kind.

import { execFileSync } from "node:child_process";
import type { Browser, Page } from "@playwright/test";
import { ROOT } from "../web/build/paths.ts";
import { median, withPage } from "./probe.ts";

const SIDE = 255;
const ROUNDS = 3;

// A message that is sent again as soon as it arrives is late by just the task that ran between.
const WATCH = `
  probe.longest = 0;
  const { port1, port2 } = new MessageChannel();
  let last = performance.now();
  port1.onmessage = () => {
    const now = performance.now();
    probe.longest = Math.max(probe.longest, now - last);
    last = now;
    port2.postMessage(0);
  };
  port2.postMessage(0);`;

function convert(format: string, input: string): string {
  const command = ["run", "--quiet", "--package=isomines-cli", "--", "convert", "--to", format];
  return execFileSync("cargo", command, { cwd: ROOT, encoding: "utf8", input, maxBuffer: 8 << 20 });
}

function rows(side: number, tile: (x: number, y: number) => string): string {
  const row = (y: number): string => Array.from({ length: side }, (_, x) => tile(x, y)).join("");
  return Array.from({ length: side }, (_, y) => row(y)).join("\n");
}

function record(layout: string, count: number, move: (index: number) => string): string {
  const moves = Array.from({ length: count }, (_, index) => `${index}.000 ${move(index)}`);
  return `Isomines record 1\nBoard: ${convert("line", layout)}\n${moves.join("\n")}`;
}

function inputs(): Record<string, string> {
  const scattered = (side: number): string => rows(side, (x, y) => (x % 2 && y % 2 ? "*" : "."));
  const flag = (index: number): string => `flag ${index % 30},${Math.floor(index / 30) % 30}`;
  const game = record(scattered(30), 100_000, flag);
  const empty = rows(SIDE, (x, y) => (x === 1 && y === 0 ? "*" : "."));
  return {
    "a record of 100,000 moves": game,
    "the same as a link": convert("link", game),
    "60,000 moves of RAWVF": convert("rawvf", record(scattered(30), 60_000, flag)),
    "255×255, opened and undone 100 times": record(empty, 200, (index) =>
      index % 2 ? "undo" : "open 9,9",
    ),
    "255×255 as rows": scattered(SIDE),
    "255×255 as spoilers": rows(SIDE, (x, y) => (x % 2 && y % 2 ? "||:bomb:||" : "||⬜||")),
    "a 255×255 position": `mines: 16129\n${rows(SIDE, (x, y) => (x % 2 || y % 2 ? "." : "1"))}`,
    "4 MB of prose": "This line is no part of any board.\n".repeat(115_000),
    "4 MB on one line": "word ".repeat(800_000),
  };
}

async function longestTask(page: Page, text: string): Promise<number> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.waitForTimeout(500);
  await page.evaluate(WATCH);
  await page.keyboard.press("ControlOrMeta+v");
  const hasOutcome = `isomines.state().width !== 10 || document.querySelector("[role=alert]")`;
  await page.waitForFunction(hasOutcome, undefined, { polling: 500 });
  // For the replay's panel, and the first frames.
  await page.waitForTimeout(1000);
  return page.evaluate("probe.longest");
}

export async function paste(browser: Browser, url: string): Promise<void> {
  console.log("\nThe longest task after a paste (target: at most 100 ms)");
  for (const [name, text] of Object.entries(inputs())) {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      times.push(await withPage(browser, url, (page) => longestTask(page, text)));
    }
    console.log(`${name.padEnd(40)}${`${median(times).toFixed(0)} ms`.padStart(12)}`);
  }
}
