// What an author has painted, as rows of text. A picture keeps what lies beyond the grid's size.

export type Place = [x: number, y: number];

export const TURF = ".";
export const NAMES: Record<string, string> = {
  ".": "turf",
  "*": "mine",
  F: "flagged mine",
  o: "open",
  "-": "gap",
};

export function symbolAt(rows: string[], [x, y]: Place): string {
  const symbol = rows[y]?.[x] ?? TURF;
  return symbol in NAMES ? symbol : TURF;
}

export function painted(rows: string[], [x, y]: Place, symbol: string): string[] {
  const all = Array.from({ length: Math.max(rows.length, y + 1) }, (_, row) => rows[row] ?? "");
  const row = (all[y] ?? "").padEnd(x, TURF);
  return all.with(y, row.slice(0, x) + symbol + row.slice(x + 1));
}

/** Cut or filled to that size. */
export function cropped(rows: string[], width: number, height: number): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolAt(rows, [x, y])).join(""),
  );
}

/** Both ends, and the places between them. */
export function line([fromX, fromY]: Place, [toX, toY]: Place): Place[] {
  const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1);
  return Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(fromX + ((toX - fromX) * step) / steps),
    Math.round(fromY + ((toY - fromY) * step) / steps),
  ]);
}
