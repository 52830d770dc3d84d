// Under the board: the Dig/Flag switch, the caption, and the buttons used in play.

import * as rust from "bridge";
import { parameters } from "../../../shell/address.ts";
import { byId, html, setChildren } from "../../../shell/dom.ts";
import { command, onReport, run } from "../../../shell/loop.ts";
import { changeSettings, OPTIONS, settings } from "../../../shell/storage/settings.ts";
import { warn } from "../../../shell/ui/alerts.ts";
import { button, iconButton, setAvailable } from "../../../shell/ui/controls.ts";
import { hasNews, type Report } from "../report.ts";
import { type WayBack, wayBack, wayToGiven } from "../session.ts";
import { words } from "../words/index.ts";
import { captionOf, remark, showSentence } from "./caption.ts";
import { describeSurroundings } from "./narrator.ts";

function toolSwitch(): HTMLElement {
  const names = parameters.kind === "puzzle" ? words.claims : words.tools;
  const show = (): void => {
    for (const [index, tool] of OPTIONS.tool.entries()) {
      buttons[index]?.setAttribute("aria-pressed", String(tool === settings.tool));
    }
    rust.setFlagTool(settings.tool === "flag");
  };
  const buttons = OPTIONS.tool.map((tool) =>
    button(names[tool], () => {
      changeSettings({ tool });
      show();
    }),
  );
  show();
  return html(
    "div",
    { class: "switch", role: "group", "aria-label": words.toolSwitch },
    ...buttons,
  );
}

/** The keys as buttons, for screen readers on phones and for switch access. */
const pad = html("div", { class: "pad", role: "group" });

export function showPad(): void {
  const press = (name: rust.Command) => (): void => {
    rust.setCursorVisible(true);
    command(name);
  };
  const arrows = ["left", "up", "down", "right"] as const;
  pad.setAttribute("aria-label", words.settingNames.pad);
  pad.hidden = settings.pad === "off";
  setChildren(
    pad,
    ...arrows.map((name) => iconButton(name, words.arrows[name], press(name))),
    button(words.actions.open, press("open")),
    iconButton("flag", words.actions.flag, press("flag")),
    button(words.around, describeSurroundings),
    button(words.nextNumber, press("jump")),
  );
}

function hintLabel({ advice, activity }: Report): string {
  if (!advice) return words.hint;
  if (!advice.explained) return words.why;
  const playable =
    activity !== "replay" && (activity !== "analysis" || advice.hint?.verdict === "mine");
  return playable ? words.doIt : words.done;
}

function offerFor(report: Report): WayBack | undefined {
  if (report.progress !== undefined) return { label: words.cancel, take: () => command("cancel") };
  const untouched = report.status === "ready" || !report.canUndo;
  const idle = report.activity === "analysis" || (report.activity === "play" && untouched);
  return idle && !report.advice ? (wayBack() ?? wayToGiven()) : undefined;
}

function offerClassic(report: Report): (() => void) | undefined {
  const gaveUp = report.news.find((news) => news.kind === "gaveUp");
  const take = (): void => gaveUp && run(() => rust.fallBackToClassic(...gaveUp.first));
  return gaveUp && warn(words.gaveUp, { label: words.playClassic, take });
}

export function buildDock(): void {
  const sentence = html("p");
  const progress = html("progress", { "aria-label": words.progress });
  let offer: WayBack | undefined;
  const offerButton = button("", () => offer?.take());
  const undo = iconButton("undo", words.undo, () => command("undo"));
  const hint = button("", () => command("hint"), "hint");
  const view = (["rotate", "zoomIn"] as const).map((name) =>
    iconButton(name, words[name], () => command(name)),
  );
  const dock = byId("dock");
  const caption = html(
    "div",
    { class: "caption" },
    html("div", {}, sentence, progress),
    offerButton,
  );
  setChildren(
    dock,
    toolSwitch(),
    caption,
    html("div", { class: "tools" }, undo, ...view, hint),
    pad,
  );
  showPad();

  let latestRemark: string | undefined;
  let withdrawClassic: (() => void) | undefined;
  onReport((report) => {
    const newest = report.news.filter((news) => news.kind !== "noted").at(-1);
    if (newest) latestRemark = remark(newest, report);
    if (hasNews(report, "began", "moved", "gaveUp")) {
      withdrawClassic?.();
      withdrawClassic = offerClassic(report);
    }
    offer = offerFor(report);
    showSentence(sentence, captionOf(report, latestRemark));
    progress.hidden = report.progress === undefined;
    progress.value = report.progress ?? 0;
    offerButton.hidden = !offer;
    offerButton.textContent = offer?.label ?? "";
    hint.textContent = hintLabel(report);
    hint.classList.toggle("primary", !!report.advice);
    setAvailable(hint, report.status !== "won");
    undo.hidden = report.activity !== "play";
    setAvailable(undo, report.canUndo);
    dock.classList.toggle("wordy", !!(report.advice || offer));
    dock.hidden = !!report.summary || report.activity === "replay";
  });
}
