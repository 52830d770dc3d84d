// How things stand, in a sentence or two. The caption shows it, and the narrator speaks it.

import type { AdviceReport, Color, Command, Point, Report, ReviewReport, Role } from "bridge/chess";
import { hasKind } from "../../../shell/tagged.ts";
import { sentences } from "../../../shell/words/format.ts";
import { nameOf, opposite, ownSide, winnerOf } from "../squares.ts";
import type { Words } from "./en.ts";
import { denialText } from "./errors.ts";
import { numberText, spokenMove } from "./moves.ts";

export interface Situation {
  message: string;
  /** None for whose turn it is. */
  tone?: "advice" | "trouble" | "outcome";
  /** Those of them that are on offer get a button. */
  commands?: Command[];
}

/** How a move is written: in SAN for the eye, and in words for the ear. */
type MoveText = (san: string) => string;

function pieceText(words: Words, piece?: [Role, number]): string {
  return piece ? words.pieceOn(words.roles[piece[0]], nameOf(piece[1])) : "";
}

function pointText(words: Words, point?: Point): string {
  const ideas = words.ideas(pieceText(words, point?.first), pieceText(words, point?.second));
  return ideas[point?.idea ?? "quiet"];
}

function hintText(words: Words, { piece, point, advised }: AdviceReport, move: MoveText): string {
  if (!piece) return words.thinking;
  if (advised) return words.hintMove(move(advised[0]), pointText(words, point));
  if (point) return words.hintReason(pieceText(words, piece), pointText(words, point));
  return words.hintPiece(pieceText(words, piece));
}

function reviewSituation(
  words: Words,
  report: Report,
  review: ReviewReport,
  move: MoveText,
): Situation {
  const { finding, percent, counts } = review;
  const commands: Command[] = ["retry", "nextMistake"];
  if (finding && report.lastMove) {
    const [verdict, { advised, point }] = finding;
    const played = `${numberText(report.lastMove)} ${move(report.lastMove.san)}`;
    const better = move(advised?.[0] ?? "");
    const { refutation } = review;
    // The better move's point is of the position before, which is not on the board.
    const reasons = refutation
      ? [
          words.refuted(move(refutation.advised?.[0] ?? ""), pointText(words, refutation.point)),
          words.better(better),
        ]
      : [words.better(better), words.betterPoint(pointText(words, point))];
    return {
      message: sentences(words.verdicts[verdict](played), ...reasons),
      tone: "trouble",
      commands,
    };
  }
  if (percent < 100) return { message: words.reviewing(percent), commands };
  const [white, black] = counts;
  const message = `${words.tally(words.sides.white, ...white)} ${words.tally(words.sides.black, ...black)}`;
  return { message, tone: hasKind(report.news, "reviewed") ? "advice" : undefined, commands };
}

/** For a game that is over. */
export function outcomeText(
  words: Words,
  { status, result, terms, room }: Pick<Report, "status" | "result" | "terms" | "room">,
): string {
  const winner = winnerOf(result);
  let cause =
    status === "resigned"
      ? words.resigned(words.sides[opposite(winner ?? "white")])
      : words.statuses[status];
  if (status === "timeout" && !winner) cause = words.timeoutDraw;
  if (!winner) return sentences(cause, words.drawn);
  if (winner === ownSide({ terms, room })) return sentences(cause, words.youWin);
  const isComputer = terms.opponent === "computer";
  return sentences(cause, isComputer ? words.computerWins : words.wins(words.sides[winner]));
}

function puzzleSituation(words: Words, report: Report): Situation {
  if (report.isSolved) return { message: words.solved, tone: "outcome", commands: ["nextGame"] };
  if (report.isWaiting) return { message: words.right, tone: "outcome" };
  return { message: words.findMove(words.sides[report.board.turn]), tone: "advice" };
}

/** What the players of a room have to settle, if anything. */
function talkSituation(words: Words, report: Report): Situation | undefined {
  const { room, offers } = report;
  const talk = room?.talk;
  const commands: Command[] = ["claimWin"];
  if (offers.includes("claimWin"))
    return { message: words.opponentIsGone, tone: "advice", commands };
  if (!talk) return undefined;
  if (!("by" in talk)) {
    const message = sentences(words.talks[talk.kind], turnSituation(words, report).message);
    return { message, tone: "advice", commands: ["claimDraw"] };
  }
  const isDraw = talk.kind === "drawOffered";
  const asks = isDraw ? words.offersDraw : words.asksTakeBack;
  const isOwn = talk.by === room.side;
  return {
    message: isOwn ? words.talks[talk.kind] : asks(nameOfSide(words, report, talk.by)),
    tone: "advice",
    commands: isDraw ? ["acceptDraw", "declineDraw"] : ["acceptTakeBack", "declineTakeBack"],
  };
}

function nameOfSide(words: Words, report: Report, side: Color): string {
  return (report.room && report[side].name) ?? words.sides[side];
}

function turnSituation(words: Words, report: Report): Situation {
  const { board, room, status } = report;
  const isOwnTurn = ownSide(report) === board.turn;
  const side = isOwnTurn ? words.yourMove : words.toMove(nameOfSide(words, report, board.turn));
  const isWaiting = report.isWaiting && !room;
  const check = board.check === undefined ? undefined : words.inCheck;
  const message = sentences(check, isWaiting ? words.thinking : side);
  if (status !== "threefold" && status !== "fifty-moves")
    return { message, commands: ["claimDraw"] };
  return {
    message: `${words.statuses[status]} ${message}`,
    tone: "advice",
    commands: ["claimDraw"],
  };
}

/** The first that applies, down to whose turn it is. */
function lastingSituation(words: Words, report: Report, isSpoken: boolean): Situation {
  const { hint, review, offers, activity, board } = report;
  const move: MoveText = (san) => (isSpoken ? spokenMove(words, san) : san);
  if (board.promotion !== undefined) return { message: words.promoteTo };
  const talk = talkSituation(words, report);
  if (talk) return talk;
  if (offers.includes("acceptDraw")) {
    const message = words.offersDraw(words.sides[board.turn]);
    return { message, tone: "advice", commands: ["acceptDraw", "declineDraw"] };
  }
  if (hint)
    return {
      message: hintText(words, hint, move),
      tone: "advice",
      commands: hint.advised && ["hint"],
    };
  if (review) return reviewSituation(words, report, review, move);
  if (activity === "puzzle" && (report.isLive || report.isSolved))
    return puzzleSituation(words, report);
  if (report.result && activity !== "puzzle") {
    return { message: outcomeText(words, report), tone: "outcome", commands: ["review"] };
  }
  if (!report.isLive) return { message: words.earlier, commands: ["last"] };
  return turnSituation(words, report);
}

/** What has just been refused comes first. The buttons stay. */
export function situationOf(words: Words, report: Report, isSpoken = false): Situation {
  const lasting = lastingSituation(words, report, isSpoken);
  const denial = report.news.findLast((item) => item.kind === "denied")?.denial;
  // To a move after the end, the best answer is how the game ended.
  if (denial && !(denial.kind === "over" && lasting.tone === "outcome")) {
    return { ...lasting, message: denialText(words, denial), tone: "trouble" };
  }
  if (!hasKind(report.news, "drawDeclined")) return lasting;
  return { ...lasting, message: words.drawDeclined, tone: "advice" };
}
