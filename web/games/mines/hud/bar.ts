// The top bar: mines left, the clock, the level, New and the menu. Also what floats on the board.

import type { Clock, GameReport } from "bridge/mines";
import { byId, html, setChildren } from "../../../shell/dom.ts";
import { button, icon, iconButton } from "../../../shell/ui/controls.ts";
import { clockText } from "../../../shell/words/format.ts";
import type { Page, Show } from "../page.ts";
import type { Words } from "../words/en.ts";

/** A timer can fire a moment early. */
const TIMER_MARGIN_MILLIS = 5;

function levelName(words: Words, game: GameReport): string {
  if (game.activity === "room") return "";
  if (game.activity !== "play") return words.activities[game.activity];
  if (game.daily) return words.daily;
  const name = game.level ? words.levels[game.level] : `${game.width}×${game.height}`;
  return game.logic === "any" ? name : `${name} · ${words.logics[game.logic]}`;
}

function counter(name: string, value: HTMLElement): HTMLElement {
  return html("p", { class: "counter" }, html("span", { class: "unseen" }, `${name} `), value);
}

/** A timer keeps it going, and no frame or report: the game sleeps while its clock runs. */
function createClockFace(face: HTMLElement): (clock: Clock) => void {
  let timer = 0;
  return function show(clock) {
    clearTimeout(timer);
    let millis = clock.millis;
    if (clock.runningSince !== undefined) {
      millis += performance.now() - clock.runningSince;
      const untilNextSecond = 1000 - (millis % 1000);
      timer = window.setTimeout(() => show(clock), untilNextSecond + TIMER_MARGIN_MILLIS);
    }
    face.textContent = clockText(millis);
  };
}

export function buildBar({ words, kind, command, control, showDialog }: Page): Show {
  const minesLeft = html("b");
  const mines = counter(words.minesLeft, minesLeft);
  mines.prepend(icon("flag"));
  const clockFace = html("b", { role: "timer" });
  const showClock = createClockFace(clockFace);
  const time = counter(words.time, clockFace);
  const found = html("b");

  const longLevel = html("span", { class: "long" });
  const shortLevel = html("span", { class: "short" });
  const level = button(longLevel, () => showDialog("newGame"), "level");
  level.append(shortLevel, icon("chevron"));
  level.setAttribute("aria-haspopup", "dialog");
  const newGame = button(words.new, () => command("newGame"));
  newGame.setAttribute("aria-label", words.newGame);
  const startOver = button(words.startOver, () => command("newGame"));

  const foundCounter = counter(words.found, found);

  const spring = html("span", { class: "spring" });
  const middle = kind === "puzzle" ? [spring, startOver] : [time, spring, level, newGame];
  const menu = iconButton("menu", words.menu, () => showDialog("menu"));
  setChildren(byId("bar"), mines, foundCounter, ...middle, menu);

  const resume = button(words.resume, () => command("pause"), "primary");
  const cover = html("div", { class: "cover" }, resume);
  const zoomButtons = (["zoomOut", "zoomIn", "fit"] as const).map((name) =>
    iconButton(name, words[name], () => control(name)),
  );
  const zoomTools = html("div", { class: "zoom-tools" }, ...zoomButtons);
  byId("stage").append(cover, zoomTools);

  return ({ game, view }) => {
    const size = `${game.width}×${game.height}`;
    minesLeft.textContent = String(game.minesLeft);
    showClock(game.clock);
    time.hidden = game.activity === "analysis" || game.isExercise;
    found.textContent = `✓ ${game.done}/${game.total}`;
    foundCounter.hidden = game.activity !== "puzzle" || game.seeksSafest;
    longLevel.textContent = levelName(words, game);
    const brief = game.logic === "any" ? size : words.logics[game.logic];
    shortLevel.textContent = game.daily ? words.daily : brief;
    level.setAttribute("aria-label", `${longLevel.textContent}, ${size}: ${words.chooseLevel}`);
    level.hidden = game.room !== undefined || game.isExercise;
    newGame.hidden = game.room !== undefined || game.isExercise;
    cover.hidden = !game.paused;
    zoomTools.classList.toggle("wanted", view.zoomed);
    byId("game").dataset.activity = game.activity;
  };
}
