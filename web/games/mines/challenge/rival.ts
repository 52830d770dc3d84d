// The challenge in this page's address.

import { challengeError, Rival } from "bridge/mines-results";
import type { Page } from "../page.ts";
import { withResultWords } from "../words/results/words.ts";

function valuesOf({ address }: Page): [challenge: string, game: string] {
  return [address.query.get("challenge") ?? "", address.game ?? ""];
}

/** Undefined if there is none, or it cannot be read. */
export function readRival(page: Page): Rival | undefined {
  return Rival.read(...valuesOf(page));
}

export function warnOfBadLink(page: Page): void {
  const error = challengeError(...valuesOf(page));
  if (error) page.alerts.warn(withResultWords(page.words).challengeErrors[error]);
}

/** Whether the game in play is on the rival's board. */
export function isRacing({ rust, latest }: Page, rival: Rival): boolean {
  return latest().game.activity === "play" && rival.isOn(rust.link("board") ?? "");
}
