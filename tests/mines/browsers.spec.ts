// What differs most between browsers, in Firefox and in WebKit.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { SCRIPT, typed } from "../support/embeds.ts";
import { BOARD, layoutOf, tilesOf, withGame } from "../support/player.ts";
import { BROWSERS } from "../support/visitor.ts";

for (const [name, test] of BROWSERS) {
  test(`a game is won in ${name} @browsers`, async ({ visitor }) => {
    await visitor.openGame("?level=beginner&seed=12");
    for (const [x, y] of [[4, 4], ...tilesOf(layoutOf(12, [9, 9, 10], [4, 4]), /\./)]) {
      if ((await visitor.rows())[y][x] === ".") await visitor.dig([x, y]);
    }
    await visitor.sees("isomines.state().status").toBe("won");
    await visitor.sees("document.querySelectorAll('[role=alert]').length").toBe(0);
  });

  test(`a link is copied and pasted in ${name} @browsers`, async ({ visitor }) => {
    await visitor.openGame(withGame(BOARD));
    await visitor.dig([4, 4]);
    await visitor.sees("isomines.state().status").toBe("playing");
    const rows = await visitor.rows();
    await visitor.choose("Menu", "Share", "Copy a link to this position");
    await visitor.sees("document.querySelector('dialog').textContent").toContain("Copied.");

    await visitor.openGame("?level=expert");
    await visitor.browser.paste();
    await visitor.sees("isomines.state().rows").toEqual(rows);
  });

  test(`a chosen file opens in ${name} @browsers`, async ({ visitor, folder }) => {
    const file = join(folder, "board.mbf");
    // Its width, its height, a count of mines in two bytes, and their places.
    writeFileSync(file, Uint8Array.of(6, 4, 0, 2, 0, 0, 5, 3));
    await visitor.openGame();
    await visitor.choose("Menu", "Open a game");
    await visitor.browser.chooseFile(() => visitor.choose("Choose a file"), file);
    await visitor.sees("isomines.state()").toMatchObject({ width: 6, height: 4, mines: 2 });
  });

  test(`My games outlasts a restart of ${name} @browsers`, async ({ visitor }) => {
    await visitor.openGame(withGame(BOARD));
    await visitor.dig([4, 4]);
    await visitor.sees("isomines.state().status").toBe("playing");
    const rows = await visitor.rows();
    await visitor.choose("New game");
    await visitor.sees("isomines.state().status").toBe("ready");
    // Once it has left localStorage, only IndexedDB can give it back.
    await visitor.sees("JSON.stringify(localStorage)").not.toContain(":arrival:");

    await visitor.restart();
    await visitor.openGame("?level=expert");
    await visitor.choose("Menu", "My games", "Resume");
    await visitor.sees("isomines.state().rows").toEqual(rows);
  });

  test(`a figure is drawn inside its box, baked or not, in ${name} @browsers`, async ({
    visitor,
    site,
  }) => {
    const fits = `(() => {
      const element = document.querySelector("iso-mines");
      const parts = [element, ...element.shadowRoot.querySelectorAll("[role=img], figcaption")];
      const [box, picture, caption] = parts.map((part) => part.getBoundingClientRect());
      return picture.height > 150 && picture.top >= box.top && caption.top >= picture.bottom && caption.bottom <= box.bottom + 1;
    })()`;
    const tall = typed(
      ["mines: 1", ...Array(20).fill("..."), "011"],
      'kind="figure" view="flat" caption="A"',
    );
    for (const url of [`${site.url}posts/writing/`, site.page(SCRIPT + tall)]) {
      await visitor.browser.visit(url);
      await visitor.sees(fits).toBe(true);
    }
  });

  test(`Back finds the builder's drawing in ${name} @browsers`, async ({ visitor, site }) => {
    const { browser } = visitor;
    const snippet = "document.getElementById('snippet').value";
    await browser.visit(`${site.url}builder/`);
    await visitor.sees(snippet).toContain("beginner");
    await browser.evaluate("document.querySelector('[name=level]').focus()");
    await browser.type("d");
    await browser.drag(
      await visitor.find("Column 1, row 1: turf"),
      await visitor.find("Column 5, row 1: turf"),
    );
    await visitor.sees(snippet).toContain("\n*****..\n.......\n");

    await visitor.choose("Field Notes");
    await visitor.sees("location.href").toBe(site.url);
    await browser.evaluate("history.back()");
    await visitor.sees(snippet).toContain("\n*****..\n.......\n");
    await visitor.choose("Column 7, row 2: turf");
    await visitor.sees(snippet).toContain("\n*****..\n......*\n");
    await visitor.choose("Copy the snippet");
    await visitor.sees("document.getElementById('copied').textContent").toBe("Copied.");
  });
}
