// The school's front page: the ways to practise, the course, and the player's patterns.

import type { LessonReport, Overview, PatternReport, Track } from "bridge/mines-school";
import { type Child, html, setChildren, svg } from "../../../shell/dom.ts";
import { button, setAvailable } from "../../../shell/ui/controls.ts";
import { showTabbedDialog } from "../../../shell/ui/tabbed-dialog.ts";
import { phrases } from "../../../shell/words/format.ts";
import type { Page } from "../page.ts";
import { pictureOf } from "./pictures.ts";
import { fromNow } from "./when.ts";
import type { SchoolWords } from "./words/en.ts";

type Begin = (track: Track) => void;
type Tab = keyof SchoolWords["tabs"];

function row(
  picture: Child,
  name: string,
  detail: Child,
  end: Child,
  onClick: () => void,
): HTMLElement {
  const made = button(picture, onClick, "school-row");
  made.append(html("span", {}, html("b", {}, name), " ", detail && html("small", {}, detail)));
  if (end) made.append(end);
  return made;
}

function figure(value: number | string, label: string): HTMLElement {
  return html(
    "span",
    { class: "figure" },
    " ",
    html("b", {}, String(value)),
    " ",
    html("small", {}, label),
  );
}

function drillsDetail(words: SchoolWords, { drillsDue, nextDue, drillsLearned }: Overview): string {
  if (drillsDue > 0) return words.drillsAbout;
  if (nextDue !== undefined) return words.nextDrill(fromNow(nextDue));
  return drillsLearned > 0 ? words.allLearned : words.noDrills;
}

function today(
  words: SchoolWords,
  overview: Overview,
  begin: Begin,
  showCourse: () => void,
): Child[] {
  const { lessons, nextLesson, drillsDue, rating, bestRush, patterns } = overview;
  const lessonsDone = lessons.filter(({ done, total }) => done === total).length;
  const course = row(
    false,
    words.tabs.course,
    nextLesson ? words.upNext(words.topics[nextLesson].name) : words.courseDone,
    figure(`${lessonsDone}/${lessons.length}`, words.figures.done),
    () => (nextLesson ? begin({ lesson: nextLesson }) : showCourse()),
  );
  const drills = row(
    false,
    words.drills,
    drillsDetail(words, overview),
    figure(drillsDue, words.figures.due),
    () => {
      if (drillsDue > 0) begin("drills");
    },
  );
  setAvailable(drills, drillsDue > 0);
  const puzzles = row(
    false,
    words.puzzles,
    words.puzzlesAbout,
    figure(rating, words.figures.rating),
    () => begin("puzzles"),
  );
  const rush = row(false, words.rush, words.rushAbout, figure(bestRush, words.figures.best), () =>
    begin("rush"),
  );
  (drillsDue > 0 ? drills : nextLesson ? course : puzzles).classList.add("primary");
  const weakest = patterns.find(({ standing }) => standing === "weak");
  return [course, drills, puzzles, rush, weakest && patternRow(words, weakest, begin)];
}

function lessonRow(
  words: SchoolWords,
  { topic, done, total }: LessonReport,
  begin: Begin,
): HTMLElement {
  const { name, gist } = words.topics[topic];
  const tally =
    done === total ? html("b", { class: "strong" }, `✓ ${words.done}`) : `${done}/${total}`;
  const end = html("span", { class: "tag" }, " ", tally);
  return row(pictureOf(topic), name, gist, end, () => begin({ lesson: topic }));
}

function bar(share: number): SVGElement {
  const line = (length: number): SVGElement => svg("path", { d: `M3 3h${length}` });
  return svg(
    "svg",
    { class: "bar", viewBox: "0 0 56 6", "aria-hidden": "true" },
    line(50),
    line(50 * share),
  );
}

function patternRow(words: SchoolWords, pattern: PatternReport, begin: Begin): HTMLElement {
  const { topic, standing, clean, tries, slips } = pattern;
  const detail = phrases(tries > 0 && words.cleanOf(clean, tries), slips > 0 && words.slips(slips));
  const end = html(
    "span",
    { class: `tag ${standing}` },
    " ",
    html("b", {}, words.standings[standing]),
    standing !== "untried" && bar(clean / (tries + slips)),
  );
  return row(pictureOf(topic), words.topics[topic].name, detail, end, () =>
    begin({ practice: topic }),
  );
}

export function showHall(
  page: Page,
  words: SchoolWords,
  overview: Overview,
  begin: Begin,
  first: Tab = "today",
): void {
  const pane = html("div", { class: "stack" });
  const panes: Record<Tab, () => Child[]> = {
    today: () =>
      today(words, overview, begin, () => showHall(page, words, overview, begin, "course")),
    course: () => overview.lessons.map((lesson) => lessonRow(words, lesson, begin)),
    patterns: () => [
      html("p", { class: "lead" }, words.patternsAbout),
      ...overview.patterns.map((pattern) => patternRow(words, pattern, begin)),
    ],
  };
  const show = (tab: Tab): void => setChildren(pane, ...panes[tab]());
  const tabs = { names: words.tabs, first, show };
  showTabbedDialog(page.words, page.words.school, pane, tabs).classList.add("hall");
}
