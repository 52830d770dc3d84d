// My games, as a list. It reads a few games at a time, so it opens at once however many there are.

import { html, setChildren } from "../dom.ts";
import type { Shelf } from "../storage/shelf.ts";
import type { Shelved } from "../storage/shelf-database.ts";
import type { ShellWords } from "../words/en.ts";
import { button, iconButton } from "./controls.ts";

const GAMES_AT_A_TIME = 20;

/** How a game shows one of its own. */
export interface ShelfCard {
  picture: Element;
  title: string;
  result: string;
  /** The first is the main one. */
  actions: { label: string; take(): void }[];
}

export interface ShelfList {
  element: HTMLElement;
  /** Reads the shelf again, from its top. */
  refresh(): Promise<void>;
}

/** `onDeleted` is called after each deletion, which may have changed this page's save. */
export function shelfList<Game extends Shelved>(
  words: ShellWords,
  shelf: Shelf<Game>,
  cardOf: (game: Game) => ShelfCard,
  onDeleted: () => void,
): ShelfList {
  const dates = new Intl.DateTimeFormat(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  let unfinishedOnly = false;
  let last: Game | undefined;
  /** Counts the reads, so that a slow one cannot add to the list of a later one. */
  let reads = 0;

  const list = html("ul", { class: "shelf", tabindex: -1, "aria-label": words.myGames });
  const empty = html("p", { class: "shelf-empty", hidden: true });
  const more = button(words.showMore, () => read(last));
  more.hidden = true;
  const filters = [false, true].map((only) =>
    button(only ? words.unfinishedGames : words.allGames, () => {
      unfinishedOnly = only;
      void read(undefined);
    }),
  );

  function showIfEmpty(): void {
    empty.textContent = unfinishedOnly ? words.noUnfinishedGames : words.noGames;
    empty.hidden = list.children.length > 0 || !more.hidden;
  }

  async function read(after: Game | undefined): Promise<void> {
    reads += 1;
    const thisRead = reads;
    for (const [index, filter] of filters.entries()) {
      filter.setAttribute("aria-pressed", String(index === Number(unfinishedOnly)));
    }
    // One more than is shown, to learn whether there are more.
    const entries = await shelf.list({ unfinishedOnly, after, count: GAMES_AT_A_TIME + 1 });
    if (thisRead !== reads) return;
    const games = entries.slice(0, GAMES_AT_A_TIME).map(({ game }) => game);
    const rows = games.map(rowOf);
    if (!after) list.replaceChildren();
    list.append(...rows);
    if (after) rows[0]?.querySelector("button")?.focus({ preventScroll: true });
    last = games.at(-1);
    more.hidden = entries.length <= GAMES_AT_A_TIME;
    showIfEmpty();
  }

  function rowOf(game: Game): HTMLElement {
    const { picture, title, result, actions } = cardOf(game);
    const date = dates.format(game.playedAt);
    const text = html(
      "p",
      {},
      html("b", {}, title),
      html("span", {}, result),
      html("small", {}, date),
    );
    // Every row has the same buttons, so a screen reader needs the group's name to tell them apart.
    const controls = html("div", { role: "group", "aria-label": `${title}, ${result}, ${date}` });
    const row = html("li", {}, picture, text, controls);

    const buttons = actions.map(({ label, take }, index) =>
      button(label, take, index === 0 && game.unfinished ? "primary" : undefined),
    );
    const bin = iconButton("bin", words.delete, askFirst);
    setChildren(controls, ...buttons, bin);

    /** Keep takes the place of the bin, so that a slip there deletes nothing. */
    function askFirst(): void {
      const keep = button(words.keep, () => {
        setChildren(controls, ...buttons, bin);
        bin.focus();
      });
      setChildren(controls, button(words.deleteForGood, remove, "danger"), keep);
      keep.focus();
    }

    async function remove(): Promise<void> {
      await shelf.delete(game.id);
      onDeleted();
      const neighbour = row.nextElementSibling ?? row.previousElementSibling;
      row.remove();
      (neighbour?.querySelector("button") ?? list).focus({ preventScroll: true });
      showIfEmpty();
    }

    return row;
  }

  const filter = html("div", { class: "switch" }, ...filters);
  const element = html("div", { class: "shelf-list" }, filter, list, empty, more);
  return { element, refresh: () => read(undefined) };
}
