// The one sentence under the board, chosen from what is going on.

import type { Answer, AnyNews, GameReport, Report } from "bridge/mines";
import { html, setChildren } from "../../../shell/dom.ts";
import { sentences } from "../../../shell/words/format.ts";
import { adviceText } from "../words/advice.ts";
import type { Words } from "../words/en.ts";

/** After a letter, ! and ? are punctuation. */
const SIGN = /((?<![a-z가-힣])[✓✕!?]|[●○])/;

/** The news that is worth a sentence on screen, until the next news comes. */
export function remarkOn(words: Words, news: AnyNews, game: GameReport): string | undefined {
  switch (news.kind) {
    case "refused": {
      // The board itself shows the cause of the others.
      const isPuzzling = news.refusal === "wrongFlagCount" || news.refusal === "noMinefield";
      return isPuzzling ? words.refusals[news.refusal] : undefined;
    }
    case "noAdvice":
      return words[news.cause];
    case "zoomedToTap":
      return words.zoomedToTap;
    case "answered":
      return answerText(words, news.answer, game);
    default:
      return undefined;
  }
}

function answerText(words: Words, answer: Answer, game: GameReport): string {
  if (answer.kind === "guess") {
    return (game.seeksSafest ? words.notSafest : words.onlyAGuess)(`${answer.percent}%`);
  }
  if (answer.kind === "wrong") return game.seeksSafest ? words.safestTask : words.wrongAnswer;
  if (game.status === "won") return game.seeksSafest ? words.foundSafest : words.solved;
  return words.rightAnswer(answer.mine, game.total - game.done);
}

export function captionOf(words: Words, { game, view }: Report, remark?: string): string {
  if (game.progress !== undefined) {
    return game.activity === "play" ? words.dealing : words.reviewing;
  }
  if (game.paused) return words.paused;
  if (game.advice) return sentences(remark, adviceText(words, game.advice));
  if (remark) return remark;
  if (game.exactOdds !== undefined) return game.exactOdds ? words.oddsExact : words.oddsEstimated;
  return usualCaption(words, game, view.flagTool);
}

/** For when nothing is going on. */
function usualCaption(words: Words, game: GameReport, flagTool: boolean): string {
  if (game.activity === "analysis") return game.impossible ? words.impossible : words.analysing;
  if (game.activity === "replay" || game.activity === "room") return "";
  if (game.seeksSafest) return words.safestTask;
  if (game.activity === "puzzle") {
    return game.status === "won" ? words.solved : words.puzzleTask(game.total);
  }
  if (game.status !== "ready") {
    const mode = game.needsNoGuess ? "no-guess" : game.mode;
    return mode ? words.modeNotes[mode] : words.importedBoard;
  }
  if (flagTool) return words.flagIsOn;
  if (game.daily) return `${words.dailyBoard} · ${game.daily}. ${words.startMarked}`;
  if (game.hasStart) return words.startMarked;
  return game.laid ? words.startUnknown : words.startAnywhere;
}

/** Writes a sentence, with each sign that stands for a mark in the colours of that mark. */
export function showSentence(into: HTMLElement, text: string): void {
  const parts = text.split(SIGN).map((part, index) => {
    // `split` puts what it captured at the odd places.
    const isSign = index % 2 === 1;
    return isSign ? html("b", { "data-sign": part }, part) : part;
  });
  setChildren(into, html("span", {}, ...parts));
}
