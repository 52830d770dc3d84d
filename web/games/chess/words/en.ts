// Every sentence of the page but the dialogs'. This file defines the type that each other language
// must fill.

import type { FenError as Field, Idea, Reason, SetupError, Standing } from "bridge/chess";
import { shellWords } from "../../../shell/words/en.ts";
import { count } from "../../../shell/words/format.ts";
import { PIECE_WORDS } from "./pieces.ts";

/** The generated type does not know that a `SetupError` comes untagged. */
export type FenError = Extract<Field, string> | SetupError;

export const words = {
  ...shellWords,
  ...PIECE_WORDS.en,

  // Around the board
  you: "You",
  computer: "Computer",
  level: (level: number): string => `Level ${level}`,
  takeBack: "Take back",
  hintSteps: ["Why?", "Show"],
  playIt: "Play it",
  typeMove: "Type a move or a command",
  typeHere: "Move…",
  noMoves: "No moves yet",
  gameOf: (number: number, total: number): string => `Game ${number} of ${total}`,
  backToGame: "Back to the game",
  addressGame: "Back to this page’s game",
  showIt: "Show it",
  commands: {
    acceptDraw: "Accept",
    declineDraw: "Decline",
    acceptTakeBack: "Allow it",
    declineTakeBack: "Refuse",
    claimWin: "Claim the win",
    claimDraw: "Claim a draw",
    retry: "Play on from here",
    nextMistake: "Next mistake",
    nextGame: "Next puzzle",
  },

  // Captions
  yourMove: "Your move.",
  toMove: (side: string): string => `${side} to move.`,
  inCheck: "Check!",
  thinking: "Thinking…",
  earlier: "This is an earlier position.",
  promoteTo: "Choose what the pawn becomes.",
  offersDraw: (side: string): string => `${side} offers a draw.`,
  drawDeclined: "The draw is declined. Play on.",
  asksTakeBack: (side: string): string => `${side} asks to take a move back.`,
  opponentIsGone: "Your opponent seems to have gone.",
  talks: {
    drawOffered: "You have offered a draw.",
    takeBackAsked: "You have asked to take your move back.",
    drawDeclined: "The draw is declined.",
    takeBackDeclined: "The takeback is refused.",
    disputed: "A claim of the win crossed this move. It is disputed, so play on.",
  },
  notNow: "That cannot be done now.",
  statuses: {
    playing: "",
    threefold: "This position has come up three times.",
    "fifty-moves": "Fifty moves with no capture or pawn move.",
    checkmate: "Checkmate.",
    stalemate: "Stalemate.",
    dead: "Neither side has the pieces to mate.",
    fivefold: "This position has come up five times.",
    "seventy-five-moves": "75 moves with no capture or pawn move.",
    agreed: "Both sides agreed.",
    claimed: "The claim stands.",
    abandoned: "The game was abandoned.",
    timeout: "Time is up.",
  } satisfies Record<Exclude<Standing, "resigned">, string>,
  resigned: (side: string): string => `${side} resigned.`,
  timeoutDraw: "Time is up, but the other side cannot mate.",
  drawn: "It is a draw.",
  wins: (side: string): string => `${side} wins.`,
  youWin: "You win!",
  computerWins: "The computer wins.",

  // Puzzles
  findMove: (side: string): string => `${side} to move. Find the best move.`,
  right: "Right!",
  wrong: (move: string): string => `${move} is not it. Try another move.`,
  solved: "Solved!",

  // Hints and review
  pieceOn: (role: string, square: string): string => `the ${role} on ${square}`,
  hintPiece: (piece: string): string => `Look at ${piece}.`,
  hintReason: (piece: string, point: string): string => `A move with ${piece} ${point}.`,
  hintMove: (move: string, point: string): string => `Play ${move}: it ${point}.`,
  better: (move: string): string => `Better was ${move}.`,
  betterPoint: (point: string): string => `It ${point}.`,
  refuted: (move: string, point: string): string => `Now ${move} ${point}.`,
  ideas: (first: string, second: string): Record<Idea, string> => ({
    mateInOne: "gives checkmate",
    mateInTwo: "forces mate in two",
    mateInThree: "forces mate in three",
    onlyMove: "is the only legal one",
    takesUndefended: `takes ${first}, which is undefended`,
    takesBigger: `takes ${first} with a piece that is worth less`,
    fork: `forks ${first} and ${second}`,
    pin: `pins ${first} to ${second}`,
    skewer: `skewers ${first}, with ${second} behind it`,
    stopsMate: "stops a threat of mate in one",
    saves: `saves ${first}, which is under threat`,
    threatensMate: "threatens mate in one",
    promotes: "promotes",
    escapesCheck: "gets the king out of check",
    takes: `takes ${first}`,
    checks: "gives check",
    castles: "castles",
    develops: "brings a piece into play",
    takesCentre: "claims a centre square",
    pushesPassedPawn: "advances a passed pawn",
    quiet: "looks best, though no short tactic shows why",
  }),
  reviewing: (percent: number): string => `Reviewing… ${percent}%`,
  tally: (side: string, mistakes: number, blunders: number): string =>
    `${side}: ${count(mistakes, "mistake")}, ${count(blunders, "blunder")}.`,
  verdicts: {
    mistake: (move: string): string => `${move} is a mistake.`,
    blunder: (move: string): string => `${move} is a blunder.`,
  },

  // Moves that are not made
  refusals: (role: string, square: string): Record<Reason, string> => ({
    noPiece: `There is no piece on ${square}.`,
    opponentsPiece: `That ${role} belongs to the other side.`,
    ownPiece: `A piece of the same side is on ${square}.`,
    outOfReach: `The ${role} cannot move to ${square}.`,
    blocked: `The piece on ${square} is in the ${role}’s way.`,
    nothingToTake: `A pawn goes diagonally only to take, and there is nothing to take on ${square}.`,
    pinned: `That ${role} is pinned by the piece on ${square}.`,
    inCheck: `The king would still be in check from ${square}.`,
    intoCheck: `The king would be in check on ${square}.`,
    noCastlingRight: "The king or that rook has moved, so they cannot castle.",
    castlingInCheck: "A king cannot castle out of check.",
    castlingBlocked: `The piece on ${square} prevents castling.`,
    castlingThroughCheck: `The king cannot castle over or onto ${square}, which is attacked.`,
    mustPromote: `Say what the pawn becomes, as in ${square}=Q.`,
    cannotPromote: "Only a pawn on the last rank is promoted, to a queen, rook, bishop or knight.",
    ambiguous: `More than one ${role} can go to ${square}. Add its file, as in Nbd2.`,
  }),
  denials: {
    unreadable: "That is not a move. Type one like e4, Nf3 or g1f3, or “help”.",
    foreignLetter: "The piece letters are K, Q, R, B and N.",
    over: "There is no move left to make.",
    waiting: "Wait for the reply.",
    notStarted: "The game has not begun yet.",
    watching: "You are only watching this game.",
    figure: "This game is only to look at. To try moves, choose Analyse in the menu.",
    full: "This game has room for no more moves or variations here.",
  },

  // Texts that do not open
  faultPlace: (game: number, move?: string): string =>
    move ? `Game ${game}, move ${move}:` : `Game ${game}:`,
  illegal: "illegal move.",
  badFen: "bad FEN.",
  problems: {
    unreadable: "that is not a move.",
    unknownLetters: "the piece letters are of no one known language. Use K, Q, R, B and N.",
    ambiguousLetters:
      "the piece letters could be another language’s (R is the king in French and Spanish). Use K, Q, R, B and N.",
    variant: "its variant is not chess or Chess960.",
    unclosedComment: "a comment has no closing brace.",
    brackets: "the brackets of a variation do not match.",
    tooDeep: "variations nest more than 64 deep.",
    tooManyMoves: "it has more than 20,000 moves.",
    tooManyTags: "it has more than 200 tags.",
    notText: "this is not text, or is UTF-16. Save it as UTF-8.",
  },
  fenErrors: {
    placement: "It needs eight ranks of eight squares, in the letters KQRBNP.",
    turn: "The side to move must be w or b.",
    castling: "Castling rights must be -, or among KQkq, or file letters.",
    enPassant: "The en passant field must be - or a square.",
    counters: "It must end with two whole numbers, up to 65535.",
    kings: "Each side needs exactly one king.",
    tooManyPieces: "A side has more than 16 pieces.",
    pawnOnBackRank: "A pawn is on the first or last rank.",
    wrongSideInCheck: "The side that is not to move is in check.",
  } satisfies Record<FenError, string>,
  openErrors: {
    tooLarge: "That is over the limit of 4 MB.",
    tooManyGames: "That is over the limit of 20,000 games.",
    noGame: "There is no FEN or PGN in that. A FEN has eight ranks.",
    needsGame: "A puzzle or a figure needs a FEN or PGN to show.",
    needsSolution: "A puzzle needs its solution as moves, unless it is a mate in three or less.",
  },
  noSuchGame: (total: number): string => `The number is too high: it has ${count(total, "game")}.`,

  // For screen readers
  board: "Chessboard",
  keysInBrief:
    "Arrows walk the board, and Space picks a piece and then its square. Slash types a move. Comma and full stop step through the game. Question mark lists all keys.",
  target: "can move here",
  comma: ", ",
  none: "none",
  noClocks: "There are no clocks.",
  spoils: (roles: string, lead: number): string =>
    `Has taken: ${roles}${lead ? `. Ahead by ${lead}` : ""}`,
  picked: (piece: string, squares: string): string =>
    `${piece} picked. ${squares ? `It can go to ${squares}` : "It cannot move"}.`,
  putDown: "Put down.",
  played: (side: string, move: string): string => `${side}: ${move}.`,
  goes: (piece: string, square: string): string => `${piece} to ${square}`,
  takes: (piece: string, square: string, taken?: string): string =>
    `${piece} takes ${taken ? `${taken} ` : ""}on ${square}`,
  promotes: (role: string): string => `promotes to ${role}`,
  castlesShort: "castles kingside",
  castlesLong: "castles queenside",
  passes: "passes",
  check: "check",
  checkmate: "checkmate",
  /** For the glyphs from 1. */
  judgements: ["good move", "mistake", "brilliant", "blunder", "interesting", "dubious"],
  atStart: "The starting position.",
  hasVariations: "V shows a variation.",
  arrow: (from: string, to: string): string => `Arrow from ${from} to ${to}.`,
  circle: (square: string): string => `Circle on ${square}.`,
  tookBack: "Taken back.",
  atBottom: (side: string): string => `${side} is at the bottom.`,
};

export type Words = typeof words;
