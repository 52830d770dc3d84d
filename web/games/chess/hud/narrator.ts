// What a screen reader hears of each change.

import type { News, Report } from "bridge/chess";
import { hasKind } from "../../../shell/tagged.ts";
import { say } from "../../../shell/ui/voice.ts";
import { sentences } from "../../../shell/words/format.ts";
import { nameOf } from "../squares.ts";
import type { Words } from "../words/en.ts";
import { shownMoveText, spokenMove } from "../words/moves.ts";
import { squareText } from "../words/position.ts";
import { situationOf } from "../words/situation.ts";

function newsText(words: Words, report: Report, news: News): string | undefined {
  const { picked, targets, pieces, bottom, promotion } = report.board;
  switch (news.kind) {
    case "moved":
      return words.played(words.sides[news.color], spokenMove(words, news.san, news.captured));
    case "picked":
      if (promotion !== undefined) return undefined;
      if (picked === undefined) return words.putDown;
      return words.picked(squareText(words, pieces, picked), targets.map(nameOf).join(", "));
    case "stepped":
      // A finding names the move itself.
      if (report.review?.finding) return undefined;
      return sentences(
        shownMoveText(words, report),
        report.offers.includes("variation") ? words.hasVariations : undefined,
      );
    case "tookBack":
      return words.tookBack;
    case "rotated":
      return words.atBottom(words.sides[bottom]);
    default:
      return undefined;
  }
}

export function narrate(words: Words, report: Report): void {
  const { news, board } = report;
  if (news.length === 0) return;
  const situation = situationOf(words, report, true);
  const isShifted = hasKind(news, "moved", "stepped", "began");
  // After a move, whose turn it is goes without saying.
  const isWorthSaying =
    situation.tone !== undefined || hasKind(news, "began", "tookBack", "reviewing");
  const marks = board.marks.map(({ from, to }) =>
    from === to ? words.circle(nameOf(from)) : words.arrow(nameOf(from), nameOf(to)),
  );
  say(
    sentences(
      ...news.map((item) => newsText(words, report, item)),
      ...(isShifted ? [report.comment, ...marks] : []),
      isWorthSaying && !hasKind(news, "picked", "rotated") ? situation.message : undefined,
    ),
  );
}
