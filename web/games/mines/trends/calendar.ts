// A month of daily boards, with the way to each day's game.

import type { DailyDay, DayMark } from "bridge/mines-results";
import { html, setChildren } from "../../../shell/dom.ts";
import { button, iconButton, setAvailable } from "../../../shell/ui/controls.ts";
import { clockText, phrases } from "../../../shell/words/format.ts";
import { secondsText } from "../words/format.ts";
import type { WithResultWords } from "../words/results/words.ts";
import { dayText, firstOfMonth, startOf } from "./days.ts";

const WEEK = 7;

/** So that no mark is told by its colour alone. A timed day has its time. */
const SIGNS = { timed: "", cleared: "✓", unfinished: "…", lost: "✕" };

export interface CalendarDays {
  days: DailyDay[];
  today: number;
  open(day: DailyDay): void;
}

function cell(words: WithResultWords, { days, today, open }: CalendarDays, day: number): Element {
  const played = days.find((other) => other.day === day);
  const number = html("span", {}, String(startOf(day).getUTCDate()));
  const attributes = { class: day > today && "ahead", "aria-current": day === today && "date" };
  if (!played) return html("td", attributes, html("div", {}, number));

  const { mark } = played;
  const millis = mark.kind === "timed" ? mark.millis : undefined;
  const made = button(number, () => open(played), `mark-${mark.kind}`);
  made.append(" ", html("b", {}, millis === undefined ? SIGNS[mark.kind] : clockText(millis)));
  made.title = phrases(
    dayText(day, { dateStyle: "long" }),
    words.dayMarks[mark.kind],
    millis !== undefined && secondsText(words, millis),
    mark.kind === "unfinished" ? words.resume : words.activities.replay,
  );
  made.setAttribute("aria-label", made.title);
  return html("td", attributes, made);
}

function monthRows(words: WithResultWords, days: CalendarDays, first: number): HTMLElement[] {
  // The week begins on Sunday in all three languages.
  const sunday = first - startOf(first).getUTCDay();
  const week = (index: number): number[] =>
    Array.from({ length: WEEK }, (_, weekday) => sunday + index * WEEK + weekday);
  const heads = week(0).map((day) => html("th", {}, dayText(day, { weekday: "short" })));
  const weeks = Math.ceil((firstOfMonth(first, 1) - sunday) / WEEK);
  const rows = Array.from({ length: weeks }, (_, index) =>
    week(index).map((day) => (firstOfMonth(day) === first ? cell(words, days, day) : html("td"))),
  );
  return [heads, ...rows].map((cells) => html("tr", {}, ...cells));
}

function legend(words: WithResultWords): HTMLElement {
  const kinds = Object.keys(SIGNS) as DayMark["kind"][];
  const keys = kinds.map((kind) =>
    html("span", {}, html("b", { class: `mark-${kind}` }, SIGNS[kind]), words.dayMarks[kind]),
  );
  return html("p", { class: "legend", "aria-hidden": "true" }, ...keys);
}

export function calendar(words: WithResultWords, days: CalendarDays): HTMLElement {
  const latest = firstOfMonth(days.today);
  const earliest = Math.min(firstOfMonth(days.days[0]?.day ?? latest), latest);
  let month = latest;
  const title = html("h3", { id: "month", "aria-live": "polite" });
  const table = html("table", { "aria-labelledby": "month" });
  const back = iconButton("previous", words.previousMonth, () => turn(-1));
  const on = iconButton("next", words.nextMonth, () => turn(1));

  function turn(months: number): void {
    month = Math.min(Math.max(firstOfMonth(month, months), earliest), latest);
    title.textContent = dayText(month, { year: "numeric", month: "long" });
    setChildren(table, ...monthRows(words, days, month));
    setAvailable(back, month > earliest);
    setAvailable(on, month < latest);
  }

  turn(0);
  const head = html("div", { class: "month" }, back, title, on);
  return html("section", { class: "calendar" }, head, table, legend(words));
}
