// A grid of buttons on which an author paints a board.

import { html } from "../../../shell/dom.ts";

const LARGEST_SIDE = 30;
const NAMES: Record<string, string> = { ".": "turf", "*": "mine", o: "open", "-": "gap" };
const SIGNS: Record<string, string> = { "*": "✹", o: "○" };

export class Drawing {
  /** By "x,y", so that a resize forgets nothing. */
  readonly #painted = new Map<string, string>();
  readonly #grid: HTMLElement;
  readonly #brush: () => string;
  #columns = 0;
  #rows = 0;

  /** It fires `input` on the grid after each stroke. */
  constructor(grid: HTMLElement, brush: () => string) {
    this.#grid = grid;
    this.#brush = brush;
  }

  resize(wantedColumns: number, wantedRows: number): void {
    const clamp = (side: number): number =>
      Math.min(Math.max(Math.trunc(side) || 1, 1), LARGEST_SIDE);
    const columns = clamp(wantedColumns);
    const rows = clamp(wantedRows);
    if (columns === this.#columns && rows === this.#rows) return;
    this.#columns = columns;
    this.#rows = rows;
    this.#grid.style.gridTemplateColumns = `repeat(${columns}, minmax(28px, 44px))`;
    this.#grid.replaceChildren(...this.#map((x, y) => this.#tile(x, y)).flat());
  }

  /** Rows as an author would type them. */
  get text(): string {
    return this.#map((x, y) => this.#symbolAt(x, y))
      .map((row) => row.join(""))
      .join("\n");
  }

  #map<Value>(make: (x: number, y: number) => Value): Value[][] {
    return Array.from({ length: this.#rows }, (_, y) =>
      Array.from({ length: this.#columns }, (_, x) => make(x, y)),
    );
  }

  #symbolAt(x: number, y: number): string {
    return this.#painted.get(`${x},${y}`) ?? ".";
  }

  #tile(x: number, y: number): HTMLElement {
    const tile = html("button", { type: "button" });
    const show = (): void => {
      tile.value = this.#symbolAt(x, y);
      tile.textContent = SIGNS[tile.value] ?? "";
      tile.setAttribute("aria-label", `Column ${x + 1}, row ${y + 1}: ${NAMES[tile.value]}`);
    };
    const paint = (symbol: string): void => {
      this.#painted.set(`${x},${y}`, symbol);
      show();
      this.#grid.dispatchEvent(new Event("input", { bubbles: true }));
    };
    tile.addEventListener("click", () => paint(tile.value === this.#brush() ? "." : this.#brush()));
    // A drag ends in no click. Leaving paints the tile that it began on.
    for (const type of ["mouseenter", "mouseleave"] as const) {
      tile.addEventListener(type, ({ buttons }) => {
        if (buttons === 1) paint(this.#brush());
      });
    }
    show();
    return tile;
  }
}
