// What the fields of territory's builder mean. Which texts can be shown is the game's to say.

import type { GameForm } from "../../../builder/builder.ts";
import { fieldOf, filledFields } from "../../../builder/fields.ts";
import { linkedGame } from "../../../shell/urls.ts";
import type { TerritoryState } from "../public.ts";

const COMMON = ["pace", "view", "geometry", "theme", "lang", "start"];

export function createTerritoryForm(form: HTMLFormElement): GameForm<TerritoryState> {
  return {
    read() {
      const source = fieldOf(form, "source");
      const common = filledFields(form, COMMON);
      if (source === "daily") return { options: { daily: "1", ...common } };
      if (source === "run") {
        const link = fieldOf(form, "run");
        const problem = link ? undefined : "Paste a link to a run. The game’s Share gives one.";
        return { options: { ...common, game: linkedGame(link) ?? link }, problem };
      }
      const options = { ...filledFields(form, ["stage", "seed"]), ...common };
      if (source === "stage") return { options };
      const game = fieldOf(form, "game");
      const problem = game ? undefined : "Type rows of # for land and . for water.";
      return { options: { ...options, game }, problem };
    },
    problemIn: ({ error, warning }) => error ?? warning,
  };
}
