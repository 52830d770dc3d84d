// What a screen reader hears. It speaks of one tile or one move, so the board's size is no cost.

import type { AnyNews, GameReport, Report, TileReport } from "bridge/mines";
import { hasKind } from "../../../shell/tagged.ts";
import { say } from "../../../shell/ui/voice.ts";
import { sentences } from "../../../shell/words/format.ts";
import type { Page, Show } from "../page.ts";
import { spokenAdvice } from "../words/advice.ts";
import type { Words } from "../words/en.ts";
import { placeText, secondsText } from "../words/format.ts";
import { captionOf, remarkOn } from "./caption.ts";
import { resultNote } from "./end-panel.ts";

function appearanceText(words: Words, { appearance, percent }: TileReport): string {
  const name =
    appearance.kind === "number" ? String(appearance.number) : words.appearances[appearance.kind];
  if (percent === undefined) return name;
  if (percent === 0) return `${name}, ${words.provenSafe}`;
  if (percent === 100) return `${name}, ${words.provenMine}`;
  return `${name}, ${words.risk(`${percent}%`)}`;
}

function tileText({ words, overlay }: Page, tile: TileReport): string {
  const text = `${appearanceText(words, tile)}, ${placeText(words, tile.at)}.`;
  return sentences(text, overlay?.textOf(tile.at));
}

export function describeCursor(page: Page): void {
  const { centre } = page.rust.surroundings();
  if (centre) say(tileText(page, centre));
}

export function describeSurroundings(page: Page): void {
  const { words } = page;
  const { centre, around } = page.rust.surroundings();
  const neighbours = around.map(
    (tile, index) => tile && `${words.compass[index]}: ${appearanceText(words, tile)}.`,
  );
  say(sentences(centre && tileText(page, centre), ...neighbours));
}

function moveText(page: Page, move: AnyNews & { kind: "moved" }, game: GameReport): string {
  const { words } = page;
  if (!move.tile) return words.undone;
  const tile = tileText(page, move.tile);
  if (move.action === "flag") return `${tile} ${words.minesLeft} ${game.minesLeft}.`;
  return move.opened > 0 ? `${words.opened(move.opened)} ${tile}` : tile;
}

function endingText(page: Page, game: GameReport): string {
  const { words } = page;
  const safeTile = game.summary?.fatalMove?.safeTile;
  return sentences(
    game.status === "won" ? words.won : words.lost,
    `${words.time} ${secondsText(words, game.clock.millis)}.`,
    resultNote(page, game),
    safeTile && `${placeText(words, safeTile)}.`,
  );
}

function newsText(page: Page, news: AnyNews, report: Report): string | undefined {
  const { words } = page;
  const { game } = report;
  switch (news.kind) {
    case "began":
      return `${words.boardSummary(game.width, game.height, game.mines)} ${captionOf(words, report)}`;
    case "cursorMoved":
      return tileText(page, news.tile);
    case "refused":
      return words.refusals[news.refusal];
    case "moved":
      // A room has its own words for the others' moves, and for its ending.
      return game.room?.mover === game.room?.own ? moveText(page, news, game) : undefined;
    case "ended":
      return game.room ? undefined : endingText(page, game);
    case "advised":
      return game.advice && spokenAdvice(words, game.advice);
    default:
      return remarkOn(words, news, game);
  }
}

/** Pausing, the odds and long work change the caption with no news of their own. */
function hasCaptionChanged(before: GameReport, after: GameReport): boolean {
  const isWorking = (game: GameReport): boolean => game.progress !== undefined;
  return (
    before.paused !== after.paused ||
    before.exactOdds !== after.exactOdds ||
    isWorking(before) !== isWorking(after)
  );
}

export function createNarrator(page: Page): Show {
  let previous: GameReport | undefined;
  return (report) => {
    const { game, news } = report;
    // A guest does not speak on load.
    if (previous) {
      const texts = news.map((item) => newsText(page, item, report));
      if (hasCaptionChanged(previous, game) && !hasKind(news, "began", "moved", "reviewed")) {
        texts.push(captionOf(page.words, report));
      }
      say(sentences(...texts));
    }
    previous = game;
  };
}
