// What everyone did, the latest at the top. A narrow screen shows it on request.

import type { Event, Report } from "bridge/town";
import { byId, html } from "../../../shell/dom.ts";
import { button } from "../../../shell/ui/controls.ts";
import { say } from "../../../shell/ui/voice.ts";
import { sentences } from "../../../shell/words/format.ts";
import type { Page, Show } from "../page.ts";
import { entryText } from "../words/log.ts";

const SPOKEN_ENTRIES = 4;

export interface Log {
  toggle: HTMLElement;
  show: Show;
  /** The last entry. */
  latest(): string | undefined;
  sayLatest(): void;
}

function lineOf([first]: Event[], text: string): HTMLElement {
  const isRound = first?.kind === "roundBegan";
  return html("li", isRound ? { class: "round" } : { "data-seat": first?.seat }, text);
}

export function buildLog(page: Page): Log {
  const { words } = page;
  const list = html("ol");
  const empty = html("p", {}, words.emptyLog);
  const toggle = button(words.log, () => setOpen(!byId("stage").classList.contains("log-open")));
  let texts: string[] = [];
  let shownKey = "";
  toggle.id = "log-toggle";
  // The keyboard must be able to scroll it.
  byId("log").tabIndex = 0;
  byId("log").setAttribute("aria-label", words.log);
  byId("log").append(html("h2", {}, words.log), empty, list);

  function setOpen(isOpen: boolean): void {
    byId("stage").classList.toggle("log-open", isOpen);
    toggle.setAttribute("aria-pressed", String(isOpen));
  }
  setOpen(false);

  function show(report: Report): void {
    // It covers the table, where that choice is made.
    if (report.focus || (report.task.kind === "choose" && report.task.isHint)) setOpen(false);
    const key = JSON.stringify([report.revision, report.viewer, report.names]);
    if (key === shownKey) return;
    shownKey = key;
    const entries = page.rust.log();
    const next = entries.map((entry) => entryText(page, report, entry));
    const changed = texts.findIndex((text, index) => text !== next[index]);
    const kept = changed < 0 ? texts.length : changed;
    while (list.children.length > kept) list.firstElementChild?.remove();
    for (const [index, entry] of entries.entries()) {
      if (index >= kept) list.prepend(lineOf(entry, next[index] ?? ""));
    }
    texts = next;
    empty.hidden = texts.length > 0;
  }

  return {
    toggle,
    show,
    latest: () => texts.at(-1),
    sayLatest: () => say(sentences(...texts.slice(-SPOKEN_ENTRIES)) || words.emptyLog),
  };
}
