// A replay's moves as buttons. Only those near the current one exist, so any length is instant.

import { html, setChildren } from "../../../shell/dom.ts";
import { button } from "../../../shell/ui/controls.ts";
import type { Judgement, ListedMove } from "../report.ts";
import { percent, secondsText } from "../words/format.ts";
import { words } from "../words/index.ts";

const PAGE = 100;
export const SIGNS: Partial<Record<Judgement["verdict"], string>> = {
  proven: "•",
  forcedGuess: "◆",
  needlessGuess: "✕",
};

export function verdictText({ verdict, risk, exact }: Judgement): string {
  if (verdict !== "forcedGuess" && verdict !== "needlessGuess") return words.verdicts.proven;
  if (risk === 1) return words.certainMine;
  return `${words.verdicts[verdict]}, ${words.risk(`${exact ? "" : "≈"}${percent(risk)}`)}`;
}

export function moveText({ action, tile }: ListedMove): string {
  return tile ? `${words.actions[action]} ${tile[0] + 1},${tile[1] + 1}` : words.actions[action];
}

export interface MoveList {
  element: HTMLElement;
  /** Marks the last of `count` moves. */
  show(count: number): void;
}

export function moveList(
  moves: ListedMove[],
  judgements: Judgement[],
  seek: (count: number) => void,
): MoveList {
  const element = html("ol", { class: "moves", "aria-label": words.moves });
  let first = -1;

  const item = (move: ListedMove, offset: number): HTMLElement => {
    const index = first + offset;
    const judged = judgements[index];
    const sign = judged && SIGNS[judged.verdict];
    const row = button(html("small", {}, `${index + 1}`), () => seek(index + 1));
    row.append(html("span", {}, ` ${moveText(move)} `));
    if (judged && sign) {
      const shown = judged.verdict === "proven" ? sign : `${sign} ${percent(judged.risk)}`;
      row.append(
        html("b", { class: judged.verdict, role: "img", "aria-label": verdictText(judged) }, shown),
      );
    }
    row.append(html("small", {}, ` ${secondsText(move.millis, 1)}`));
    return html("li", {}, row);
  };

  function show(count: number): void {
    const hadFocus = element.contains(document.activeElement);
    const wanted = Math.max(0, Math.floor(count / PAGE - 1) * PAGE);
    if (wanted !== first) {
      first = wanted;
      setChildren(element, ...moves.slice(first, first + 3 * PAGE).map(item));
    }
    for (const [offset, row] of [...element.querySelectorAll("button")].entries()) {
      const current = first + offset === count - 1;
      row.setAttribute("aria-current", String(current));
      row.tabIndex = first + offset === Math.max(count - 1, 0) ? 0 : -1;
      if (row.tabIndex < 0) continue;
      if (hadFocus) row.focus({ preventScroll: true });
      // Not scrollIntoView, which would scroll the host's page too.
      const [left, top] = [
        row.offsetWidth - element.clientWidth,
        row.offsetHeight - element.clientHeight,
      ];
      element.scrollTo(row.offsetLeft + left / 2, row.offsetTop + top / 2);
    }
  }

  return { element, show };
}
