// Trends, the daily calendar and challenges. This is a chunk, with a wasm of its own.

import { adoptSheet } from "../../shell/ui/sheet.ts";
import { fetchWasm, instantiate } from "../../shell/wasm.ts";
import styles from "./style/results.css?text";

export { showChallenge } from "./challenge/dialog.ts";
export { followRace } from "./challenge/race.ts";
export { dailyRemarks, dailyView } from "./trends/daily.ts";
export { type History, readHistory } from "./trends/history.ts";
export { trendsView } from "./trends/trends.ts";

export async function start(): Promise<void> {
  await instantiate(await fetchWasm());
  adoptSheet(styles);
}
