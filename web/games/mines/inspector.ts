// Opens a minesweeper embed with no screen. It has a wasm of its own, with every reader.

import { type AddressProblem, type Opening, open } from "bridge/mines-inspector";
import { gameQuery, type Option } from "../../embed/attributes.ts";
import { badValue, type Fault, type Inspection } from "../../embed/inspection.ts";
import type { Language } from "../../shell/address.ts";
import { count, sentences } from "../../shell/words/format.ts";
import { MINES_ELEMENT } from "./element-info.ts";
import { type Mistake, readAnnotations } from "./picture/annotations.ts";
import { drawBoard } from "./picture/board.ts";
import { PICTURE_WORDS, sceneText } from "./picture/words.ts";
import { words } from "./words/en.ts";
import { addressProblemText } from "./words/errors.ts";
import { faultText } from "./words/formats/faults.ts";

export { withComment } from "bridge/mines-inspector";

export function openingOf(option: Option): Opening {
  return open(gameQuery(MINES_ELEMENT, option), option("game") || undefined);
}

function faultOf(problem: AddressProblem): Fault {
  if (problem.kind === "badParameter") return badValue(MINES_ELEMENT, problem.parameter);
  const message = addressProblemText(words, problem);
  return problem.kind === "badGame" ? { message, line: 1 } : { message };
}

/** What keeps the author's board from being shown, and then the values that are bad. */
function faultsOfOpening({ fault, problems }: Opening): Fault[] {
  if (!fault) return problems.map(faultOf);
  const { line = 1, problem } = fault.error;
  const message = faultText(words, { ...fault, error: { line: undefined, problem } }, "en");
  const badValues = problems.filter(({ kind }) => kind === "badParameter");
  return [{ message, line }, ...badValues.map(faultOf)];
}

function faultOfMistake({ name, cause, value, allowed }: Mistake): Fault {
  const forms = {
    rings: "Write tiles as 0,2 and ranges as 0,0-2,1.",
    letters: "Write A=0,1. A name has one or two characters, and does not begin with a digit.",
    shade: "Write a colour (yellow, blue or red), and then tiles as 0,2 or ranges as 0,0-2,1.",
  };
  const messages = {
    noTile: `The board has no tile at ${value}. Tiles count from 0, as column,row: ${allowed}.`,
    unreadable: `“${value}” means nothing in ${name}. ${forms[name]}`,
    lacksTiles: `“${value}” has no tile after it. ${forms[name]}`,
    tooMany: `There are too many tiles in ${name}. Join them into ranges, as in 0,0-2,1.`,
  };
  return {
    message: messages[cause],
    attribute: name,
    ...(cause === "unreadable" && { value, allowed }),
  };
}

/** What the game passes over in silence, though no author can have meant it. */
function idleAttributes({ kind, moveCount }: Opening, option: Option): Fault[] {
  const faults: Fault[] = [];
  if (Number(option("move")) > moveCount) {
    const message = `There is no move ${option("move")}: the game has ${count(moveCount, "move")}.`;
    faults.push({ message, attribute: "move" });
  }
  if (option("explanation") && kind !== "puzzle") {
    faults.push({ message: "Only a puzzle shows an explanation.", attribute: "explanation" });
  }
  return faults;
}

export function inspect(option: Option, language: Language): Inspection {
  const opening = openingOf(option);
  const faults = faultsOfOpening(opening);
  const lacksBoard = opening.fault || opening.problems.some(({ kind }) => kind !== "badParameter");
  if (lacksBoard) return { faults };

  const { rows, start, mines, moveCount, movesMade, comment } = opening;
  const { annotations, mistakes } = readAnnotations(option, rows);
  if (opening.impossible) faults.push({ message: words.impossible, line: 1 });
  faults.push(...mistakes.map(faultOfMistake));
  faults.push(...idleAttributes(opening, option));

  const scene = { rows, start, annotations, isFlat: opening.view === "flat" };
  const own = PICTURE_WORDS[language];
  const description = sentences(
    own.board(rows[0]?.length ?? 0, rows.length, mines),
    movesMade > 0 ? own.afterMove(movesMade, moveCount) : undefined,
    sceneText(own, scene),
  );
  // A faulty figure keeps its button, so that the game can say what is wrong.
  const isStill = opening.kind === "figure" && moveCount === 0 && faults.length === 0;
  return { faults, picture: { drawing: drawBoard(scene), description, comment, isStill } };
}
