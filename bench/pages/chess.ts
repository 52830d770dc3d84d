// Times the shipped chess wasm beside shakmaty's and chess.js. Each result is a list of speeds, in
// millions a second, with ours first.

import * as rust from "bridge/chess";
import { Chess } from "chess.js";
import { fetchWasm, instantiate } from "../../web/shell/wasm.ts";

const ROUNDS = 15;
/** chess.js reads only so many games of a file, since all would take it seconds. */
const PEER_GAMES = 40;

/**
 * Each work returns how much it did. They take turns, and each keeps its best, so that the
 * optimising compiler has finished and other programs disturb all alike.
 */
function race(...works: (() => number)[]): number[] {
  const speeds = works.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, work] of works.entries()) {
      const start = performance.now();
      const amount = work();
      speeds[index] = Math.max(speeds[index], amount / (performance.now() - start) / 1000);
    }
  }
  return speeds;
}

async function perft(fen: string, depth: number, shakmatyBase64: string): Promise<number[]> {
  const module = await WebAssembly.compile(Uint8Array.fromBase64(shakmatyBase64));
  const instance = await WebAssembly.instantiate(module);
  const shakmaty = (): number => {
    for (const byte of new TextEncoder().encode(fen)) instance.exports.push_fen_byte(byte);
    return instance.exports.perft(depth);
  };
  // One ply less, which still takes it ten times as long.
  const chessJs = (): number => new Chess(fen).perft(depth - 1);
  if (shakmaty() !== rust.perft(fen, depth) || chessJs() !== rust.perft(fen, depth - 1)) {
    throw new Error(`the counts differ for ${fen}`);
  }
  return race(() => rust.perft(fen, depth), shakmaty, chessJs);
}

function pgn(text: string): number[] {
  const bytes = new TextEncoder().encode(text);
  // chess.js takes one game at a time.
  const games = text.split(/(?=\[Event )/).slice(0, PEER_GAMES);
  const peerBytes = new TextEncoder().encode(games.join(""));
  const load = (game: string): Chess => {
    const chess = new Chess();
    chess.loadPgn(game);
    return chess;
  };
  if (games.flatMap((game) => load(game).history()).length !== rust.countPlies(peerBytes)) {
    throw new Error("the readers count different plies");
  }
  return race(
    () => {
      rust.countPlies(bytes);
      return bytes.length;
    },
    () => {
      games.forEach(load);
      return peerBytes.length;
    },
  );
}

await instantiate(await fetchWasm());
Object.assign(window, { isomines: { perft, pgn } });
