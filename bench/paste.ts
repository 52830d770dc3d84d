// The longest that a paste holds the page, for the largest input of each kind.

import { execFileSync } from "node:child_process";
import type { Browser, Page } from "@playwright/test";
import { ROOT } from "../web/build/paths.ts";
import { median, withPage } from "./probe.ts";

const SIDE = 255;
const ROUNDS = 3;

/** An entry of Chromium's trace. Its durations are in microseconds. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  /** The part of `dur` in which the thread was running. */
  tdur?: number;
  args: { name?: string };
}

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

/** From the key press until the outcome has been drawn. */
async function tasksOfPaste(browser: Browser, page: Page, text: string): Promise<TraceEvent[]> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  return tasksOfKey(browser, page, "ControlOrMeta+v");
}

/** Those of the page's main thread. */
async function tasksOfKey(browser: Browser, page: Page, key: string): Promise<TraceEvent[]> {
  await page.waitForTimeout(500);
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await page.keyboard.press(key);
  const hasOutcome = `isomines.state().width !== 10 || document.querySelector("[role=alert]")`;
  await page.waitForFunction(hasOutcome, undefined, { polling: 500 });
  // For the replay's panel, and the first frames.
  await page.waitForTimeout(1000);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const threads = events.filter(({ args }) => args.name === "CrRendererMain");
  const isOnPage = ({ pid, tid }: TraceEvent): boolean =>
    threads.some((thread) => thread.pid === pid && thread.tid === tid);
  return events.filter((event) => event.name === "RunTask" && isOnPage(event));
}

export async function paste(browser: Browser, url: string): Promise<void> {
  const line = (name: string, ...cells: string[]): void =>
    console.log(name.padEnd(40) + cells.map((cell) => cell.padStart(12)).join(""));
  console.log();
  line("The longest task after a paste", "elapsed", "CPU", "  target: at most 100 ms");

  async function measure(
    name: string,
    query: string,
    act: (page: Page) => Promise<TraceEvent[]>,
  ): Promise<void> {
    const rounds: TraceEvent[][] = [];
    for (let round = 0; round < ROUNDS; round++)
      rounds.push(await withPage(browser, url + query, act));
    const longest = (field: "dur" | "tdur"): string => {
      const most = rounds.map((tasks) => Math.max(...tasks.map((task) => task[field] ?? 0)));
      return `${(median(most) / 1000).toFixed(0)} ms`;
    };
    line(name, longest("dur"), longest("tdur"));
  }

  for (const [name, text] of Object.entries(inputs())) {
    await measure(name, "", (page) => tasksOfPaste(browser, page, text));
  }
  // What drawing so large a board costs by itself.
  const largest = `?width=${SIDE}&height=${SIDE}`;
  await measure("no paste: rotating a 255×255 board", largest, (page) =>
    tasksOfKey(browser, page, "r"),
  );
}
