// The top bar: lives, the score, the stage, sound and the menu.

import { byId, html, setChildren, svg } from "../../../shell/dom.ts";
import { button, icon, iconButton } from "../../../shell/ui/controls.ts";
import type { Page, Show } from "../page.ts";
import { toggleSound } from "../toggles.ts";
import { nameOf, pointsText } from "../words/situation.ts";
import { leavingFocus } from "./board.ts";

const HEART = "M12 21 3.6 12.4a5.2 5.2 0 0 1 8.4-6 5.2 5.2 0 0 1 8.4 6z";

const STAR = "m12 2.5 3 6.3 6.8.9-5 4.8 1.3 6.8-6.1-3.3-6.1 3.3 1.3-6.8-5-4.8 6.8-.9z";

function counter(name: string, className: string, shape: string, value: HTMLElement): HTMLElement {
  const sign = svg(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: shape }),
  );
  return html(
    "p",
    { class: className, title: name },
    sign,
    html("span", { class: "unseen" }, `${name} `),
    value,
  );
}

function soundButton(page: Page): HTMLElement {
  const { settings, words } = page;
  const made = leavingFocus(iconButton("muted", words.settingNames.sound, () => toggleSound(page)));
  function show(): void {
    const isOn = settings.get("sound") === "audible";
    made.setAttribute("aria-pressed", String(isOn));
    made.replaceChildren(icon(isOn ? "speaker" : "muted"));
  }
  show();
  settings.onChange(show);
  return made;
}

export function buildBar(page: Page): Show {
  const { words } = page;
  const lives = html("span");
  const score = html("span");
  const longName = html("span", { class: "long" });
  const shortName = html("span", { class: "short" });
  const stage = button(longName, () => page.showDialog("stages"), "stage-button");
  stage.append(shortName, icon("chevron"));
  stage.setAttribute("aria-haspopup", "dialog");
  setChildren(
    byId("bar"),
    counter(words.lives, "lives", HEART, lives),
    counter(words.score, "score", STAR, score),
    stage,
    soundButton(page),
    iconButton("menu", words.menu, () => page.showDialog("menu")),
  );

  return (report) => {
    const { title } = report;
    lives.textContent = String(report.lives);
    score.textContent = pointsText(report.score);
    longName.textContent = nameOf(words, title);
    if (title.day !== undefined) shortName.textContent = words.daily;
    else shortName.textContent = title.isTyped ? words.stages : words.stage(title.stage);
    stage.setAttribute("aria-label", `${longName.textContent}: ${words.chooseStage}`);
  };
}
