// The Trends tab: four charts and the best times, for the games that the player picks.

import type { Selection, Style, Trends } from "bridge/mines-results";
import { html, setChildren } from "../../../shell/dom.ts";
import { labelled, select } from "../../../shell/ui/controls.ts";
import type { Page } from "../page.ts";
import { categoryText } from "../words/category.ts";
import { secondsText } from "../words/format.ts";
import { type WithResultWords, withResultWords } from "../words/results/words.ts";
import { bestTimesList } from "./best-times.ts";
import { chartCard, type Measure } from "./chart.ts";
import type { History } from "./history.ts";

const SPANS = { hundred: 100, thousand: 1000, all: undefined };
type Span = keyof typeof SPANS;
type Charted = Exclude<keyof Trends, "bestTimes">;

function measuresOf(words: WithResultWords): Record<Charted, Measure> {
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  const hundredths = (value: number): string => value.toFixed(2);
  return {
    time: {
      name: words.time,
      text: (millis) => secondsText(words, millis),
      tickText: (millis) => words.seconds(String(millis / 1000)),
      better: -1,
    },
    bv3PerSecond: { name: "3BV/s", text: hundredths, tickText: hundredths, better: 1 },
    efficiency: { name: words.efficiency, text: percent, tickText: percent, better: 1 },
    winRate: { name: words.winRate, text: percent, tickText: percent, better: 1, isRate: true },
  };
}

function cardsOf(words: WithResultWords, trends: Trends): HTMLElement {
  const cards = Object.entries(measuresOf(words)).flatMap(([name, measure]) => {
    const chart = trends[name as Charted];
    return chart ? chartCard(words, measure, chart) : [];
  });
  const lack = trends.winRate ? words.noTimedWins : words.noSuchGames;
  const notice = !trends.time && html("p", { class: "notice" }, lack);
  return html("div", { class: "tiles" }, ...cards, notice);
}

export function trendsView(page: Page, history: History): HTMLElement {
  const words = withResultWords(page.words);
  const categories = history.games.categories();
  const [category] = categories;
  if (category === undefined) return html("p", { class: "notice" }, words.noTrends);
  let selection: Selection = { category, style: "all", latest: SPANS.hundred };
  const shown = html("div", { class: "parts" });

  function show(change: Partial<Selection>): void {
    selection = { ...selection, ...change };
    const trends = history.games.trends(selection);
    setChildren(
      shown,
      cardsOf(words, trends),
      trends.time && html("p", { class: "footnote" }, words.chartsNote),
      bestTimesList(words, history, trends.bestTimes),
    );
  }

  const boards = select(
    categories,
    (option) => categoryText(words, option),
    category,
    (chosen) => show({ category: chosen }),
  );
  const styles = select(
    Object.keys(words.styles) as Style[],
    (option) => words.styles[option],
    selection.style,
    (style) => show({ style }),
  );
  const spans = select(
    Object.keys(SPANS) as Span[],
    (option) => words.spans[option],
    "hundred",
    (span) => show({ latest: SPANS[span] }),
  );
  show({});
  const filters = html(
    "div",
    { class: "filters" },
    labelled(words.board, boards),
    labelled(words.style, styles),
    labelled(words.span, spans),
  );
  return html("div", { class: "parts" }, filters, shown);
}
