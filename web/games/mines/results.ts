// Trends, the daily calendar and challenges. This is a chunk, with a wasm of its own.

import { adoptSheet } from "../../shell/ui/sheet.ts";
import { fetchWasm, instantiate } from "../../shell/wasm.ts";
import type { Page, Results } from "./page.ts";
import styles from "./style/results.css?text";
import { dailyView } from "./trends/daily.ts";
import { readHistory } from "./trends/history.ts";
import { trendsView } from "./trends/trends.ts";

export { showChallenge } from "./challenge/dialog.ts";
export { followRace } from "./challenge/race.ts";
export { dailyRemarks } from "./trends/daily.ts";

export async function start(): Promise<void> {
  await instantiate(await fetchWasm());
  adoptSheet(styles);
}

export async function readViews(page: Page): ReturnType<Results["readViews"]> {
  const history = await readHistory(page);
  return { trends: () => trendsView(page, history), daily: () => dailyView(page, history) };
}
