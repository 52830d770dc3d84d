// The fastest wins, each with its date and the way to its replay.

import type { BestTime } from "bridge/mines-results";
import { html } from "../../../shell/dom.ts";
import { button, icon } from "../../../shell/ui/controls.ts";
import { phrases } from "../../../shell/words/format.ts";
import { secondsText } from "../words/format.ts";
import type { WithResultWords } from "../words/results/words.ts";
import { dateText } from "./days.ts";
import type { History } from "./history.ts";

function row(words: WithResultWords, history: History, best: BestTime, index: number): HTMLElement {
  const { id, millis, playedAt, bv3PerSecond, flagged } = best;
  const speed = bv3PerSecond !== undefined && `${bv3PerSecond.toFixed(2)} 3BV/s`;
  const made = button(html("span", { class: "rank" }, `${index + 1} `), () => history.replay(id));
  made.append(
    html("b", {}, `${secondsText(words, millis)} `),
    html(
      "span",
      { class: "details" },
      html("span", {}, `${dateText(playedAt)} `),
      html("small", {}, phrases(speed, !flagged && words.styles.noFlags)),
    ),
    html("span", { class: "unseen" }, ` ${words.activities.replay}`),
    icon("play"),
  );
  return html("li", {}, made);
}

/** Undefined while there are none. */
export function bestTimesList(
  words: WithResultWords,
  history: History,
  times: BestTime[],
): HTMLElement | undefined {
  if (times.length === 0) return undefined;
  return html(
    "section",
    { class: "best-times" },
    html("h3", {}, words.bestTimes),
    html("ol", {}, ...times.map((best, index) => row(words, history, best, index))),
  );
}
