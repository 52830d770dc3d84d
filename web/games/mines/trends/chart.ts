// One measure's card: its latest average, and a chart that a pointer or the arrow keys can read.

import type { Chart, Point } from "bridge/mines-results";
import { html, svg } from "../../../shell/dom.ts";
import { phrases } from "../../../shell/words/format.ts";
import type { ResultWords } from "../words/results/en.ts";
import { dateText } from "./days.ts";

export interface Measure {
  name: string;
  text(value: number): string;
  tickText(value: number): string;
  /** The sign of a change for the better. */
  better: 1 | -1;
  /** A share of games, where a single game is all or nothing, and so gets no dot. */
  isRate?: boolean;
}

/** Places in the plot, in percent from its top left. */
interface Places {
  x(index: number): number;
  y(value: number): number;
}

function placesOf({ points, ticks }: Chart): Places {
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  return {
    x: (index) => (points.length > 1 ? (100 * index) / (points.length - 1) : 50),
    y: (value) => 100 * Math.min(Math.max((high - value) / (high - low), 0), 1),
  };
}

function drawing({ points, ticks }: Chart, { x, y }: Places, { isRate }: Measure): SVGElement {
  const line = points.map(({ average }, index) => `${x(index)} ${y(average)}`).join("L");
  const dots = points.map(({ value }, index) => `M${x(index)} ${y(value)}h.001`).join("");
  return svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "rules", d: ticks.map((tick) => `M0 ${y(tick)}H100`).join("") }),
    isRate
      ? svg("path", { class: "under", d: `M${line}V100H${x(0)}Z` })
      : svg("path", { class: points.length > 30 ? "dots many" : "dots", d: dots }),
    svg("path", { class: "average", d: `M${line}h.001` }),
  );
}

function pointText(words: ResultWords, measure: Measure, point: Point): string {
  const value = measure.text(point.value);
  return phrases(
    dateText(point.playedAt),
    !measure.isRate && (point.games > 1 ? words.meanOf(value, point.games) : value),
    words.moving(measure.text(point.average)),
  );
}

function headline(words: ResultWords, measure: Measure, { recent }: Chart): HTMLElement {
  const { games, mean, change = 0 } = recent;
  const amount = measure.text(Math.abs(change));
  const isBetter = change * measure.better > 0;
  return html(
    "p",
    { class: "headline" },
    html("b", {}, measure.text(mean)),
    " ",
    html("small", {}, measure.isRate ? words.lastGames(games) : words.lastWins(games)),
    " ",
    amount !== measure.text(0) &&
      html(
        "span",
        { class: isBetter ? "change better" : "change", title: words.since(games) },
        `${change > 0 ? "+" : "−"}${amount}`,
        html("span", { class: "unseen" }, ` ${words.since(games)}`),
      ),
  );
}

/** An unseen slider over the plot gives it the keys, and a screen reader one point at a time. */
function plot(words: ResultWords, measure: Measure, chart: Chart): HTMLElement {
  const { points, ticks } = chart;
  const places = placesOf(chart);
  const last = points.length - 1;
  const slider = html("input", { type: "range", max: last, "aria-label": measure.name });
  const marker = html("div", { class: "marker" });
  const area = html("div", { class: "area" }, drawing(chart, places, measure), marker, slider);
  const reading = html("p", { class: "reading", "aria-hidden": "true" });

  function read(index: number): void {
    const point = points[index];
    if (!point) return;
    slider.valueAsNumber = index;
    reading.textContent = pointText(words, measure, point);
    slider.setAttribute("aria-valuetext", reading.textContent);
    marker.style.left = `${places.x(index)}%`;
    marker.style.setProperty("--y", `${places.y(measure.isRate ? point.average : point.value)}%`);
  }

  function readUnder({ clientX }: PointerEvent): void {
    const { left, width } = area.getBoundingClientRect();
    read(Math.round((last * (clientX - left)) / width));
  }

  slider.addEventListener("input", () => read(slider.valueAsNumber));
  area.addEventListener("pointermove", readUnder);
  area.addEventListener("pointerdown", readUnder);
  // A finger does not hover, so its reading stays by the focus.
  area.addEventListener("click", () => slider.focus({ preventScroll: true }));
  read(last);

  const labels = ticks.map((tick) => html("span", {}, measure.tickText(tick)));
  const ends = points.filter((_, index) => index === 0 || index === last);
  const dates = ends.map(({ playedAt }) => html("span", {}, dateText(playedAt)));
  return html(
    "div",
    { class: "plot" },
    html("div", { class: "ticks", "aria-hidden": "true" }, ...labels),
    area,
    html("p", { class: "dates", "aria-hidden": "true" }, ...dates),
    reading,
  );
}

export function chartCard(words: ResultWords, measure: Measure, chart: Chart): HTMLElement {
  const overall = measure.isRate ? words.overGames : words.overWins;
  return html(
    "section",
    { class: "tile trend" },
    html(
      "div",
      { class: "title" },
      html("h3", {}, measure.name),
      html("small", {}, overall(measure.text(chart.mean), chart.games)),
    ),
    headline(words, measure, chart),
    plot(words, measure, chart),
  );
}
