// Which game is on the board, and the keeping of it: every move is saved, and no start loses one.

import * as rust from "bridge";
import { parameters } from "../../shell/address.ts";
import { attempt, onReport, refresh, report, run } from "../../shell/loop.ts";
import { pruneSaves, type Save, type SavedGame, saveSlot } from "../../shell/storage/saves.ts";
import { settings } from "../../shell/storage/settings.ts";
import { warn } from "../../shell/ui/alerts.ts";
import {
  type BoardError,
  hasNews,
  type Level,
  type Mode,
  type OpenError,
  type ReadError,
  type Report,
  type Size,
} from "./report.ts";
import { countResult } from "./storage/statistics.ts";
import { boardError, openError } from "./words/errors.ts";
import { words } from "./words/index.ts";

/** A seed must name one board, whatever mode its reader prefers. */
const givenMode = parameters.mode ?? (parameters.seed === undefined ? settings.mode : "no-guess");

let save: Save = { savedAt: 0, mode: givenMode };
/** Whether the board shows what the URL asked for, and not something opened since. */
let showsGiven = false;

function today(): string {
  return new Date().toISOString().slice(0, 10);
}

export function sizeOf(level: Level): Size {
  return new Map<Level, Size>(rust.levels()).get(level) as Size;
}

export function categoryOf({ level, width, height, mines, mode }: Report): string {
  return `${level ?? `${width}x${height}/${mines}`}:${mode}`;
}

export function nextMode(): Mode {
  return save.mode;
}

function write(): void {
  saveSlot.write({ ...save, savedAt: Date.now() });
}

function snapshot({
  millis,
  paused,
  status,
  canUndo,
}: Report): Omit<SavedGame, "counted" | "given"> {
  const record = new TextDecoder().decode(rust.write("game", "record")[0]);
  return { record, millis, paused, unfinished: status === "playing" && canUndo };
}

function unfinishedGame(): SavedGame | undefined {
  return save.game?.unfinished ? save.game : undefined;
}

/** The seed that will lay the mines of the game on the board, if the URL gave one. */
export function givenSeed(): bigint | undefined {
  return save.game?.given ? parameters.seed : undefined;
}

/**
 * Puts something else on the board, unless Rust refuses it. An unfinished game stays saved behind
 * a replay or a position, and becomes the previous game when a new one takes its place.
 */
export function begin<Refusal>(start: () => void, given = false): Refusal | undefined {
  keepClock();
  const refusal = attempt<Refusal>(start);
  if (refusal) return refusal;
  showsGiven = given;
  const next: Report = rust.peek();
  if (next.activity === "play") {
    const previous = unfinishedGame() ?? save.previous;
    save = { ...save, previous, game: { ...snapshot(next), counted: false, given } };
    // The game that the URL gives needs no saving until it is touched.
    if (!given || previous || save.savedAt) write();
  }
  run(() => {});
  return undefined;
}

export function newGame(size: Size, mode: Mode): BoardError | undefined {
  return begin(() => {
    rust.newGame(...size, mode);
    save.mode = mode;
  });
}

export function playAgain(): void {
  begin(() => rust.playAgain(save.mode));
}

export function retry(): void {
  begin(rust.retry, report.activity === "play" && save.game?.given);
}

function dealDaily(level: Level): void {
  const date = today();
  if (parameters.daily) save.day = date;
  rust.daily(level, Date.parse(date) / 86_400_000, date);
}

export function playDaily(level: Level): void {
  begin(() => dealDaily(level));
}

/** Returns what is wrong with the text, in words. */
export function open(text: string | Uint8Array, given = false): string | undefined {
  const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
  const [mode, seed] = given ? [givenMode, parameters.seed] : [save.mode];
  const error = begin<OpenError>(() => rust.open(bytes, parameters.kind, mode, seed), given);
  return error && openError(error);
}

/** Begins what the URL asks for. What is wrong with that is said, and a default game begins. */
export function beginGiven(): void {
  const { level = "casual", game, daily, seed } = parameters;
  const [width, height, mines] = sizeOf(level);
  const size: Size = [
    parameters.width ?? width,
    parameters.height ?? height,
    parameters.mines ?? mines,
  ];
  let problem: string | undefined;
  if (game !== undefined) {
    problem = open(game, true);
    problem &&= `#game: ${problem}`;
  } else if (parameters.kind !== "play") {
    problem = words.needsGame;
  } else {
    const deal = (): void => (daily ? dealDaily(level) : rust.newGame(...size, givenMode, seed));
    const error = begin<BoardError>(deal, true);
    problem = error && boardError(error);
  }
  if (problem) {
    warn(problem, { label: words.playDefault });
    begin(() => rust.newGame(width, height, mines, save.mode), true);
  }
}

/** False when the saved game cannot be read. It is then set aside. */
function resume(next: Save): boolean {
  const { game } = next;
  const error =
    game && attempt<ReadError>(() => rust.resume(game.record, game.millis, game.paused));
  if (error) saveSlot.setAside(error.problem.kind === "newerVersion");
  if (!game || error) return false;
  save = next;
  run(() => {});
  return true;
}

export interface WayBack {
  label: string;
  take(): void;
}

/** The way to a game that is no longer on the board, if there is one. */
export function wayBack(): WayBack | undefined {
  const { game, previous } = save;
  if (report.activity !== "play")
    return game && { label: words.backToGame, take: () => resume(save) };
  if (!previous) return undefined;
  const take = (): void => {
    keepClock();
    if (resume({ ...save, game: previous, previous: unfinishedGame() })) write();
  };
  return { label: words.previousGame, take };
}

/** The way to the particular board that the URL names, once the player has left it. */
export function wayToGiven(): WayBack | undefined {
  const named = parameters.game !== undefined || parameters.seed !== undefined || parameters.daily;
  return named && save.game?.given === false
    ? { label: words.linkedGame, take: beginGiven }
    : undefined;
}

function keep(latest: Report): void {
  for (const news of latest.news) {
    if (news.kind === "answered" && news.answer.kind === "right" && showsGiven) {
      save.answers = [...(save.answers ?? []), [...news.tile, news.answer.mine]];
      write();
    }
  }
  if (latest.activity !== "play" || !save.game) return;
  if (!hasNews(latest, "moved", "refused", "noted")) return;
  const { summary, millis } = latest;
  // Only a game's first ending counts, so that an undo cannot count it twice.
  if (summary?.counts && !save.game.counted) {
    const won = latest.status === "won";
    countResult(categoryOf(latest), won, won && summary.ranked ? millis : undefined);
  }
  save.game = { ...save.game, ...snapshot(latest), counted: save.game.counted || !!summary };
  write();
}

/** Saves the time since the last move, unless another tab has played on meanwhile. */
export function keepClock(): void {
  if (!save.game?.unfinished || report.activity !== "play") return;
  save.game = { ...save.game, millis: rust.peek().millis };
  if (saveSlot.read()?.game?.record === save.game.record) write();
}

/** Two tabs on one save show one game: each follows the other's moves. */
function followOtherTab(): void {
  const theirs = saveSlot.read();
  if (!theirs?.game) return;
  const ours = report.activity === "play" ? snapshot(rust.peek()) : save.game;
  const { record, paused, millis } = theirs.game;
  if (record === ours?.record && paused === ours.paused && millis <= ours.millis) return;
  if (report.activity === "play") resume(theirs);
  else save = theirs;
}

export function startPuzzleAgain(): void {
  save.answers = [];
  write();
  beginGiven();
}

export function startSession(): void {
  onReport(keep);
  const stored = parameters.kind === "figure" ? undefined : saveSlot.read();
  // Beginning today's daily board makes an unfinished one of another day the previous game.
  if (!stored || !resume(stored) || (stored.day ?? today()) !== today()) {
    beginGiven();
    run(() => stored?.answers?.map((answer) => rust.answer(...answer)));
  }
  pruneSaves();

  const followVisibility = (): void => {
    rust.setPageVisible(!document.hidden);
    if (document.hidden) keepClock();
    else followOtherTab();
    refresh();
  };
  if (document.hidden) followVisibility();
  document.addEventListener("visibilitychange", followVisibility);
  addEventListener("pagehide", keepClock);
  addEventListener("storage", ({ key }) => key === saveSlot.key && followOtherTab());
}
