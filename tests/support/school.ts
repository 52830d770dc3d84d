// Plays the school's exercises with the `mines` command as the one who knows.

import { mines, tilesOf } from "./player.ts";

/** Each tile that can be proved, and whether it is a mine. */
export async function answersOf(player) {
  const { mines: total, rows } = await player.state();
  const position = JSON.stringify({
    width: rows[0].length,
    height: rows.length,
    mines: total,
    rows,
  });
  const { odds } = JSON.parse(mines("odds --json", position));
  const risk = ([x, y]) => odds[y][x];
  const certain = tilesOf(rows, /\./).filter((tile) => [0, 1].includes(risk(tile)));
  return certain.map((tile) => ({ tile, isMine: risk(tile) === 1 }));
}

export async function solve(player) {
  for (const { tile, isMine } of await answersOf(player)) {
    await player.click(tile, isMine ? "right" : "left");
  }
}

export async function answerWrongly(player) {
  const [{ tile, isMine }] = await answersOf(player);
  await player.click(tile, isMine ? "left" : "right");
}
