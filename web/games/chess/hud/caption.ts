// The line that says how things stand, with the buttons that answer it.

import type { Command, News, Report } from "bridge/chess";
import { html } from "../../../shell/dom.ts";
import { button } from "../../../shell/ui/controls.ts";
import { say } from "../../../shell/ui/voice.ts";
import type { Page, Show } from "../page.ts";
import { type Situation, situationOf } from "../words/situation.ts";

export interface Caption {
  element: HTMLElement;
  show: Show;
  /** Shows and speaks a text, until the game next changes. */
  note(text: string): void;
}

export function buildCaption(page: Page): Caption {
  const { words } = page;
  const text = html("p");
  const labels = {
    ...words.commands,
    last: words.backToGame,
    review: words.review,
    hint: words.playIt,
  };
  // They stay in the page, so that one which is still offered keeps the focus.
  const buttons = Object.entries(labels).map(
    ([command, label]) => [command, button(label, () => page.command(command as Command))] as const,
  );
  const answers = html("div", {}, ...buttons.map(([, made]) => made));
  const element = html("div", { id: "caption" }, text, answers);

  function put({ message, tone, commands = [] }: Situation, { offers, review }: Report): void {
    const shown: string[] = commands.filter((command) => offers.includes(command));
    text.textContent = message;
    element.dataset.tone = tone ?? "plain";
    element.classList.toggle("idle", !tone && !review && shown.length === 0);
    for (const [command, made] of buttons) made.hidden = !shown.includes(command);
    answers.hidden = shown.length === 0;
  }

  /** A report with no news, as when a dialog closes, must not wipe out the last. */
  let news: News[] = [];

  return {
    element,
    show(report) {
      if (report.news.length > 0) news = report.news;
      put(situationOf(words, { ...report, news }), report);
    },
    note(message) {
      const report = page.latest();
      put({ ...situationOf(words, report), message, tone: "advice" }, report);
      say(message);
    },
  };
}
