// Under the board: the Dig/Flag switch, the caption, and the buttons used in play.

import type { Command, Control, GameReport } from "bridge/mines";
import { byId, html, setChildren } from "../../../shell/dom.ts";
import { button, iconButton, setAvailable } from "../../../shell/ui/controls.ts";
import type { Page, Show } from "../page.ts";
import type { Words } from "../words/en.ts";
import { captionOf, remarkOn, showSentence } from "./caption.ts";
import { describeSurroundings } from "./narrator.ts";

export interface Dock {
  show: Show;
  showSettings(): void;
}

/** The button beside the caption. */
interface Suggestion {
  label: string;
  command: Command;
}

function buildToolSwitch({ words, kind, settings, rust }: Page): {
  element: HTMLElement;
  show(): void;
} {
  const names = kind === "puzzle" ? words.claims : words.tools;
  const buttons = settings.options.tool.map((tool) => {
    const choose = (): void => {
      settings.store({ tool });
      show();
    };
    return { tool, element: button(names[tool], choose) };
  });

  function show(): void {
    for (const { tool, element } of buttons) {
      element.setAttribute("aria-pressed", String(tool === settings.get("tool")));
    }
    rust.setFlagTool(settings.get("tool") === "flag");
  }

  const attributes = { class: "switch", role: "group", "aria-label": words.toolSwitch };
  return { element: html("div", attributes, ...buttons.map(({ element }) => element)), show };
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
    { class: "pad", role: "group", "aria-label": words.settingNames.pad },
    ...arrows,
    button(words.actions.open, () => press("open")),
    iconButton("flag", words.actions.flag, () => press("flag")),
    button(words.around, () => describeSurroundings(page)),
    button(words.nextNumber, () => press("jump")),
  );
}

function suggestionFor(words: Words, { offers }: GameReport): Suggestion | undefined {
  if (offers.cancel) return { label: words.cancel, command: "cancel" };
  const way = offers.suggestedWay;
  return way && { label: words.ways[way], command: way };
}

export function buildDock(page: Page): Dock {
  const { words, command, control, settings } = page;
  let suggestion: Suggestion | undefined;
  let remark: string | undefined;

  const sentence = html("p");
  const progress = html("progress", { "aria-label": words.progress });
  const suggested = button("", () => {
    if (suggestion) command(suggestion.command);
  });
  const caption = html("div", { class: "caption" }, html("div", {}, sentence, progress), suggested);
  const undo = iconButton("undo", words.undo, () => command("undo"));
  const rotate = iconButton("rotate", words.rotate, () => control("rotate"));
  const zoomIn = iconButton("zoomIn", words.zoomIn, () => control("zoomIn"));
  const hint = button("", () => command("hint"), "hint");
  const tools = html("div", { class: "tools" }, undo, rotate, zoomIn, hint);
  const toolSwitch = buildToolSwitch(page);
  const pad = buildPad(page);
  const dock = byId("dock");
  setChildren(dock, toolSwitch.element, caption, tools, pad);

  function showSettings(): void {
    toolSwitch.show();
    pad.hidden = settings.get("pad") === "off";
  }

  const show: Show = ({ game, news }) => {
    const newest = news.at(-1);
    if (newest) remark = remarkOn(words, newest, game);
    showSentence(sentence, captionOf(words, game, remark));
    progress.hidden = game.progress === undefined;
    progress.value = game.progress ?? 0;
    suggestion = suggestionFor(words, game);
    suggested.hidden = !suggestion;
    suggested.textContent = suggestion?.label ?? "";
    hint.textContent = game.advice ? words.hintSteps[game.advice.nextStep] : words.hint;
    hint.classList.toggle("primary", game.advice !== undefined);
    setAvailable(hint, game.offers.hint);
    undo.hidden = game.activity !== "play";
    setAvailable(undo, game.offers.undo);
    dock.classList.toggle("long-caption", game.advice !== undefined || suggestion !== undefined);
    // The end panel or the replay panel takes its place.
    dock.hidden = game.summary !== undefined || game.activity === "replay";
  };

  showSettings();
  return { show, showSettings };
}
