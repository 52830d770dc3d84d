// What the dock and the screen reader say that there is to do.

import type { Report, Task } from "bridge/town";
import { sentences } from "../../../shell/words/format.ts";
import type { Page } from "../page.ts";
import { awaitedSeats, nameOf } from "../seats.ts";
import { refusalText } from "./errors.ts";
import { cardsText } from "./log.ts";
import { outcomeText } from "./standing.ts";

export interface Prompt {
  headline: string;
  /** The one that is being looked at. */
  card?: { name: string; text: string };
  note?: string;
  isWarning: boolean;
}

type Choice = Task & { kind: "choose" };

function choiceText({ words, cards }: Page, report: Report, task: Choice): string {
  const { need, place, target, price = 0, raised } = task;
  const given = task.given.length;
  const { asks } = words;
  const player = report.table.players[report.viewer ?? 0];
  switch (need.kind) {
    case "send": {
      if (place) return asks.sendTo(cards.name(place));
      if (report.you !== undefined) return asks.send;
      return asks.sendBy(nameOf(words, report, report.viewer ?? 0));
    }
    case "build":
      return target ? asks.payFor(cards.name(target), price, given) : asks.build;
    case "discard":
      return asks.discard(price, given);
    case "pick":
      return asks.pick;
    case "sell":
      return asks.sell(need.amount, raised);
    case "cut":
      return asks.cut(player?.handLimit ?? 0, price, given);
    case "wages":
      return asks.wages(need.amount);
  }
}

function waitText({ words }: Page, report: Report): string {
  const seats = awaitedSeats(report);
  const due = report.table.players[seats[0] ?? 0]?.due;
  const names = words.list(seats.map((seat) => nameOf(words, report, seat)));
  if (report.room?.hasStarted === false) return words.notStarted;
  return words.waitingFor(names, words.dues[seats.length === 1 && due ? due.kind : "wages"]);
}

function headlineOf(page: Page, report: Report): string {
  const { words } = page;
  const { task } = report;
  switch (task.kind) {
    case "choose":
      return sentences(task.isHint ? words.suggestion : undefined, choiceText(page, report, task));
    case "wait":
      return waitText(page, report);
    case "handOver":
      return words.handOver(nameOf(words, report, task.seat));
    case "review":
      if (task.stop === task.last) return outcomeText(page, report);
      return words.reviewing(task.stop, task.last, nameOf(words, report, report.viewer ?? 0));
    default:
      return words[task.kind];
  }
}

/** What is not plain from the headline. */
function noteOf(page: Page, { task, focus, table, viewer }: Report): string | undefined {
  const { words, cards } = page;
  if (task.kind === "review") return task.stop === task.last ? words.stepBack : undefined;
  if (task.kind !== "choose") return undefined;
  const { need } = task;
  const { cash = 0, bill = 0 } = table.players[viewer ?? 0] ?? {};
  if (task.given.length > 0) return words.giving(cardsText(page, task.given));
  if (need.kind === "sell" && !focus) return words.selling;
  if (need.kind === "wages" && !focus) {
    const unpaid = bill - cash;
    if (unpaid <= 0) return words.cashAfterWages(-unpaid);
    return words.cannotPay(unpaid, unpaid * cards.pointsPerUnpaidCoin);
  }
  if (need.kind !== "send" || !focus) return undefined;
  if (focus.spot.zone === "town" && focus.spot.seat !== viewer) return words.notYours;
  return focus.spot.zone === "hand" && focus.card !== "goods" ? words.needsBuilder : undefined;
}

export function promptOf(page: Page, report: Report): Prompt {
  const { cards, words } = page;
  const { task, focus } = report;
  const refusal = focus?.refusal ?? (task.kind === "choose" ? task.refusal : undefined);
  const prompt: Prompt = {
    headline: headlineOf(page, report),
    note: refusal ? refusalText(page, refusal) : noteOf(page, report),
    isWarning: refusal !== undefined,
  };
  if (!focus) return prompt;
  const { card, spot } = focus;
  // A card in the dock has these printed on it.
  const isInTown = spot.zone === "town" && !(task.kind === "choose" && task.need.kind === "sell");
  const facts = isInTown ? cards.facts(card) : undefined;
  const text = card === "hidden" ? words.faceDown : sentences(cards.effect(card), facts);
  return { ...prompt, card: { name: cards.name(card), text } };
}
