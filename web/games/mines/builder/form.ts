// What the fields of the minesweeper's builder mean. Which boards can be played is the game's to say.

import type { GameForm } from "../../../builder/builder.ts";
import { controlOf, fieldOf, filledFields } from "../../../builder/fields.ts";
import type { Reading } from "../../../builder/preview.ts";
import type { Options } from "../../../embed/fence.ts";
import { byId } from "../../../shell/dom.ts";
import { linkedGame } from "../../../shell/urls.ts";
import { ANNOTATION_NAMES } from "../picture/annotations.ts";
import type { GameState } from "../public.ts";
import { createDrawing } from "./drawing.ts";
import { type Inspector, listenToPasting, showComment } from "./pasting.ts";

/** Each tile of a drawing is a button. */
const LARGEST_DRAWN_SIDE = 50;
const LABELS = { columns: "Columns", rows: "Rows", mines: "Mines" };
type Count = keyof typeof LABELS;

const PROBLEMS = {
  notACount: (name: Count) => `${LABELS[name]} must be a whole number, 1 or more.`,
  tooLarge: `A drawing can have up to ${LARGEST_DRAWN_SIDE} columns and rows. For more, choose Custom size, or type the rows into your post.`,
  daily: "A daily board comes only in the four levels. Choose one of those, or another mode.",
  noClues: "Paint some mines, then open some tiles beside them. Their numbers are the clues.",
  noMines: "Open tiles count the mines beside them, so paint some mines too.",
  nothingPasted: "Paste a board, a position or a replay, in any format, or a link to one.",
  over: "Every safe tile is open already, so there is nothing to play. Turn some back to turf.",
  shape: (cause: string) => `${cause} Change the board, or paint the mines yourself.`,
};

/** Until `inspector` gives one, open tiles show no numbers, and the preview alone judges. */
export function createMinesForm(
  form: HTMLFormElement,
  inspector: () => Inspector | undefined,
): GameForm<GameState> {
  const drawing = createDrawing(form);
  listenToPasting(form, inspector);
  const openingOf = (options: Options) => inspector()?.openingOf((name) => options[name]);
  const field = (name: string): string => fieldOf(form, name);
  const filled = (...names: string[]): Options => filledFields(form, names);
  /** A number field also takes `7.0` and `1e1`, which the game does not. */
  const count = (name: Count): number => Number(field(name));
  /** A drawing with no mines, for which each game gets new ones. */
  let isShape = false;

  function problemWithCounts(...names: Count[]): string | undefined {
    const bad = names.find((name) => !Number.isInteger(count(name)) || count(name) < 1);
    return bad && PROBLEMS.notACount(bad);
  }

  function problemWithDealing(): string | undefined {
    return field("mode") === "daily" ? PROBLEMS.daily : problemWithCounts("mines");
  }

  /** The one list has the modes, the depths of logic and the daily board. */
  function dealing(): Options {
    const choice = field("mode");
    if (choice === "daily") return { daily: "1" };
    return ["easy", "medium", "hard"].includes(choice) ? { logic: choice } : filled("mode");
  }

  function readLevel(): Reading {
    return { options: { ...filled("level"), ...dealing() } };
  }

  function readCustom(): Reading {
    const counts = Object.keys(LABELS).map((name) => [name, String(count(name as Count))]);
    return {
      options: { ...Object.fromEntries(counts), ...dealing() },
      problem: problemWithCounts("columns", "rows") ?? problemWithDealing(),
    };
  }

  function problemWithDrawnSize(): string | undefined {
    const isTooLarge = Math.max(count("columns"), count("rows")) > LARGEST_DRAWN_SIDE;
    return problemWithCounts("columns", "rows") ?? (isTooLarge ? PROBLEMS.tooLarge : undefined);
  }

  function lesson(): Options {
    return filled(...ANNOTATION_NAMES, ...(field("kind") === "puzzle" ? ["explanation"] : []));
  }

  function readPasted(): Reading {
    const game = linkedGame(field("game")) ?? field("game");
    const opening = game ? openingOf({ kind: "figure", game, ...filled("move") }) : undefined;
    const seen = opening && !opening.fault ? opening.rows : [];
    const isSmall = Math.max(seen.length, seen[0]?.length ?? 0) <= LARGEST_DRAWN_SIDE;
    const tiles = seen.map((row) => row.replace(/\d/g, "o").replace("X", "*"));
    drawing.show(isSmall ? tiles : [], seen);
    showComment(form, inspector());
    const move = opening?.moveCount ? filled("move") : {};
    return {
      options: { ...filled("kind"), ...move, ...lesson(), game },
      problem: game ? undefined : PROBLEMS.nothingPasted,
    };
  }

  function readDrawing(): Reading {
    const sizeProblem = problemWithDrawnSize();
    if (!sizeProblem) drawing.resize(count("columns"), count("rows"));
    const rows = drawing.rows().join("\n");
    const opening = openingOf({ kind: "figure", game: rows });
    drawing.show(drawing.rows(), opening?.fault ? undefined : opening?.rows);
    const hasMines = /[*F]/.test(rows);
    byId("shape-note").classList.toggle("unsaid", hasMines);
    const hasOpen = rows.includes("o");
    const isGame = field("kind") === "";
    isShape = isGame && !hasMines;

    if (isShape) {
      return {
        options: { ...dealing(), ...lesson(), game: `mines: ${count("mines")}\n${rows}` },
        problem: sizeProblem ?? (hasOpen ? PROBLEMS.noMines : problemWithDealing()),
      };
    }
    const lacksClues = !isGame && !(hasMines && hasOpen);
    return {
      options: { ...filled("kind"), ...lesson(), game: rows },
      problem: sizeProblem ?? (lacksClues ? PROBLEMS.noClues : undefined),
    };
  }

  function read(): Reading {
    const level = field("level");
    const readers: Record<string, () => Reading> = {
      custom: readCustom,
      drawn: readDrawing,
      pasted: readPasted,
    };
    isShape = false;
    const reading = (readers[level] ?? readLevel)();
    // Disabled, not hidden: the grid must not move while it is painted.
    for (const name of ["mines", "mode"]) {
      controlOf(form, name).disabled = (level === "drawn" && !isShape) || level === "pasted";
    }
    byId<HTMLOptionElement>("daily").disabled = level in readers;
    controlOf(form, "explanation").disabled = field("kind") !== "puzzle";

    const options = { ...reading.options, ...filled("caption", "view", "theme", "lang", "start") };
    if (reading.problem) return { options, problem: reading.problem };
    const { faults = [], picture } = inspector()?.inspect((name) => options[name], "en") ?? {};
    const [fault] = faults;
    const where = level === "pasted" && (fault?.line ?? 1) > 1 ? `Line ${fault?.line}: ` : "";
    return { options, problem: fault && where + advised(fault.message), isStill: picture?.isStill };
  }

  function advised(cause: string): string {
    return isShape ? PROBLEMS.shape(cause) : cause;
  }

  function problemIn({ error, warning, status }: GameState): string | undefined {
    // The author has typed no lines.
    const cause = (error ?? warning)?.replace(/^Line \d+: /, "");
    if (cause) return advised(cause);
    return status === "won" && field("kind") === "" && field("level") === "drawn"
      ? PROBLEMS.over
      : undefined;
  }

  return { read, problemIn };
}
