// The two clocks' faces. Rust keeps the time, and between its reports a timer counts down here.

import type { Color, Report } from "bridge/chess";
import { byId, html } from "../../../shell/dom.ts";
import { clockText } from "../../../shell/words/format.ts";
import type { Page } from "../page.ts";

/** Under this, a clock shows tenths. */
const LOW_MILLIS = 10_000;

export interface Clock {
  element: HTMLElement;
  show(report: Report): void;
}

/** What that side's clock shows now. Empty if it has none. */
export function clockFace(side: Color): string {
  return byId(`${side}-clock`).textContent ?? "";
}

export function buildClock({ rust, run }: Page, side: Color): Clock {
  const element = html("span", { id: `${side}-clock`, class: "clock", role: "timer" });
  let timer: number | undefined;

  function draw(millis: number): void {
    const isLow = millis < LOW_MILLIS;
    const tenths = isLow ? `.${Math.floor((millis % 1000) / 100)}` : "";
    element.textContent = clockText(millis) + tenths;
    element.classList.toggle("low", isLow);
  }

  function countDown(runsOutAt: number): void {
    const millis = Math.max(runsOutAt - performance.now(), 0);
    const tick = millis <= LOW_MILLIS ? 100 : 1000;
    draw(millis);
    timer = window.setTimeout(
      () => {
        countDown(runsOutAt);
        if (performance.now() >= runsOutAt) run(rust.checkClock);
      },
      (millis % tick) + 1,
    );
  }

  function show(report: Report): void {
    const { millis, isClockRunning } = report[side];
    clearTimeout(timer);
    element.hidden = millis === undefined;
    element.classList.toggle("running", isClockRunning);
    if (millis === undefined) element.textContent = "";
    else if (isClockRunning) countDown(performance.now() + millis);
    else draw(millis);
  }

  return { element, show };
}
