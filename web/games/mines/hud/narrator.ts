// What a screen reader hears. It speaks of one tile or one move, so the board's size is no cost.

import * as rust from "bridge";
import { byId, html } from "../../../shell/dom.ts";
import { onReport } from "../../../shell/loop.ts";
import { hasNews, type News, type Report, type Sight } from "../report.ts";
import { spokenAdvice } from "../words/advice.ts";
import { percent, placeOf, secondsText } from "../words/format.ts";
import { words } from "../words/index.ts";
import { captionOf, remark } from "./caption.ts";
import { verdictLine } from "./end-panel.ts";

export function say(text: string): void {
  // A new node, so that the same words are spoken again.
  if (text) byId("voice").replaceChildren(html("p", {}, text));
}

function lookOf({ look, risk }: Sight): string {
  const name = (words.looks as Record<string, string>)[look] ?? look;
  if (risk === undefined) return name;
  return `${name}, ${risk === 0 ? words.provenSafe : risk === 1 ? words.provenMine : words.risk(percent(risk))}`;
}

function describe(tile: Sight): string {
  return `${lookOf(tile)}, ${placeOf(tile.at)}.`;
}

export function describeSurroundings(): void {
  const [centre, ...around]: (Sight | undefined)[] = rust.surroundings();
  const named = around.flatMap((tile, index) =>
    tile ? `${words.compass[index]}: ${lookOf(tile)}.` : [],
  );
  say([centre ? describe(centre) : "", ...named].join(" "));
}

function spoken(news: News, report: Report): string | undefined {
  const { summary, advice } = report;
  switch (news.kind) {
    case "began":
      return `${words.boardSummary(report.width, report.height, report.mines)} ${captionOf(report)}`;
    case "cursor":
      return describe(news.tile);
    case "refused":
      return words.refusals[news.refusal];
    case "moved":
      if (!news.tile) return words.undone;
      if (news.action === "flag")
        return `${describe(news.tile)} ${words.minesLeft} ${report.minesLeft}.`;
      return `${news.opened ? words.opened(news.opened) : ""} ${describe(news.tile)}`;
    case "ended":
      return (
        summary &&
        `${report.status === "won" ? words.won : words.lost} ${words.time} ${secondsText(report.millis)}. ${verdictLine(report, summary)} ${summary.fatal?.safeTile ? `${placeOf(summary.fatal.safeTile)}.` : ""}`
      );
    case "advised":
      return advice && spokenAdvice(advice);
    default:
      return remark(news, report);
  }
}

export function startNarrator(): void {
  const board = byId("board");
  board.tabIndex = 0;
  board.setAttribute("role", "application");
  board.setAttribute("aria-describedby", "keys");
  board.after(html("p", { id: "keys", hidden: true }, words.keysInBrief));
  byId("glcanvas").setAttribute("aria-hidden", "true");
  board.addEventListener("focus", () => {
    const [tile]: (Sight | undefined)[] = rust.surroundings();
    // Later than the report that may have moved focus here, whose news matters more.
    if (tile && !speaking) say(describe(tile));
  });

  let speaking = false;
  let mood: string | undefined;
  let focused: Element | null = null;
  addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  onReport((report) => {
    board.setAttribute("aria-label", words.boardSummary(report.width, report.height, report.mines));
    // Pausing, the odds and long work change the caption with no news of their own.
    const nextMood = `${report.paused} ${report.exactOdds} ${report.progress === undefined}`;
    const sentences = report.news.map((news) => spoken(news, report));
    if (nextMood !== mood && !hasNews(report, "began", "moved", "reviewed"))
      sentences.push(captionOf(report));
    // A guest does not speak on load.
    if (mood !== undefined) say(sentences.filter(Boolean).join(" "));
    mood = nextMood;

    // A control that has just gone hands focus to the board.
    const gone = focused && !focused.closest("dialog") && focused.getClientRects().length === 0;
    speaking = true;
    if (gone && document.hasFocus()) board.focus({ preventScroll: true });
    speaking = false;
  });
}
