// What stands beside an exercise: where the player is, the lesson's words, and the way on.

import type { RunReport } from "bridge/mines-school";
import { byId, html, setChildren } from "../../../shell/dom.ts";
import { button } from "../../../shell/ui/controls.ts";
import { sentences } from "../../../shell/words/format.ts";
import type { Page } from "../page.ts";
import { type Situation, situationOf } from "./situation.ts";
import type { SchoolWords } from "./words/en.ts";

export interface Panel {
  show(report: RunReport): void;
  hide(): void;
  focusNext(): void;
  /** For a screen reader: all of it, and only what a solve has changed. */
  text(): string;
  outcome(): string | undefined;
}

export function buildPanel(
  page: Page,
  words: SchoolWords,
  { goOn, openHall }: { goOn(): void; openHall(): void },
): Panel {
  let shown: Situation | undefined;
  const title = html("h2");
  const status = html("p", { class: "status" });
  const note = html("p", { class: "note", tabindex: 0 });
  const header = html("header", {}, html("div", {}, title, status));
  let next = button("", goOn);
  header.append(next);
  const panel = html("section", { class: "school", "aria-label": page.words.school }, header, note);
  const ways = [
    button(page.words.school, openHall),
    button(words.leave, () => page.command("backToGame")),
  ];
  byId("panel").append(panel);
  byId("bar").lastElementChild?.before(...ways);

  function setShown(isShown: boolean): void {
    for (const element of [panel, ...ways]) element.hidden = !isShown;
    byId("game").classList.toggle("in-school", isShown);
  }

  /** Another label is another button, so that a double click on Next cannot skip as well. */
  function showButton({ action, isPrimary }: Situation, number: number): void {
    if (next.textContent === action && next.dataset.number === String(number)) return;
    const made = button(action, goOn, isPrimary ? "primary" : undefined);
    made.dataset.number = String(number);
    const hadFocus = document.activeElement === next;
    next.replaceWith(made);
    next = made;
    if (hadFocus) next.focus({ preventScroll: true });
  }

  setShown(false);
  return {
    show(report) {
      shown = situationOf(words, report);
      title.textContent = shown.title;
      setChildren(status, ...shown.status.map((part) => html("span", {}, `${part} `)));
      note.textContent = shown.note;
      showButton(shown, report.number);
      setShown(true);
    },
    hide: () => setShown(false),
    focusNext: () => next.focus({ preventScroll: true }),
    text: () => sentences(`${shown?.title}, ${shown?.status.join(", ")}.`, shown?.note),
    outcome: () => (shown?.isLesson ? undefined : shown?.note),
  };
}
