// The moves, with their comments and variations.

import type { ListedMove, Listing } from "bridge/chess";
import { html, setChildren } from "../../../shell/dom.ts";
import { hasKind } from "../../../shell/tagged.ts";
import { phrases } from "../../../shell/words/format.ts";
import type { Page, Show } from "../page.ts";
import type { Words } from "../words/en.ts";
import { dateText, glyphsText, listedMoveText, numberText, resultText } from "../words/moves.ts";

function comment(text: string): HTMLElement[] {
  return text ? [html("p", { class: "comment" }, text)] : [];
}

function moveButton(words: Words, move: ListedMove): HTMLElement {
  const attributes = {
    type: "button",
    // The arrow keys step through them, so Tab need not.
    tabindex: -1,
    class: `${move.color} ${move.verdict ?? ""}`,
    "data-node": move.node,
    "aria-description": listedMoveText(words, move),
  };
  return html("button", attributes, move.san + glyphsText(move));
}

/** `previous` is the move that `main` ends with. */
function appendMoves(
  words: Words,
  main: Element,
  moves: ListedMove[],
  previous?: ListedMove,
): void {
  /** The line that is being written at each depth. */
  const lines = [main];
  for (const [index, move] of moves.entries()) {
    if (move.opensVariation) {
      lines[move.depth] = html("div", { class: "variation" });
      lines[move.depth - 1]?.append(lines[move.depth] ?? "");
    }
    const before = moves[index - 1] ?? previous;
    const followsOn = before?.depth === move.depth && !before.comment && !move.opensVariation;
    const needsNumber = move.color === "white" || !followsOn || move.preface;
    const number = needsNumber ? html("small", {}, numberText(move)) : undefined;
    const numbered = html("span", {}, number, moveButton(words, move));
    lines[move.depth]?.append(...comment(move.preface), numbered, ...comment(move.comment));
  }
}

function partsOf(words: Words, { heading, introduction, moves }: Listing): Node[] {
  const main = html("div", { class: "main-line" }, ...comment(introduction));
  appendMoves(words, main, moves);
  const title = phrases(heading.event, dateText(heading));
  const result = resultText(heading);
  if (heading.event) main.prepend(html("p", { class: "event" }, title));
  if (result) main.append(html("p", { class: "result" }, result));
  return main.hasChildNodes() ? [main] : [html("p", { class: "event" }, words.noMoves)];
}

/** Whether `listing` is `shown` with one more move at its end, as it is all through a game. */
function hasOneMore(listing: Listing, shown: Listing): boolean {
  const shorter = { ...listing, moves: listing.moves.slice(0, -1) };
  const isAtEnd = listing.moves.at(-1)?.depth === 0 && !resultText(shown.heading);
  return isAtEnd && shown.moves.length > 0 && JSON.stringify(shorter) === JSON.stringify(shown);
}

export function buildMoveList({ words, rust, run }: Page): { element: HTMLElement; show: Show } {
  const element = html("div", {
    id: "moves",
    role: "group",
    tabindex: 0,
    "aria-label": words.moves,
  });
  let revision: number | undefined;
  let shown: Listing | undefined;

  element.addEventListener("click", ({ target }) => {
    const node = (target as HTMLElement).dataset.node;
    if (node) run(() => rust.goTo(Number(node)));
  });

  /** With its comment, if both fit. Not by `scrollIntoView`, which would scroll the post too. */
  function bringIntoView(): void {
    const current = element.querySelector<HTMLElement>("[aria-current]");
    const next = current?.parentElement?.nextElementSibling as HTMLElement | null;
    const last = next?.matches(".comment, .result") ? next : current;
    const top = current ? current.offsetTop - 4 : 0;
    const bottom = last ? last.offsetTop + last.offsetHeight + 4 : 0;
    element.scrollTop = Math.min(top, Math.max(element.scrollTop, bottom - element.clientHeight));
  }

  // A longer caption takes its room from the list.
  new ResizeObserver(bringIntoView).observe(element);

  const show: Show = (report) => {
    const isRevised = revision !== report.revision;
    if (isRevised) {
      if (element.contains(document.activeElement)) element.focus({ preventScroll: true });
      const [listing, main] = [rust.listing(), element.firstElementChild];
      // Laying the whole list out again would take longer than all else that a move does.
      if (main && shown && hasOneMore(listing, shown)) {
        appendMoves(words, main, listing.moves.slice(-1), shown.moves.at(-1));
      } else {
        setChildren(element, ...partsOf(words, listing));
      }
      shown = listing;
    }
    revision = report.revision;
    element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = element.querySelector<HTMLElement>(`[data-node="${report.lastMove?.node}"]`);
    current?.setAttribute("aria-current", "step");
    if (isRevised || hasKind(report.news, "stepped", "reviewed")) bringIntoView();
  };

  return { element, show };
}
