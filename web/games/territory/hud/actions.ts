// What the dock's two buttons do now. Enter and a gamepad take the main one too.

import type { Command } from "bridge/territory";
import type { Page } from "../page.ts";
import { isOver } from "../words/situation.ts";

export interface Action {
  label: string;
  take(): void;
  /** It has nothing to act on just now. */
  isDimmed?: boolean;
}

function commanding(page: Page, label: string, command: Command): Action {
  return { label, take: () => page.command(command) };
}

export function mainAction(page: Page): Action {
  const { words } = page;
  const { status, isGoing, replay, hasNextStage } = page.latest();
  if (isGoing) return commanding(page, words.pause, "pause");
  if (replay) return commanding(page, words.watch, "go");
  if (status === "ready") return commanding(page, words.start, "go");
  if (status === "playing") return commanding(page, words.resume, "go");
  if (status === "lost") return commanding(page, words.tryAgain, "again");
  if (hasNextStage) return commanding(page, words.nextStage, "nextStage");
  return commanding(page, words.playAgain, "again");
}

export function secondAction(page: Page): Action {
  const { words } = page;
  const { status, isGoing, replay, pace, phase, leftRun } = page.latest();
  if (replay?.isOwn) return commanding(page, words.close, "stopWatching");
  if (replay) return commanding(page, words.beatIt, "again");
  if (isOver(page.latest())) return commanding(page, words.watch, "watch");
  if (status === "playing" && (isGoing || pace === "step")) {
    return { ...commanding(page, words.turnBack, "cancel"), isDimmed: phase !== "pushing" };
  }
  if (status === "ready" && leftRun)
    return { label: words.previousRun, take: () => page.resumeShelved(leftRun) };
  return { label: words.howToPlay, take: () => page.showDialog("help") };
}
