// What a screen reader hears of each change.

import type { Event, News, Report } from "bridge/town";
import { hasKind } from "../../../shell/tagged.ts";
import { say } from "../../../shell/ui/voice.ts";
import { sentences } from "../../../shell/words/format.ts";
import type { Page, Show } from "../page.ts";
import { nameOf } from "../seats.ts";
import { entryText } from "../words/log.ts";
import { promptOf } from "../words/prompt.ts";
import type { Log } from "./log.ts";

/** When a room catches up, only the last moves are worth hearing. */
const MOST_ENTRIES = 6;

/** One sentence for all that a player did in a row. */
function movesText(page: Page, report: Report): string {
  const entries: Event[][] = [];
  for (const event of report.news.flatMap((item) => (item.kind === "moved" ? item.log : []))) {
    const last = entries.at(-1);
    const beginsOne = hasKind([event], "sent", "used", "roundBegan");
    if (last?.[0]?.seat === event.seat && !beginsOne) last.push(event);
    else entries.push([event]);
  }
  return sentences(...entries.slice(-MOST_ENTRIES).map((entry) => entryText(page, report, entry)));
}

function newsText(page: Page, report: Report, news: News, log: Log): string | undefined {
  const { words, cards } = page;
  switch (news.kind) {
    case "unveiled":
      return words.unveiled(words.list(news.cards.map(cards.name)));
    case "seatChanged": {
      const isAway = report.table.players[news.seat]?.isComputer;
      return (isAway ? words.covered : words.returned)(nameOf(words, report, news.seat));
    }
    case "stepped":
      return log.latest();
    default:
      return undefined;
  }
}

/** It comes after the log has been shown. */
export function createNarrator(page: Page, log: Log): Show {
  let lastHeadline = "";
  let lastLesson: Report["lesson"];

  return (report) => {
    const { news, lesson, task } = report;
    const { headline, card, note } = promptOf(page, report);
    const isAsked = hasKind(news, "selected", "refused");
    // Whom the others wait for goes without saying. What is asked of the player must come last,
    // even while others pay their wages.
    const isNew = task.kind !== "wait" && (headline !== lastHeadline || hasKind(news, "moved"));
    say(
      sentences(
        movesText(page, report),
        ...news.map((item) => newsText(page, report, item, log)),
        lesson && lesson !== lastLesson ? page.words.lessons[lesson] : undefined,
        isNew || (isAsked && !card) ? headline : undefined,
        isAsked && card ? sentences(page.words.sentence(card.name), card.text) : undefined,
        isNew || isAsked ? note : undefined,
      ),
    );
    lastHeadline = headline;
    lastLesson = lesson;
  };
}
