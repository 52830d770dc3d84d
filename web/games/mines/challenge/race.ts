// A challenge as its reader plays it: two lanes in the bar, and the outcome in the end panel.

import type { Clock, GameReport, Report } from "bridge/mines";
import type { Rival } from "bridge/mines-results";
import { byId, html } from "../../../shell/dom.ts";
import { byKind, hasKind } from "../../../shell/tagged.ts";
import { say } from "../../../shell/ui/voice.ts";
import { sentences } from "../../../shell/words/format.ts";
import { resultNote } from "../hud/end-panel.ts";
import type { Page, Remarks, Show } from "../page.ts";
import { secondsText } from "../words/format.ts";
import { type WithResultWords, withResultWords } from "../words/results/words.ts";
import { buildLane } from "./lane.ts";
import { isRacing, readRival, warnOfBadLink } from "./rival.ts";

/** How often the rival's bar moves while the clock runs. */
const STEP_MILLIS = 100;

function introduction(words: WithResultWords, rival: Rival, name: string): string {
  const { millis, answeredMillis } = rival;
  const time = secondsText(words, millis);
  if (answeredMillis === undefined) return words.challenged(name, time);
  // The time that it answers is the reader's own.
  const { kind } = rival.judge(answeredMillis);
  return words.answered[kind](name, time, secondsText(words, answeredMillis));
}

function remarksOn(page: Page, rival: Rival, name: string, game: GameReport): Remarks {
  const words = withResultWords(page.words);
  const standard: Remarks["standard"] = [words.toBeat, rival.millis];
  if (game.status !== "won") {
    return { standard, note: sentences(words.rivalStands(name), resultNote(page, game)) };
  }
  if (!game.summary?.fair) {
    return { standard, note: game.summary?.assisted ? words.racedWithHelp : words.racedAgain };
  }
  const verdict = byKind<ReturnType<Rival["judge"]>, Remarks>(
    {
      faster: ({ by }) => ({
        title: words.faster,
        note: words.ahead(name, secondsText(words, by)),
      }),
      slower: ({ by }) => ({
        title: words.slower,
        note: words.behind(name, secondsText(words, by)),
      }),
      level: () => ({ title: words.level, note: words.levelWith(name) }),
    },
    rival.judge(game.clock.millis),
  );
  return { ...verdict, standard, challenge: words.sendBack };
}

/** Whether the caption has nothing more pressing to say than how to begin. */
function isOnTheLine({ game, view }: Report): boolean {
  const isHelped = game.advice !== undefined || game.exactOdds !== undefined;
  return !game.offers.undo && !game.summary && !game.paused && !isHelped && !view.flagTool;
}

export function followRace(page: Page, amendEnding: (remarks: Remarks) => void): Show | undefined {
  warnOfBadLink(page);
  const rival = readRival(page);
  return rival && buildRace(page, amendEnding, rival);
}

function buildRace(page: Page, amendEnding: (remarks: Remarks) => void, rival: Rival): Show {
  const words = withResultWords(page.words);
  const rivalTime = secondsText(words, rival.millis);
  const laneName = rival.name || words.friend;
  // Set apart, so that a name in another script cannot turn a sentence around.
  const name = rival.name ? `\u2068${rival.name}\u2069` : words.yourFriend;
  const own = buildLane(words.you, "own");
  const theirs = buildLane(laneName, "rival");
  const attributes = { id: "race", role: "group", "aria-label": words.race(rivalTime) };
  const lanes = html("div", attributes, own.element, theirs.element);
  byId("bar").querySelector(".spring")?.after(lanes);
  let isOn: boolean | undefined;
  let timer = 0;

  /** The rival runs on the game's clock, and so waits whenever that does. */
  function runRival({ millis, runningSince }: Clock, isStep = false): void {
    const now = millis + (runningSince === undefined ? 0 : performance.now() - runningSince);
    const hasFinished = now >= rival.millis;
    theirs.show(rival.progressAt(now), hasFinished ? rivalTime : undefined);
    if (hasFinished && isStep) say(words.rivalFinished(name));
    if (hasFinished || runningSince === undefined) return;
    timer = window.setTimeout(() => runRival({ millis, runningSince }, true), STEP_MILLIS);
  }

  return (report) => {
    const { game, news } = report;
    const hasChanged = isOn === undefined || hasKind(news, "began", "ended");
    if (hasChanged) isOn = isRacing(page, rival);
    clearTimeout(timer);
    lanes.hidden = !isOn;
    byId("bar").classList.toggle("racing", isOn);
    if (!isOn) return;

    const ownTime = game.status === "won" ? secondsText(words, game.clock.millis) : undefined;
    own.show(game.done / game.total, ownTime);
    own.element.classList.toggle("out", game.status === "lost");
    if (game.status === "ready") theirs.show(0, rivalTime);
    else runRival(game.clock);

    const caption = document.querySelector(".caption p:last-of-type");
    if (caption && isOnTheLine(report)) {
      const start = game.status === "ready" ? words.startMarked : undefined;
      caption.textContent = sentences(introduction(words, rival, name), start);
    }
    if (!game.summary || !hasChanged) return;
    const remarks = remarksOn(page, rival, name, game);
    amendEnding(remarks);
    if (ownTime && hasKind(news, "ended")) {
      say(sentences(remarks.title ?? words.won, `${words.time} ${ownTime}.`, remarks.note));
    }
  };
}
