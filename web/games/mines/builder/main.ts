// The entry point of the minesweeper's embed builder.

import { startBuilder } from "../../../builder/builder.ts";
import { byId } from "../../../shell/dom.ts";
import { MINES } from "../info.ts";
import { createMinesForm } from "./form.ts";
import type { Inspector } from "./pasting.ts";

function start(form: HTMLFormElement): void {
  let inspector: Inspector | undefined;
  const update = startBuilder(
    MINES,
    form,
    createMinesForm(form, () => inspector),
  );

  // The installed game's own, so that the builder and the posts cannot disagree.
  const url = new URL(`../game-assets/${form.dataset.slug}/inspector.js`, import.meta.url);
  void import(url.href)
    .then((module: { started: Promise<Inspector> }) => module.started)
    .then(
      (loaded) => {
        inspector = loaded;
        update();
      },
      () => {
        byId("draft-note").textContent =
          "A part of the builder did not load, so tiles show no numbers. Reload the page.";
      },
    );
}

start(byId<HTMLFormElement>("builder"));
