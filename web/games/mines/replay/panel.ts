// The controls of a replay, and its review. This is a chunk.

import type { GameReport, ListedMove, Mistake } from "bridge/mines";
import { byId, html, setChildren } from "../../../shell/dom.ts";
import { hasKind } from "../../../shell/tagged.ts";
import { button, iconButton, setAvailable } from "../../../shell/ui/controls.ts";
import { adoptSheet } from "../../../shell/ui/sheet.ts";
import { say } from "../../../shell/ui/voice.ts";
import { sentences } from "../../../shell/words/format.ts";
import { captionOf, showSentence } from "../hud/caption.ts";
import { figurePairs, figureRows } from "../hud/figures.ts";
import type { Page, Show } from "../page.ts";
import { placeText } from "../words/format.ts";
import { type Chart, chart } from "./chart.ts";
import { type MoveList, moveList } from "./move-list.ts";
import { hasSign, moveText, SIGNS, verdictText } from "./move-text.ts";
import styles from "./panel.css?text";
import { commentAt, createPlayback } from "./playback.ts";
import { type ReplayWords, withReplayWords } from "./words.ts";

export interface ReplayPanel {
  show: Show;
  /** What a key does, while a replay is shown. */
  keyAction(name: string): (() => void) | undefined;
}

function mistakeText(words: ReplayWords, { number, count, kind, wrongFlag }: Mistake): string {
  const text = wrongFlag
    ? words.chordOnWrongFlag(placeText(words, wrongFlag))
    : words.mistakes[kind];
  return count === 1 ? text : `${number}/${count} · ${text}`;
}

function currentMoveText(words: ReplayWords, { rust }: Page, { done, total }: GameReport): string {
  const { player, moves } = rust.listing(Math.max(done - 1, 0), 1);
  const [move] = moves;
  if (done === 0 || !move) return words.replayStart(total, player);
  const text = `${done}/${total} · ${moveText(words, move)}`;
  if (!move.review || !hasSign(move.review.verdict)) return text;
  return `${text} · ${verdictText(words, move.review)}`;
}

function tally(words: ReplayWords, moves: ListedMove[]): HTMLElement {
  const counts = (["proven", "forcedGuess", "needlessGuess"] as const).map((verdict) => {
    const count = moves.filter(({ review }) => review?.verdict === verdict).length;
    const sign = html("b", { class: verdict, "aria-hidden": "true" }, SIGNS[verdict]);
    return html("span", {}, sign, ` ${words.verdicts[verdict]}: ${count} `);
  });
  return html("p", { class: "tally" }, ...counts);
}

export function buildReplayPanel(page: Page): ReplayPanel {
  adoptSheet(styles);
  const { rust, command, latest } = page;
  const words = withReplayWords(page.words);
  const playback = createPlayback(page, words);
  let shown: { list: MoveList; chart?: Chart } | undefined;

  function seek(count: number): void {
    playback.stop();
    page.run(() => rust.seek(Math.max(count, 0)));
    const { game } = latest();
    say(sentences(currentMoveText(words, page, game), commentAt(page, game.done)));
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
  const comment = html("p", { class: "comment" });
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
  const faultless = button(words.noMistakes, () => undefined);
  setAvailable(faultless, false);
  const playOn = button(words.playOn, () => command("playOn"));
  const back = button(words.ways.backToGame, () => command("backToGame"));
  const isFigure = page.kind === "figure";
  // What changes size lies above the controls, and each button has its place, so that none moves.
  const panel = html(
    "section",
    { class: "replay", "aria-label": words.activities.replay },
    html("div", { class: "reading", tabindex: 0 }, sentence, comment, progress, findings),
    !isFigure && listBox,
    scrubber,
    transport,
    html(
      "div",
      { class: "choices" },
      review,
      cancel,
      mistake,
      faultless,
      !isFigure && playOn,
      back,
    ),
  );
  byId("panel").append(panel);

  /** The moves, with their verdicts if there are any yet. */
  function showListing({ total }: GameReport): NonNullable<typeof shown> {
    const list = moveList(words, rust.listing, seek);
    setChildren(listBox, list.element);
    const isReviewed = rust.listing(0, 1).moves[0]?.review !== undefined;
    panel.classList.toggle("reviewed", isReviewed);
    panel.classList.toggle("commented", rust.listing(0, 0).commented.length > 0);
    if (!isReviewed) {
      setChildren(findings);
      return { list };
    }
    const { moves, figures } = rust.listing(0, total);
    const rows = figures ? figureRows(words, moves.at(-1)?.millis ?? 0, figures) : [];
    const drawn = chart(words, moves);
    const counts = tally(words, moves);
    setChildren(
      findings,
      html("small", {}, words.cleared),
      drawn.picture,
      counts,
      html("dl", {}, ...figurePairs(rows)),
    );
    say(counts.textContent ?? "");
    return { list, chart: drawn };
  }

  const show: Show = (report) => {
    const { game, news } = report;
    const { offers } = game;
    panel.hidden = game.activity !== "replay";
    if (hasKind(news, "began")) playback.stop();
    if (panel.hidden) return;
    if (!shown || hasKind(news, "began", "reviewed")) shown = showListing(game);
    const shownMistake = game.advice?.mistake;
    const caption = captionOf(words, report, shownMistake && mistakeText(words, shownMistake));
    showSentence(sentence, caption || currentMoveText(words, page, game));
    comment.textContent = (!caption && commentAt(page, game.done)) || "";
    panel.classList.toggle("explaining", game.advice !== undefined);
    scrubber.max = String(game.total);
    scrubber.value = String(game.done);
    progress.value = game.progress ?? 0;
    progress.hidden = game.progress === undefined;
    review.hidden = !offers.review;
    cancel.hidden = !offers.cancel;
    mistake.hidden = !offers.showMistake;
    faultless.hidden = offers.review || offers.cancel || offers.showMistake;
    setAvailable(playOn, offers.playOn);
    back.hidden = !offers.ways.includes("backToGame");
    // The board stands just before a mistake, but the mistake is what is spoken of.
    shown.list.show(shownMistake?.moveNumber ?? game.done);
    shown.chart?.showTime(game.clock.millis);
  };

  return { show, keyAction: (name) => (panel.hidden ? undefined : keys[name]) };
}
