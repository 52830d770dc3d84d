// What a screen reader hears. Step by step, that is enough to play by.

import type { Danger, News, Offset, Opening, Outlook, Report } from "bridge/territory";
import { hasKind } from "../../../shell/tagged.ts";
import { say } from "../../../shell/ui/voice.ts";
import { sentences } from "../../../shell/words/format.ts";
import type { Page } from "../page.ts";
import type { Words } from "../words/en.ts";
import {
  bestText,
  endingText,
  eventText,
  nameOf,
  percent,
  pointsText,
} from "../words/situation.ts";
import { introduction, replayText } from "./caption.ts";

function offsetText(words: Words, { right, down }: Offset): string {
  const parts: string[] = [];
  if (right !== 0) parts.push(words.units(right > 0 ? "right" : "left", Math.abs(right)));
  if (down !== 0) parts.push(words.units(down > 0 ? "down" : "up", Math.abs(down)));
  return parts.join(", ") || words.here;
}

function dangerText(words: Words, { threat, offset, gap, isNearing }: Danger): string {
  const details = [
    offset && offsetText(words, offset),
    gap !== undefined && words.gap(gap),
    offset && isNearing && words.nearing,
  ];
  return words.about(words.threats[threat], details.filter(Boolean).join(", "));
}

function wayText(words: Words, { direction, way, units, isDeadEnd }: Opening): string {
  const kind = isDeadEnd ? "deadEnd" : way;
  return words.about(words.directions[direction], words.ways[kind](units));
}

function attackText(words: Words, { warning, isBossCharging }: Outlook): string | undefined {
  if (!warning) return isBossCharging ? words.charging : undefined;
  const [attack, steps] = warning;
  return sentences(words.warnings[attack], words.inSteps(steps));
}

/** The danger comes first, since the next press cuts the speech short. */
function stepText(words: Words, outlook: Outlook): string {
  const { x, y, heading, ways, near, distant } = outlook;
  const ahead = ways.filter(({ direction }) => direction === heading);
  const distantBoss = distant.filter(({ threat }) => threat === "boss");
  return sentences(
    attackText(words, outlook),
    ...near.map((danger) => dangerText(words, danger)),
    words.position(x, y),
    // At a corner, there is a choice to make.
    ...(ahead.length > 0 ? ahead : ways).map((way) => wayText(words, way)),
    ...distantBoss.map((danger) => dangerText(words, danger)),
  );
}

function standingText(words: Words, { share, goal, lives }: Report): string {
  return words.standing(percent(share), percent(goal), lives);
}

function outlookText({ words, rust, latest }: Page): string {
  const outlook = rust.outlook();
  const { x, y, ways, near, distant, gifts } = outlook;
  return sentences(
    words.position(x, y),
    ...ways.map((way) => wayText(words, way)),
    attackText(words, outlook),
    ...[...near, ...distant].map((danger) => dangerText(words, danger)),
    ...gifts.map(([kind, offset]) => words.about(words.gifts[kind], offsetText(words, offset))),
    standingText(words, latest()),
  );
}

/** Says everything that is on the island. */
export function lookAround(page: Page): void {
  say(outlookText(page));
}

function newsText(words: Words, item: News, report: Report): string | undefined {
  if (item.kind === "captured" || item.kind === "hit") {
    return sentences(eventText(words, item), standingText(words, report));
  }
  if (item.kind === "cancelled") return words.cancelled;
  if (item.kind === "paused") return words.paused;
  if (item.kind === "started" && report.pace === "live") return words.underWay;
  if (report.pace === "live")
    return item.kind === "warned" ? words.warnings[item.attack] : undefined;
  if (item.kind === "cutBegan") return words.cutting;
  return item.kind === "blocked" ? words.blocked : undefined;
}

export function narrate(page: Page, report: Report): void {
  const { words, rust } = page;
  const { news, status } = report;
  const parts = news.map((item) => newsText(words, item, report));
  if (hasKind(news, "began") && report.replay) {
    parts.push(`${nameOf(words, report.title)}.`, replayText(words, report));
  } else if (hasKind(news, "began") && status === "ready") {
    const byEar = report.pace === "step" ? outlookText(page) : undefined;
    parts.push(`${nameOf(words, report.title)}.`, introduction(page, report), byEar);
  } else if (hasKind(news, "ended")) {
    const best = report.replay ? undefined : bestText(page, report);
    parts.push(endingText(words, report), `${words.points(pointsText(report.score))}.`, best);
  } else if (hasKind(news, "stepped", "blocked")) {
    parts.push(stepText(words, rust.outlook()));
  }
  say(sentences(...parts));
}
