// What the fields of the minesweeper's builder mean.

import { fieldOf, type Reading } from "../../../builder/builder.ts";
import type { Options } from "../../../embed/snippet.ts";
import { byId } from "../../../shell/dom.ts";
import { Drawing } from "./drawing.ts";

/** The first click and its neighbours. */
const FREE_TILES = 9;

/** A shape is a drawing with no mines. */
type BoardSource = "level" | "custom" | "drawn" | "shape";

export function createFormReader(form: HTMLFormElement): () => Reading {
  const field = (name: string): string => fieldOf(form, name);
  const drawing = new Drawing(byId("drawing"), () => field("brush"));

  function boardSource(): BoardSource {
    if (field("level") === "custom") return "custom";
    if (field("level") !== "drawn") return "level";
    return drawing.text.includes("*") ? "drawn" : "shape";
  }

  /** A part of the form shows while one of the words in its `data-for` applies. */
  function showPartsFor(source: BoardSource): void {
    const applying = [source, field("dialect")];
    if (source === "shape") applying.push("drawn");
    for (const part of form.querySelectorAll<HTMLElement>("[data-for]")) {
      part.hidden = !part.dataset.for?.split(" ").some((word) => applying.includes(word));
    }
  }

  /** The preview tells of subtler faults. */
  function problemWith(source: BoardSource): string | undefined {
    const isDrawn = source === "drawn" || source === "shape";
    const hasClues = source === "drawn" && drawing.text.includes("o");
    if (isDrawn && field("kind") !== "" && !hasClues) {
      return "Paint some mines, then open some tiles beside them. Their numbers are the clues.";
    }
    const tiles = isDrawn
      ? drawing.text.replace(/[-\n]/g, "").length
      : Number(field("columns")) * Number(field("rows"));
    const mostMines = Math.max(tiles - FREE_TILES, 0);
    form.querySelector("[name=mines]")?.setAttribute("max", String(mostMines));
    const bad = form.querySelector<HTMLInputElement>("label:not([hidden]) input:invalid");
    return bad ? `${bad.parentElement?.textContent?.trim()}: ${bad.validationMessage}` : undefined;
  }

  /** Those of the named fields that are not left at their default. */
  function filled(...names: string[]): Options {
    const pairs = names.map((name) => [name, field(name)]);
    return Object.fromEntries(pairs.filter(([, value]) => value !== ""));
  }

  function optionsFor(source: BoardSource): Options {
    const look = filled("view", "theme", "lang", "start");
    const mode = field("mode") === "classic" ? filled("mode") : {};
    switch (source) {
      case "level":
        return {
          ...filled("level"),
          ...(field("mode") === "daily" ? { daily: "1" } : mode),
          ...look,
        };
      case "custom":
        return { ...filled("columns", "rows", "mines"), ...mode, ...look };
      case "drawn":
        return { ...filled("kind"), ...look, game: drawing.text };
      case "shape": {
        // Without mines, nothing can be open yet.
        const game = `mines: ${field("mines")}\n${drawing.text.replaceAll("o", ".")}`;
        return { ...filled("kind"), ...mode, ...look, game };
      }
    }
  }

  return () => {
    drawing.resize(Number(field("columns")), Number(field("rows")));
    const source = boardSource();
    showPartsFor(source);
    const problem = problemWith(source);
    return problem ? { problem } : { options: optionsFor(source) };
  };
}
