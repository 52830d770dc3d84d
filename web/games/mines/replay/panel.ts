// The controls of a replay, and its review.

import * as rust from "bridge";
import { parameters } from "../../../shell/address.ts";
import { byId, html, setChildren } from "../../../shell/dom.ts";
import { command, onReport, report, run } from "../../../shell/loop.ts";
import { button, icon, iconButton } from "../../../shell/ui/controls.ts";
import { captionOf, showSentence } from "../hud/caption.ts";
import { say } from "../hud/narrator.ts";
import { hasNews, type Report, type Score, type Verdict } from "../report.ts";
import { begin, retry, wayBack } from "../session.ts";
import { words } from "../words/index.ts";
import { type Chart, chart } from "./chart.ts";
import { type MoveList, moveList, moveText, SIGNS, verdictText } from "./move-list.ts";

const SPEEDS = [1, 2, 4, 8];

let [tags, moves, judgements]: Score = [[], [], []];
let speed = 1;
let mistakeShown: number | undefined;
/** The timer of the next move while the replay plays, and 0 while it does not. */
let playback = 0;
const playButton = iconButton("play", words.play, togglePlayback);

function setPlayback(timer: number): void {
  clearTimeout(playback);
  if (!timer !== !playback) playButton.replaceChildren(icon(timer ? "pause" : "play"));
  playback = timer;
  playButton.title = timer ? words.pause : words.play;
  playButton.setAttribute("aria-label", playButton.title);
}

function seek(count: number): void {
  setPlayback(0);
  run(() => rust.seek(Math.max(count, 0)));
  say(currentMoveText(report));
}

/** Timed from one moment, so that delays do not add up. */
function play(): void {
  const [startedAt, from] = [performance.now(), report.millis];
  const step = (): void => {
    const time = from + (performance.now() - startedAt) * speed;
    const due = moves.findIndex((move) => move.millis > time);
    const count = due < 0 ? moves.length : due;
    if (count > report.done) run(() => rust.seek(count));
    const next = moves[count];
    setPlayback(next ? window.setTimeout(step, (next.millis - time) / speed) : 0);
  };
  step();
}

function togglePlayback(): void {
  if (playback) setPlayback(0);
  else {
    if (report.done === report.total) seek(0);
    play();
  }
}

export const replayKeys: Record<string, () => void> = {
  arrowleft: () => seek(report.done - 1),
  arrowup: () => seek(report.done - 1),
  arrowright: () => seek(report.done + 1),
  arrowdown: () => seek(report.done + 1),
  home: () => seek(0),
  end: () => seek(report.total),
  " ": togglePlayback,
};

export function reviewGame(): void {
  if (report.activity !== "replay") begin(rust.watch);
  seek(report.total);
  run(rust.review);
}

function mistakes(): number[] {
  return judgements.flatMap(({ verdict }, index) => (verdict === "needlessGuess" ? index : []));
}

/** From the end, the last mistake; after that, the one before the one shown. */
function showMistake(): void {
  const index = mistakes().findLast((mistake) => mistake < report.done) ?? mistakes().at(-1);
  setPlayback(0);
  mistakeShown = index;
  run(() => rust.showMistake(index ?? 0));
}

function mistakeText(): string | undefined {
  if (mistakeShown === undefined) return undefined;
  const all = mistakes();
  return `${all.length > 1 ? `${all.indexOf(mistakeShown) + 1}/${all.length} · ` : ""}${words.needlessly}`;
}

function currentMoveText({ done, total }: Report): string {
  const [move, judged] = [moves[done - 1], judgements[done - 1]];
  if (!move) {
    const player = tags.find(([name]) => name.toLowerCase() === "player")?.[1];
    return words.replayStart(total, player?.slice(0, 60));
  }
  const verdict = judged && SIGNS[judged.verdict] ? ` · ${verdictText(judged)}` : "";
  return `${done}/${total} · ${moveText(move)}${verdict}`;
}

function tally(): HTMLElement {
  const counts = Object.entries(SIGNS).map(([kind, sign]) => {
    const count = judgements.filter(({ verdict }) => verdict === kind).length;
    const name = words.verdicts[kind as Verdict];
    return html(
      "span",
      {},
      html("b", { class: kind, "aria-hidden": "true" }, sign),
      ` ${name}: ${count} `,
    );
  });
  return html("p", { class: "tally" }, ...counts);
}

function transport(): HTMLElement {
  const speedButton = button(
    "1×",
    () => {
      speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] ?? 1;
      speedButton.textContent = `${speed}×`;
      if (playback) play();
    },
    "square speed",
  );
  speedButton.title = words.speed;
  return html(
    "div",
    { class: "transport" },
    iconButton("first", words.first, () => seek(0)),
    iconButton("previous", words.previous, () => seek(report.done - 1)),
    playButton,
    iconButton("next", words.next, () => seek(report.done + 1)),
    iconButton("last", words.last, () => seek(report.total)),
    speedButton,
  );
}

export function buildReplayPanel(): void {
  const figure = parameters.kind === "figure";
  const sentence = html("p", { class: "sentence" });
  const scrubber = html("input", { type: "range", min: 0, "aria-label": words.scrubber });
  scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
  const progress = html("progress", { "aria-label": words.progress });
  const [findings, listBox] = [html("div", { class: "findings" }), html("div", { class: "list" })];
  const review = button(words.review, reviewGame, "primary");
  const mistake = button(words.showMistake, showMistake, "primary");
  const cancel = button(words.cancel, () => command("cancel"));
  const playOn = button(words.playOn, retry);
  const back = button(words.backToGame, () => wayBack()?.take());
  const choices = html(
    "div",
    { class: "choices" },
    review,
    mistake,
    cancel,
    !figure && playOn,
    back,
  );
  const panel = html("section", { class: "replay", "aria-label": words.activities.replay });
  setChildren(
    panel,
    sentence,
    progress,
    findings,
    scrubber,
    transport(),
    !figure && listBox,
    choices,
  );
  byId("panel").append(panel);

  let list: MoveList | undefined;
  let graph: Chart | undefined;
  onReport((latest) => {
    panel.hidden = latest.activity !== "replay";
    if (hasNews(latest, "began")) setPlayback(0);
    if (panel.hidden) return;
    if (hasNews(latest, "began", "reviewed")) {
      [tags, moves, judgements] = rust.score();
      list = moveList(moves, judgements, seek);
      graph = judgements.length > 0 ? chart(moves, judgements) : undefined;
      setChildren(listBox, list.element);
      const counts = graph && tally();
      setChildren(findings, graph && html("small", {}, words.cleared), graph?.picture, counts);
      say(counts?.textContent ?? "");
    }
    const working = latest.progress !== undefined;
    if (latest.done !== mistakeShown || !latest.advice) mistakeShown = undefined;
    showSentence(sentence, captionOf(latest, mistakeText()) || currentMoveText(latest));
    scrubber.max = String(latest.total);
    scrubber.value = String(latest.done);
    progress.value = latest.progress ?? 0;
    progress.hidden = cancel.hidden = !working;
    review.hidden = working || !!graph;
    mistake.hidden = mistakes().length === 0;
    playOn.hidden = latest.status === "won" || latest.status === "lost";
    back.hidden = !wayBack();
    list?.show(latest.done);
    graph?.showTime(latest.millis);
  });
}
