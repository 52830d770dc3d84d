// The controls of a replay, and its review. This is a chunk.

import type { GameReport, ListedMove, Listing } from "bridge/mines";
import { byId, html, setChildren } from "../../../shell/dom.ts";
import { hasKind } from "../../../shell/tagged.ts";
import { button, iconButton } from "../../../shell/ui/controls.ts";
import { say } from "../../../shell/ui/voice.ts";
import { captionOf, showSentence } from "../hud/caption.ts";
import type { Page, Show } from "../page.ts";
import type { Words } from "../words/en.ts";
import { type Chart, chart } from "./chart.ts";
import { type MoveList, moveList } from "./move-list.ts";
import { hasSign, moveText, SIGNS, verdictText } from "./move-text.ts";
import { createPlayback } from "./playback.ts";

export interface ReplayPanel {
  show: Show;
  /** What a key does, while a replay is shown. */
  keyAction(name: string): (() => void) | undefined;
}

function mistakeText(words: Words, game: GameReport): string | undefined {
  const mistake = game.advice?.mistake;
  if (!mistake) return undefined;
  if (mistake.count === 1) return words.needlessly;
  return `${mistake.number}/${mistake.count} · ${words.needlessly}`;
}

function currentMoveText(words: Words, listing: Listing, { done, total }: GameReport): string {
  const move = listing.moves[done - 1];
  if (!move) return words.replayStart(total, listing.player);
  const text = `${done}/${total} · ${moveText(words, move)}`;
  if (!move.review || !hasSign(move.review.verdict)) return text;
  return `${text} · ${verdictText(words, move.review)}`;
}

function tally(words: Words, moves: ListedMove[]): HTMLElement {
  const counts = (["proven", "forcedGuess", "needlessGuess"] as const).map((verdict) => {
    const count = moves.filter(({ review }) => review?.verdict === verdict).length;
    const sign = html("b", { class: verdict, "aria-hidden": "true" }, SIGNS[verdict]);
    return html("span", {}, sign, ` ${words.verdicts[verdict]}: ${count} `);
  });
  return html("p", { class: "tally" }, ...counts);
}

export function buildReplayPanel(page: Page): ReplayPanel {
  const { words, rust, command, latest } = page;
  const playback = createPlayback(page);
  let shown: { listing: Listing; list: MoveList; chart?: Chart } | undefined;

  function seek(count: number): void {
    playback.stop();
    page.run(() => rust.seek(Math.max(count, 0)));
    if (shown) say(currentMoveText(words, shown.listing, latest().game));
  }
  const toFirst = (): void => seek(0);
  const toPrevious = (): void => seek(latest().game.done - 1);
  const toNext = (): void => seek(latest().game.done + 1);
  const toLast = (): void => seek(latest().game.total);
  const keys: Record<string, () => void> = {
    arrowleft: toPrevious,
    arrowup: toPrevious,
    arrowright: toNext,
    arrowdown: toNext,
    home: toFirst,
    end: toLast,
    " ": playback.toggle,
  };
  const stopAnd = (name: "review" | "showMistake"): void => {
    playback.stop();
    command(name);
  };

  const sentence = html("p", { class: "sentence" });
  const progress = html("progress", { "aria-label": words.progress });
  const findings = html("div", { class: "findings" });
  const scrubber = html("input", { type: "range", min: 0, "aria-label": words.scrubber });
  scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
  const transport = html(
    "div",
    { class: "transport" },
    iconButton("first", words.first, toFirst),
    iconButton("previous", words.previous, toPrevious),
    playback.playButton,
    iconButton("next", words.next, toNext),
    iconButton("last", words.last, toLast),
    playback.speedButton,
  );
  const listBox = html("div", { class: "list" });
  const review = button(words.review, () => stopAnd("review"), "primary");
  const mistake = button(words.showMistake, () => stopAnd("showMistake"), "primary");
  const cancel = button(words.cancel, () => command("cancel"));
  const playOn = button(words.playOn, () => command("playOn"));
  const back = button(words.ways.backToGame, () => command("backToGame"));
  const panel = html(
    "section",
    { class: "replay", "aria-label": words.activities.replay },
    sentence,
    progress,
    findings,
    scrubber,
    transport,
    page.kind !== "figure" && listBox,
    html("div", { class: "choices" }, review, mistake, cancel, playOn, back),
  );
  byId("panel").append(panel);

  /** Fetches the moves, with their verdicts if there are any yet. */
  function showListing(): NonNullable<typeof shown> {
    const listing = rust.listing();
    const list = moveList(words, listing.moves, seek);
    setChildren(listBox, list.element);
    const isReviewed = listing.moves[0]?.review !== undefined;
    if (!isReviewed) {
      setChildren(findings);
      return { listing, list };
    }
    const drawn = chart(words, listing.moves);
    const counts = tally(words, listing.moves);
    setChildren(findings, html("small", {}, words.cleared), drawn.picture, counts);
    say(counts.textContent ?? "");
    return { listing, list, chart: drawn };
  }

  const show: Show = ({ game, news }) => {
    panel.hidden = game.activity !== "replay";
    if (hasKind(news, "began")) playback.stop();
    if (panel.hidden) return;
    if (!shown || hasKind(news, "began", "reviewed")) shown = showListing();
    const caption = captionOf(words, game, mistakeText(words, game));
    showSentence(sentence, caption || currentMoveText(words, shown.listing, game));
    scrubber.max = String(game.total);
    scrubber.value = String(game.done);
    progress.value = game.progress ?? 0;
    progress.hidden = game.progress === undefined;
    review.hidden = !game.offers.review;
    mistake.hidden = !game.offers.showMistake;
    cancel.hidden = !game.offers.cancel;
    playOn.hidden = !game.offers.playOn;
    back.hidden = !game.offers.ways.includes("backToGame");
    shown.list.show(game.done);
    shown.chart?.showTime(game.clock.millis);
  };

  return { show, keyAction: (name) => (panel.hidden ? undefined : keys[name]) };
}
