// The game as other scripts meet it: `window.isomines`, and the host page's calls and events.

import type { Piece } from "bridge/town";
import type { Hosted } from "../../shell/host.ts";
import { openInput } from "./opening.ts";
import type { Page, Show } from "./page.ts";
import type { TownEventDetails, TownState } from "./public.ts";
import { awaitedSeats, nameOf } from "./seats.ts";
import { denialText, recordErrorText } from "./words/errors.ts";

export interface Scripting {
  api: { state(): TownState; choices(): string[]; play(text: string): TownState };
  hosted: Hosted;
  tellHost: Show;
}

function idsOf(pieces: Piece[]): string[] {
  return pieces.flatMap(({ card, count }) => Array<string>(count).fill(card));
}

export function createScripting(page: Page): Scripting {
  const { rust, run, host, words } = page;
  let [warning] = page.address.badParameters.map(words.badParameter);

  function state(): TownState {
    const report = page.latest();
    const { table, viewer, broken, ending } = report;
    return {
      status: ending ? "finished" : "playing",
      round: table.round,
      phase: table.phase,
      wage: table.wages[table.round - 1] ?? 0,
      household: table.household,
      awaited: awaitedSeats(report),
      players: table.players.map((player, seat) => ({
        name: nameOf(words, { names: report.names }, seat),
        computer: player.isComputer,
        cash: player.cash,
        cards: player.cards,
        workers: player.workers,
        available: player.available,
        tokens: player.tokens,
        unpaid: player.unpaid,
        buildings: idsOf(player.buildings),
      })),
      workplaces: idsOf(table.public),
      ...(viewer !== undefined && { seat: viewer }),
      hand: idsOf(table.hand),
      revealed: idsOf(table.revealed),
      ...(ending && { winners: ending.winners, results: ending.scores }),
      ...(broken && { error: recordErrorText(page, broken) }),
      ...(warning && { warning }),
    };
  }

  function play(text: string): TownState {
    const denial = run(() => rust.play(String(text)));
    if (denial) throw new Error(denialText(page, denial));
    return state();
  }

  function emit<Name extends keyof TownEventDetails>(
    name: Name,
    detail: TownEventDetails[Name],
  ): void {
    host.tell({ type: "event", name, detail });
  }

  const tellHost: Show = ({ news, you, ending }) => {
    for (const item of news) {
      if (item.kind === "badParameter") warning ??= words.badParameter(item.parameter);
      if (item.kind === "moved" && host.isPresent) emit("move", { ...state(), by: item.seat });
      if (item.kind !== "ended") continue;
      emit("ended", state());
      if (you !== undefined) emit(ending?.winners.includes(you) ? "won" : "lost", state());
    }
  };

  return {
    api: { state, choices: rust.choices, play },
    hosted: {
      state,
      newGame: () => page.command("newGame"),
      load: (text) => openInput(page, text),
    },
    tellHost,
  };
}
