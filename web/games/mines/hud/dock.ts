// Under the board: the Dig/Flag switch, the caption, and the buttons used in play.

import type { Control, GameReport } from "bridge/mines";
import { byId, html, setChildren } from "../../../shell/dom.ts";
import { button, iconButton, setAvailable } from "../../../shell/ui/controls.ts";
import type { Page, Show } from "../page.ts";
import { drillsDue } from "../storage/school.ts";
import { captionOf, remarkOn, showSentence } from "./caption.ts";
import { describeSurroundings } from "./narrator.ts";
import { buildToolSwitch } from "./tool-switch.ts";
import { buildViewButton } from "./view-button.ts";

/** The button beside the caption. */
interface Suggestion {
  label: string;
  take(): void;
}

/** The keys as buttons, for screen readers on phones and for switch access. */
function buildPad(page: Page): HTMLElement {
  const { words, rust, control } = page;
  const press = (name: Control): void => {
    rust.setCursorVisible(true);
    control(name);
  };
  const arrows = (["left", "up", "down", "right"] as const).map((name) =>
    iconButton(name, words.arrows[name], () => press(name)),
  );
  return html(
    "div",
    { class: "pad", role: "group", "aria-label": words.pad },
    ...arrows,
    button(words.actions.open, () => press("open")),
    iconButton("flag", words.actions.flag, () => press("flag")),
    button(words.around, () => describeSurroundings(page)),
    button(words.nextNumber, () => press("jump")),
  );
}

function suggestionFor(page: Page, game: GameReport): Suggestion | undefined {
  const { words } = page;
  const { offers } = game;
  if (offers.cancel) return { label: words.cancel, take: () => page.command("cancel") };
  const way = offers.suggestedWay;
  if (way) return { label: words.ways[way], take: () => page.takeWay(way) };
  // Only before a game, and not in someone else's post.
  if (game.activity !== "play" || game.status !== "ready" || page.isEmbed) return undefined;
  const due = drillsDue(page.store);
  if (due > 0) return { label: words.drillsDue(due), take: () => page.openSchool("drills") };
  const isNewcomer = page.statistics.text() === undefined;
  return isNewcomer ? { label: words.learn, take: () => page.openSchool() } : undefined;
}

export function buildDock(page: Page): Show {
  const { words, command, control, settings } = page;
  let suggested: HTMLElement | undefined;
  let remark: string | undefined;

  const sentence = html("p");
  const progress = html("progress", { "aria-label": words.progress });
  const caption = html("div", { class: "caption" }, html("div", {}, sentence, progress));
  const undo = iconButton("undo", words.undo, () => command("undo"));
  const rotate = iconButton("rotate", words.rotate, () => control("rotate"));
  const viewButton = buildViewButton(page);
  const zoomIn = iconButton("zoomIn", words.zoomIn, () => control("zoomIn"));
  const hint = button("", () => command("hint"), "hint");
  const tools = html("div", { class: "tools" }, undo, viewButton.element, rotate, zoomIn, hint);
  const toolSwitch = buildToolSwitch(page);
  const pad = buildPad(page);
  const dock = byId("dock");
  setChildren(dock, toolSwitch.element, caption, tools, pad);

  function showPad(): void {
    pad.hidden = settings.get("pad") === "off";
  }

  /** Another suggestion is another button, so that a double click cannot take both. */
  function suggest(suggestion: Suggestion | undefined): void {
    if (suggestion?.label === suggested?.textContent) return;
    suggested?.remove();
    suggested = suggestion && caption.appendChild(button(suggestion.label, suggestion.take));
  }

  showPad();
  settings.onChange(showPad);
  return (report) => {
    const { game, news } = report;
    toolSwitch.show(report);
    viewButton.show(report);
    // A wrong answer's remark stays in front of its explanation.
    const newest = news.findLast(({ kind }) => kind !== "advised") ?? news[0];
    if (newest) remark = remarkOn(words, newest, game);
    if (remark === words.zoomedToTap && !report.view.zoomed) remark = undefined;
    showSentence(sentence, captionOf(words, report, remark));
    progress.hidden = game.progress === undefined;
    progress.value = game.progress ?? 0;
    suggest(suggestionFor(page, game));
    hint.textContent = game.advice ? words.hintSteps[game.advice.nextStep] : words.hint;
    hint.classList.toggle("primary", game.advice !== undefined);
    setAvailable(hint, game.offers.hint);
    hint.hidden = game.activity === "room";
    undo.hidden = game.activity !== "play";
    setAvailable(undo, game.offers.undo);
    dock.classList.toggle("long-caption", game.advice !== undefined);
    // The end panel or the replay panel takes its place.
    const isOver = game.status === "won" || game.status === "lost";
    dock.hidden =
      game.summary !== undefined ||
      (game.activity === "room" && isOver) ||
      game.activity === "replay";
  };
}
