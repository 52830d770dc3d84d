// Opens a chess embed with no screen, in the game's own wasm.

import {
  type OpenError,
  type Fault as PgnFault,
  type Report,
  snapshot,
  start,
  takeReport,
} from "bridge/chess";
import { gameQuery, type Option } from "../../embed/attributes.ts";
import { badValue, type Fault, type Inspection } from "../../embed/inspection.ts";
import type { Language } from "../../shell/address.ts";
import { count } from "../../shell/words/format.ts";
import { CHESS_ELEMENT } from "./element-info.ts";
import { diagramIn, pictureOf } from "./picture.ts";
import { type FenError, words } from "./words/en.ts";
import { faultText, openErrorText } from "./words/errors.ts";

function faultInText(fault: PgnFault, game: string): Fault {
  const before = new TextDecoder().decode(new TextEncoder().encode(game).slice(0, fault.offset));
  // A bad FEN is reported at the start of its game, above any other tags.
  const rest = game.slice(before.length);
  const ahead = rest.search(fault.problem.kind === "badFen" ? /\w\/\w+\/\w+\/|\[\s*FEN/i : /\S/);
  const line = game.slice(0, before.length + Math.max(ahead, 0)).split("\n").length;
  return { message: faultText(words, fault), line };
}

function faultOfError(error: OpenError, game: string): Fault {
  if (error.kind === "fault") return faultInText(error.fault, game);
  const message = openErrorText(words, error);
  return error.kind === "noSuchGame" ? { message, attribute: "number" } : { message, line: 1 };
}

/** A lesson may show how a lone knight moves. */
function isFragment({ broken }: Report, pieces: string): boolean {
  const problem = broken?.kind === "fault" ? broken.fault.problem : undefined;
  return (
    problem?.kind === "badFen" &&
    (problem.error as FenError) === "kings" &&
    !/([kK]).*\1/.test(pieces)
  );
}

export function inspect(option: Option, language: Language): Inspection {
  const game = option("game") ?? "";
  const query = gameQuery(CHESS_ELEMENT, option);
  // A picture must be the same at every build, even of Chess960.
  if (!query.has("seed")) query.set("seed", "0");
  start(query, game || undefined, true);
  const report = takeReport() as Report;
  const { broken, board } = report;
  const drawn = diagramIn(option);

  const faults: Fault[] = [];
  for (const news of report.news) {
    if (news.kind === "badParameter") faults.push(badValue(CHESS_ELEMENT, news.parameter));
    if (news.kind === "faulty") faults.push(faultInText(news.fault, game));
  }
  if (broken && !(drawn && isFragment(report, drawn.pieces))) {
    faults.push(faultOfError(broken, game));
  }
  const { ply } = snapshot();
  if (faults.length === 0 && Number(option("move")) > ply) {
    const message = `There is no move ${option("move")}: the game has ${count(ply, "half-move")}.`;
    faults.push({ message, attribute: "move" });
  }

  if (drawn) return { faults, picture: pictureOf(drawn, language, true) };
  if (broken) return { faults };
  return { faults, picture: { ...pictureOf(board, language, false), comment: report.comment } };
}
