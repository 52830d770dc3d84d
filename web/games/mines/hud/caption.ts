// The one sentence under the board, chosen from what is going on.

import { html, setChildren } from "../../../shell/dom.ts";
import { type ByKind, byKind, type News, type Report } from "../report.ts";
import { adviceText } from "../words/advice.ts";
import { percent } from "../words/format.ts";
import { words } from "../words/index.ts";

const nothing = (): undefined => undefined;

/** The news that is worth a sentence on screen, until the next news comes. */
export function remark(news: News, report: Report): string | undefined {
  const remarks: ByKind<News, string | undefined> = {
    refused: ({ refusal }) =>
      refusal === "wrongFlagCount" || refusal === "noMinefield"
        ? words.refusals[refusal]
        : undefined,
    noAdvice: ({ impossible }) => (impossible ? words.impossible : words.nothingLeft),
    zoomedToTap: () => words.zoomedToTap,
    answered: ({ answer }) => {
      if (answer.kind === "guess") return words.onlyAGuess(percent(answer.risk));
      if (answer.kind === "wrong") return words.wrongAnswer;
      return report.status === "won"
        ? words.solved
        : words.rightAnswer(answer.mine, report.total - report.done);
    },
    began: nothing,
    ended: nothing,
    noted: nothing,
    longPress: nothing,
    advised: nothing,
    reviewed: nothing,
    moved: nothing,
    cursor: nothing,
    gaveUp: nothing,
  };
  return byKind(remarks, news);
}

function standing({ activity, status, laid, start, mode, total, daily }: Report): string {
  if (activity === "analysis") return words.analysing;
  if (activity === "puzzle") return status === "won" ? words.solved : words.puzzleTask(total);
  if (activity === "replay") return "";
  if (status === "ready" && daily) return `${words.dailyBoard} · ${daily}. ${words.startMarked}`;
  if (status === "ready")
    return start ? words.startMarked : laid ? words.startUnknown : words.startAnywhere;
  return mode ? words.modeNotes[mode] : words.importedBoard;
}

/** Writes a sentence with each sign that stands for a mark dressed as that mark. */
export function showSentence(into: HTMLElement, text: string): void {
  // After a letter, ! and ? are punctuation.
  const parts = text.split(/((?<![a-z가-힣])[✓✕!?])/);
  const dressed = parts.map((part, index) =>
    index % 2 ? html("b", { "data-sign": part }, part) : part,
  );
  setChildren(into, html("span", {}, ...dressed));
}

export function captionOf(report: Report, latestRemark?: string): string {
  if (report.progress !== undefined)
    return report.activity === "play" ? words.dealing : words.reviewing;
  if (report.paused) return words.paused;
  if (report.advice) return [latestRemark, adviceText(report.advice)].filter(Boolean).join(" ");
  if (latestRemark) return latestRemark;
  if (report.exactOdds !== undefined)
    return report.exactOdds ? words.oddsExact : words.oddsEstimated;
  return standing(report);
}
