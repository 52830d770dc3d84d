// A card's name, sentence, icons and face, all made from its row in the rules.

import type { Card, Perk, Row, Rulebook, Step } from "bridge/town";
import { type Child, html, svg } from "../../shell/dom.ts";
import { pageLanguage } from "../../shell/words/page-language.ts";
import { drawBuilding } from "./art/buildings.ts";
import { drawIsland } from "./art/ground.ts";
import { symbol } from "./art/symbols.ts";
import { effectText } from "./words/effects.ts";
import type { Words } from "./words/en.ts";

export interface Cards extends Rulebook {
  row(card: Card): Row;
  name(card: Card): string;
  /** What it does. */
  effect(card: Card): string;
  /** Its suit, cost and worth. Empty for what is no building. */
  facts(card: Card): string;
  icons(card: Card): HTMLElement;
  /** On a plot of its own. */
  picture(card: Card): SVGElement;
  /** All that is printed on the card. */
  face(card: Card): HTMLElement;
}

function stepIcons(step: Step): Child[] {
  switch (step.kind) {
    case "draw":
      return [`+${step.amount}`, symbol("card")];
    case "discard":
      return [`−${step.amount}`, symbol("hand")];
    case "goods":
      return [`+${step.amount}`, symbol("goods")];
    case "earn":
      return [`+${step.amount}`, symbol("coin")];
    case "build":
      return [symbol("hammer"), step.amount > 0 && `−${step.amount}`];
    case "hire":
      return [`+${step.amount}`, symbol("worker")];
    case "train":
      return [symbol("hourglass"), symbol("worker")];
    case "reveal":
      return [symbol("eye"), String(step.amount)];
    case "reserve":
      return [symbol("hourglass"), String(step.amount), symbol("goods")];
    case "token":
      return [`+${step.amount}`, symbol("star")];
    case "lead":
      return [symbol("flag")];
  }
}

function perkIcons({ kind, amount }: Perk): Child[] {
  if (kind === "handLimit") return [symbol("hand"), "↑"];
  if (kind === "workerLimit") return [symbol("worker"), "↑"];
  const [points, counted] = amount;
  const each = { buildings: "house", workers: "worker", tokens: "star" } as const;
  const mark =
    counted === "buildings" || counted === "workers" || counted === "tokens"
      ? symbol(each[counted])
      : html("i", { class: "suit-mark", "data-suit": counted });
  return [`${points}×`, mark];
}

export function createCards(rulebook: Rulebook, words: Words, language = pageLanguage()): Cards {
  const rows = new Map(rulebook.rows.map((row) => [row.id, row]));
  const row = (card: Card): Row => rows.get(card) as Row;
  const effect = (card: Card): string => effectText(words, row(card), rulebook.pointsPerToken);

  function name(card: Card): string {
    const [en, ko, ja] = row(card).names;
    return { en, ko, ja }[language];
  }

  function facts(card: Card): string {
    const { suit, cost, worth, copies } = row(card);
    return copies > 0 ? words.facts(words.suits[suit], cost, worth) : "";
  }

  function icons(card: Card): HTMLElement {
    const { steps, perks } = row(card);
    const groups = [...steps.map(stepIcons), ...perks.map(perkIcons)];
    return html("span", { class: "icons" }, ...groups.map((group) => html("span", {}, ...group)));
  }

  function picture(card: Card): SVGElement {
    const attributes = { class: "picture", viewBox: "-50 -52 100 93", "aria-hidden": "true" };
    return svg("svg", attributes, drawIsland(1, 1), drawBuilding(card, row(card).suit));
  }

  function face(card: Card): HTMLElement {
    if (card === "hidden") return html("span", { class: "face back" });
    const { suit, cost, worth, copies } = row(card);
    return html(
      "span",
      { class: "face", "data-suit": suit },
      copies > 0 && html("b", { class: "cost" }, String(cost)),
      copies > 0 && html("b", { class: "worth" }, symbol("laurel"), String(worth)),
      picture(card),
      copies > 0 && html("span", { class: "suit" }, words.suits[suit]),
      html("b", { class: "name" }, name(card)),
      icons(card),
      html("span", { class: "sentence" }, effect(card)),
    );
  }

  return { ...rulebook, row, name, effect, facts, icons, picture, face };
}
