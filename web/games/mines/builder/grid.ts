// A picture as a grid of buttons, with edges numbered as a post numbers them.
// It is one stop for Tab; arrows move in it.

import { html } from "../../../shell/dom.ts";
import type { Annotation } from "../picture/annotations.ts";
import { PICTURE_WORDS, signsOf } from "../picture/words.ts";
import { NAMES, type Place, symbolAt } from "./picture.ts";

const ARROWS: Record<string, Place> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Grid {
  /** `seen` has the numbers of the open tiles. */
  show(rows: string[], seen: string[], annotations: Annotation[]): void;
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
      ...Array.from({ length: width }, (_, x) => edge("top", String(x))),
      ...tiles.flatMap((row, y) => [edge("left", String(y)), ...row]),
    );
  }

  function show(rows: string[], seen: string[], annotations: Annotation[]): void {
    const byTile = new Map(annotations.map((annotation) => [String(annotation.tile), annotation]));
    const width = rows[0]?.length ?? 0;
    if (tiles.length !== rows.length || tiles[0]?.length !== width) build(width, rows.length);
    for (const [y, row] of tiles.entries()) {
      for (const [x, tile] of row.entries()) {
        const symbol = symbolAt(rows, [x, y]);
        const number = /[1-8]/.exec(seen[y]?.[x] ?? "")?.[0] ?? "";
        const annotation = byTile.get(`${x},${y}`);
        const signs = annotation ? signsOf(PICTURE_WORDS.en, annotation) : [];
        const name = `${NAMES[symbol]} ${number}`.trim();
        const label = `Column ${x + 1}, row ${y + 1}: ${[name, ...signs].join(", ")}`;
        if (tile.getAttribute("aria-label") === label) continue;
        tile.setAttribute("aria-label", label);
        tile.value = symbol;
        tile.textContent = number;
        tile.className = [annotation?.ring ? "ring" : "", ...(annotation?.tints ?? [])].join(" ");
        tile.dataset.letter = annotation?.letter ?? "";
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
