// The top bar: mines left, the clock, the level, New and the menu.

import { parameters } from "../../../shell/address.ts";
import { byId, html, setChildren } from "../../../shell/dom.ts";
import { command, onReport, refresh } from "../../../shell/loop.ts";
import { button, icon, iconButton } from "../../../shell/ui/controls.ts";
import { showMenu } from "../dialogs/menu.ts";
import { showNewGame } from "../dialogs/new-game.ts";
import type { Report } from "../report.ts";
import { playAgain, startPuzzleAgain } from "../session.ts";
import { clockText } from "../words/format.ts";
import { words } from "../words/index.ts";

function levelName({ activity, daily, level, width, height }: Report): string {
  if (activity !== "play") return words.activities[activity];
  if (daily) return words.daily;
  return level ? words.levels[level] : `${width}×${height}`;
}

export function buildBar(): void {
  const counter = (name: string, value: HTMLElement): HTMLElement =>
    html("p", { class: "counter" }, html("span", { class: "unseen" }, `${name} `), value);
  const [minesLeft, clock, level] = [
    html("b"),
    html("b", { role: "timer" }),
    html("span", { class: "long" }),
  ];
  const mines = counter(words.minesLeft, minesLeft);
  mines.prepend(icon("flag"));
  const time = counter(words.time, clock);
  const size = html("span", { class: "short" });
  const levelButton = button(level, showNewGame, "level");
  levelButton.append(size, icon("chevron"));
  levelButton.setAttribute("aria-haspopup", "dialog");
  const newButton = button(words.new, playAgain);
  newButton.setAttribute("aria-label", words.newGame);

  const puzzle = parameters.kind === "puzzle";
  const found = html("b");
  setChildren(
    byId("bar"),
    mines,
    !puzzle && time,
    puzzle && counter(words.found, found),
    html("span", { class: "spring" }),
    !puzzle && levelButton,
    puzzle ? button(words.startOver, startPuzzleAgain) : newButton,
    iconButton("menu", words.menu, showMenu),
  );

  const resume = button(words.resume, () => command("pause"), "primary");
  const cover = html("div", { class: "cover" }, resume);
  const zoom = (["zoomOut", "zoomIn", "fit"] as const).map((name) =>
    iconButton(name, words[name], () => command(name)),
  );
  const zoomTools = html("div", { class: "zoom-tools" }, ...zoom);
  byId("stage").append(cover, zoomTools);

  let tick = 0;
  onReport((report) => {
    minesLeft.textContent = String(report.minesLeft);
    clock.textContent = clockText(report.millis);
    found.textContent = `✓ ${report.done}/${report.total}`;
    level.textContent = levelName(report);
    levelButton.setAttribute(
      "aria-label",
      `${level.textContent}, ${report.width}×${report.height}: ${words.chooseLevel}`,
    );
    size.textContent = report.daily ? words.daily : `${report.width}×${report.height}`;
    found.hidden = report.activity !== "puzzle";
    time.hidden = report.activity === "analysis";
    cover.hidden = !report.paused;
    zoomTools.hidden = !report.zoomed;
    byId("game").dataset.activity = report.activity;
    // A timer, not a frame: the canvas sleeps while the clock runs.
    const nextSecond = ({ running, millis }: Report): void => {
      clearTimeout(tick);
      if (running) tick = window.setTimeout(() => nextSecond(refresh()), 1005 - (millis % 1000));
    };
    nextSecond(report);
  });
}
