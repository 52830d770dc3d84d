// What a screen reader hears of the others.

import type { Report } from "bridge/mines";
import { html } from "../../../shell/dom.ts";
import { hasKind } from "../../../shell/tagged.ts";
import { sentences } from "../../../shell/words/format.ts";
import { placeText } from "../words/format.ts";
import { captionOf, hasEnded, noteOf, outcomeOf, type Situation } from "./situation.ts";

/** Seven others can move faster than anyone can listen, so only some of their moves are told. */
const QUIET_MILLIS = 3000;

export interface Narrator {
  /** A voice of its own, so that the others never cut the player's own words short. */
  element: HTMLElement;
  tell(situation: Situation, report: Report): void;
}

function moveText({ pageWords, room, names }: Situation, { news }: Report): string | undefined {
  const move = news.findLast((item) => item.kind === "moved");
  if (!move?.tile || room.mover === undefined || room.mover === room.own) return undefined;
  const { appearance, at } = move.tile;
  const isOpening = move.opened > 0 || appearance.kind === "number";
  const deed = isOpening
    ? pageWords.opened(move.opened)
    : `${pageWords.appearances[appearance.kind]},`;
  return `${names[room.mover]}: ${deed} ${placeText(pageWords, at)}.`;
}

export function createNarrator(): Narrator {
  const element = html("div", { class: "unseen", role: "status" });
  let ended: boolean[] = [];
  let spokeAt = -QUIET_MILLIS;

  function tell(situation: Situation, report: Report): void {
    const { room, game } = situation;
    const before = ended;
    ended = room.standings.map(hasEnded);
    const isNew = (seat: number): boolean => ended[seat] === true && before[seat] === false;
    const seats = room.contest === "race" ? [...ended.keys()] : [room.shown];
    const endings = seats.filter(isNew).map((seat) => outcomeOf(situation, seat));
    if (isNew(room.shown)) endings.push(noteOf(situation));
    const hasBegun = hasKind(report.news, "began") && game.activity === "room" && ended.length > 0;
    const isQuiet = performance.now() - spokeAt > QUIET_MILLIS;
    const text =
      sentences(...endings) ||
      (hasBegun && !hasEnded(game) && captionOf(situation)) ||
      (isQuiet && moveText(situation, report));
    if (!text) return;
    if (!hasBegun) spokeAt = performance.now();
    element.replaceChildren(html("p", {}, text));
  }

  return { element, tell };
}
