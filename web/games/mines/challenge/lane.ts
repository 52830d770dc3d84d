// One runner's name, bar and figure.

import { html } from "../../../shell/dom.ts";

export interface Lane {
  element: HTMLElement;
  /** `share` is from 0 to 1. Without a `figure`, the share is shown in percent. */
  show(share: number, figure?: string): void;
}

export function buildLane(name: string, className: string): Lane {
  const track = html("span", { class: "track" });
  const shown = html("b");
  const element = html("p", { class: className }, html("bdi", {}, name), " ", track, shown);
  return {
    element,
    show(share, figure = `${Math.floor(share * 100)}%`) {
      track.style.setProperty("--done", `${share * 100}%`);
      if (shown.textContent !== figure) shown.textContent = figure;
    },
  };
}
