// Under the island: a caption, two buttons, and the controls of a replay or of playing by steps.

import type { Direction, Report } from "bridge/territory";
import { byId, html, setChildren } from "../../../shell/dom.ts";
import { button, iconButton, setAvailable } from "../../../shell/ui/controls.ts";
import { clockText } from "../../../shell/words/format.ts";
import type { Page, Show } from "../page.ts";
import { mainAction, secondAction } from "./actions.ts";
import { leavingFocus } from "./board.ts";
import { createCaption } from "./caption.ts";
import { lookAround } from "./narrator.ts";

const PAD: Direction[] = ["left", "up", "down", "right"];

/** For a screen reader on a phone, which keeps swipes to itself. */
function buildPad(page: Page): HTMLElement {
  const { words, rust, run } = page;
  const buttons = [
    ...PAD.map((way) => iconButton(way, words.stepTo[way], () => run(() => rust.press(way)))),
    button(words.wait, () => page.command("wait")),
    button(words.look, () => lookAround(page), "look"),
  ];
  return html(
    "div",
    { class: "pad", role: "group", "aria-label": words.paces.step },
    ...buttons.map(leavingFocus),
  );
}

function buildTimeline({ words, rust, run }: Page): [HTMLElement, Show] {
  const slider = html("input", { type: "range", min: 0, "aria-label": words.replayTime });
  const time = html("span", { "aria-hidden": "true" });
  const element = html("div", { class: "timeline" }, slider, time);
  slider.addEventListener("input", () => run(() => rust.seek(slider.valueAsNumber)));
  const show = ({ replay }: Report): void => {
    element.hidden = !replay;
    if (!replay) return;
    slider.max = String(replay.seconds);
    slider.valueAsNumber = replay.second;
    time.textContent = `${clockText(replay.second * 1000)} / ${clockText(replay.seconds * 1000)}`;
    slider.setAttribute("aria-valuetext", time.textContent);
  };
  return [element, show];
}

export function buildDock(page: Page): Show {
  const [caption, showCaption] = createCaption(page);
  const [timeline, showTimeline] = buildTimeline(page);
  const pad = buildPad(page);

  function takeMain(): void {
    mainAction(page).take();
    page.board.focus({ preventScroll: true });
  }

  const main = leavingFocus(button("", takeMain, "primary"));
  const second = leavingFocus(button("", () => secondAction(page).take(), "second"));
  // The second half of a double click would take whatever the first has put in its place.
  const actions = html("div", { class: "actions" }, second, main);
  actions.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), {
    capture: true,
  });
  // While one thumb steers, another's tap makes no click.
  second.addEventListener("pointerdown", ({ isPrimary }) => {
    if (!isPrimary) page.command("cancel");
  });
  setChildren(byId("dock"), caption, pad, timeline, actions);

  return (report) => {
    showCaption(report);
    showTimeline(report);
    pad.hidden = report.pace !== "step" || report.replay !== undefined;
    main.textContent = mainAction(page).label;
    main.classList.toggle("primary", !report.isGoing);
    const { label, isDimmed } = secondAction(page);
    second.textContent = label;
    setAvailable(second, !isDimmed);
  };
}
