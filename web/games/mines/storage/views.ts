// The zoom, turn and question marks of each game, kept through a reload. They are no part of its
// save, which other tabs follow: each window has a view of its own.

import type { KeptView } from "bridge/mines";
import type { StoredFormat } from "../../../shell/storage/stored-format.ts";
import type { Page } from "../page.ts";

const MOST_VIEWS = 20;

interface StoredView extends KeptView {
  /** The name of the page's save, and the id of the game in it. */
  home: string;
  game?: string;
  /** A replay or a room may have been shown over that game. */
  activity: string;
}

/** The latest comes last. */
const FORMAT: StoredFormat<{ views: StoredView[] }> = {
  version: 1,
  isValid: ({ views }) =>
    views.every(
      ({ turn, zoom, x, y, questions }) =>
        questions.every(Array.isArray) &&
        [turn ?? 0, zoom, x, y, ...questions.flat()].every(Number.isFinite),
    ),
};

/** Restores this page's view, and stores it whenever the page may not come back. */
export function keepView({ store, saveSlot, rust, run, latest, onLeave }: Page): void {
  const slot = store.slot("mines:views", FORMAT);
  const home = saveSlot.name;
  const stored = (): StoredView[] => slot.read()?.views ?? [];
  const shown = () => ({ game: saveSlot.peek()?.game?.id, activity: latest().game.activity });

  function save(): void {
    const all = stored();
    const views = all.filter((view) => view.home !== home);
    const view = rust.keptView();
    if (view) views.push({ ...view, home, ...shown() });
    if (view || views.length < all.length) slot.write({ views: views.slice(-MOST_VIEWS) });
  }

  const { game, activity } = shown();
  const view = stored().find((view) => view.home === home);
  if (view?.activity === activity && view.game === game) {
    run(() => {
      rust.restoreCamera(view.turn, view.zoom, view.x, view.y);
      for (const tile of view.questions) rust.restoreQuestion(...tile);
    });
  }
  onLeave(save);
  // A phone may discard a hidden tab without a word.
  document.addEventListener("visibilitychange", save);
}
