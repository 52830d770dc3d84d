// A picture as a grid of buttons, with numbered edges. It is one stop for Tab; arrows move in it.

import { html } from "../../../shell/dom.ts";
import { NAMES, type Place, symbolAt } from "./picture.ts";

const ARROWS: Record<string, Place> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Grid {
  show(rows: string[]): void;
  placeOf(target: EventTarget | null): Place | undefined;
}

export function createGrid(element: HTMLElement): Grid {
  let tiles: HTMLButtonElement[][] = [];

  function placeOf(target: EventTarget | null): Place | undefined {
    const y = tiles.findIndex((row) => row.includes(target as HTMLButtonElement));
    const x = tiles[y]?.indexOf(target as HTMLButtonElement);
    return x === undefined ? undefined : [x, y];
  }

  function build(width: number, height: number): void {
    const tile = (x: number, y: number): HTMLButtonElement =>
      html("button", { type: "button", tabindex: x + y === 0 ? 0 : -1 });
    const edge = (side: string, text: string): HTMLElement =>
      html("span", { class: side, "aria-hidden": "true" }, text);
    tiles = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => tile(x, y)),
    );
    element.style.setProperty("--columns", String(width));
    element.replaceChildren(
      edge("left", ""),
      ...Array.from({ length: width }, (_, x) => edge("top", String(x + 1))),
      ...tiles.flatMap((row, y) => [edge("left", String(y + 1)), ...row]),
    );
  }

  function show(rows: string[]): void {
    const width = rows[0]?.length ?? 0;
    if (tiles.length !== rows.length || tiles[0]?.length !== width) build(width, rows.length);
    for (const [y, row] of tiles.entries()) {
      for (const [x, tile] of row.entries()) {
        const symbol = symbolAt(rows, [x, y]);
        if (tile.value === symbol) continue;
        tile.value = symbol;
        tile.setAttribute("aria-label", `Column ${x + 1}, row ${y + 1}: ${NAMES[symbol]}`);
      }
    }
  }

  element.addEventListener("keydown", (event) => {
    const place = placeOf(event.target);
    const step = ARROWS[event.key];
    // With Alt, an arrow is the browser's Back.
    if (!place || !step || event.altKey || event.metaKey) return;
    event.preventDefault();
    tiles[place[1] + step[1]]?.[place[0] + step[0]]?.focus();
  });
  element.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    element.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    target.tabIndex = 0;
  });

  return { show, placeOf };
}
