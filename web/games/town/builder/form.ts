// What the fields of Town's builder mean. Which records can be shown is the game's to say.

import type { GameForm } from "../../../builder/builder.ts";
import { fieldOf, filledFields } from "../../../builder/fields.ts";
import { linkedGame } from "../../../shell/urls.ts";
import type { TownState } from "../public.ts";

const COMMON = ["theme", "lang", "start"];

export function createTownForm(form: HTMLFormElement): GameForm<TownState> {
  return {
    read() {
      const common = filledFields(form, COMMON);
      if (fieldOf(form, "source") === "record") {
        const text = fieldOf(form, "game");
        const problem = text ? undefined : "Paste a game or its link. The game’s Share gives both.";
        return { options: { ...common, game: linkedGame(text) ?? text }, problem };
      }
      const table = filledFields(form, ["players", "bots", "level", "seed"]);
      const hasTooMany = Number(table.bots) >= Number(table.players);
      const problem = hasTooMany
        ? "Leave a seat for the reader: choose fewer computers."
        : undefined;
      return { options: { ...table, ...common }, problem };
    },
    problemIn: ({ error, warning }) => error ?? warning,
  };
}
