// Everyone's colour and progress. In a race, each is also the way to that player's board.

import type { RemoteReport, Standing } from "bridge/mines";
import { html } from "../../../shell/dom.ts";
import { button, setAvailable } from "../../../shell/ui/controls.ts";
import type { Page } from "../page.ts";
import { secondsText } from "../words/format.ts";
import type { RoomWords } from "./words/en.ts";

export interface Roster {
  element: HTMLElement;
  show(room: RemoteReport, names: string[]): void;
}

export function colourOf({ rust }: Page, seat: number): string {
  return `#${rust.colourOf(seat).toString(16).padStart(6, "0")}`;
}

export function buildRoster(page: Page, words: RoomWords): Roster {
  const element = html("ul", { id: "roster", "aria-label": words.progress });
  const chips: ((room: RemoteReport, name: string) => void)[] = [];

  function figureOf({ place, millis, hasHitMine, percent }: Standing, isRace: boolean): string {
    if (place !== undefined) return secondsText(page.words, millis);
    return hasHitMine && isRace ? words.out : `${percent}%`;
  }

  function addChip(seat: number, isRace: boolean): void {
    const [label, figure] = [html("bdi"), html("b")];
    const watch = (): void => page.run(() => page.rust.watch(seat));
    const chip = isRace ? button(label, watch) : html("span", {}, label);
    chip.append(" ", figure);
    chip.style.setProperty("--colour", colourOf(page, seat));
    element.append(html("li", {}, chip));
    chips.push(({ standings, own, shown, canWatchOthers }, name) => {
      const standing = standings[seat];
      label.textContent = seat === own ? words.own(name) : name;
      figure.textContent = standing ? figureOf(standing, isRace) : "";
      chip.style.setProperty("--done", `${standing?.percent ?? 0}%`);
      if (!isRace) return;
      chip.setAttribute("aria-current", String(seat === shown));
      setAvailable(chip, canWatchOthers);
    });
  }

  return {
    element,
    show(room, names) {
      while (chips.length < room.standings.length) addChip(chips.length, room.contest === "race");
      for (const [seat, showChip] of chips.entries()) showChip(room, names[seat] ?? "");
    },
  };
}
