// What the fields of chess's builder mean. Which texts can be shown is the game's to say.

import type { GameForm } from "../../../builder/builder.ts";
import { fieldOf, filledFields } from "../../../builder/fields.ts";
import type { ChessState } from "../public.ts";

const NEEDS_GAME: Record<string, string> = {
  puzzle: "Paste a PGN whose moves are the solution, or the FEN of a mate in three or less.",
  figure: "Paste a FEN for a diagram, or a PGN for a game to step through.",
};

export function createChessForm(form: HTMLFormElement): GameForm<ChessState> {
  return {
    read() {
      const kind = fieldOf(form, "kind");
      const game = fieldOf(form, "game");
      const opponent = kind ? "none" : fieldOf(form, "opponent");
      const names = ["kind"];
      if (!kind) names.push("opponent");
      if (opponent === "" || opponent === "computer") names.push("level");
      if (opponent !== "none") names.push("clock");
      names.push(...(game ? ["move", "marks"] : ["variant"]));
      names.push("side", "theme", "lang", "start", "caption", "game");
      // Dimmed, not hidden, so that nothing moves while a game is typed.
      for (const control of form.querySelectorAll<HTMLInputElement>("[data-optional]")) {
        control.disabled = !names.includes(control.name);
      }
      return { options: filledFields(form, names), problem: game ? undefined : NEEDS_GAME[kind] };
    },
    problemIn: ({ error, warning }) => error ?? warning,
  };
}
