// How long a puzzle takes to make, beside one frame.

import type { Browser } from "@playwright/test";
import { median, percentile, withPage } from "./probe.ts";
import { heading, row } from "./table.ts";

const FRAME_MILLIS = 1000 / 60;
const PUZZLES = 300;
const RATINGS = [600, 900, 1200, 1500, 1800];

export async function puzzles(browser: Browser, url: string): Promise<void> {
  heading("Making a puzzle, in wasm", "Isomines", "a frame");
  await withPage(browser, `${url}school.html`, async (page) => {
    const timesOf = (track: unknown, rating: number): Promise<number[]> =>
      page.evaluate(`isomines.puzzles(${JSON.stringify(track)}, ${rating}, ${PUZZLES})`);
    const show = (name: string, times: number[]): void => {
      row(`${name}, median`, median(times), FRAME_MILLIS, "ms", "at most 1×");
      row(`${name}, p99`, percentile(times, 0.99), FRAME_MILLIS, "ms", "at most 1×");
    };

    const rated: number[] = [];
    for (const rating of RATINGS) rated.push(...(await timesOf("puzzles", rating)));
    show("rated 600 to 1800", rated);
    for (const topic of await page.evaluate<string[]>("isomines.topics()")) {
      show(topic, await timesOf({ practice: topic }, 600));
    }
  });
}
