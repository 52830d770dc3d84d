// The workers who stand on one plot.

import type { Seat } from "bridge/town";
import { svg } from "../../../shell/dom.ts";
import { drawWorker } from "../art/worker.ts";

const LEFT = -28;
const WIDTH = 58;
const SPACING = 17;

export interface Crew {
  element: SVGElement;
  /** `faint` are those who cannot work there yet: one who is about to be sent, or trainees. */
  show(workers: Seat[], faint?: Seat[]): void;
}

export function buildCrew(): Crew {
  const element = svg("g", { class: "crew" });
  let shown: string[] | undefined;

  function show(workers: Seat[], faint: Seat[] = []): void {
    const seats = [...workers, ...faint];
    const keys = seats.map((seat, index) => `${seat} ${index < workers.length}`);
    if (String(keys) === String(shown)) return;
    const earlier = [...(shown ?? keys)];
    shown = keys;
    const spacing = Math.min(SPACING, WIDTH / (seats.length - 1));
    const figures = seats.map((seat, index) => {
      const x = LEFT + index * spacing;
      const place = earlier.indexOf(keys[index] ?? "");
      if (place >= 0) earlier.splice(place, 1);
      const figure = drawWorker(seat);
      figure.classList.toggle("arriving", place < 0);
      figure.classList.toggle("faint", index >= workers.length);
      // Along the plot's two front edges.
      return svg("g", { transform: `translate(${x} ${22 - Math.abs(x) * 0.45})` }, figure);
    });
    element.replaceChildren(...figures);
  }

  return { element, show };
}
