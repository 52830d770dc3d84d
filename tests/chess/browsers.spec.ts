// Dragging, the engine's worker and a room, in Firefox and in WebKit.

import { join } from "node:path";
import { CHESS_GAME } from "../support/chess.ts";
import { withGame } from "../support/player.ts";
import { startRelay } from "../support/relays.ts";
import { installWith } from "../support/rooms.ts";
import { BROWSERS } from "../support/visitor.ts";

for (const [name, test] of BROWSERS) {
  test(`the computer answers, and a pawn is promoted, in ${name} @browsers`, async ({
    visitor,
  }) => {
    const { browser } = visitor;
    const locate = (square) => browser.evaluate(`isomines.locate("${square}")`);
    await visitor.openGame(withGame("7k/1P6/8/8/8/8/8/4K1R1 w - - 0 1"), CHESS_GAME);
    await browser.drag(await locate("e1"), await locate("e2"));
    await visitor.sees("isomines.state().moves.length").toBe(2);
    await browser.drag(await locate("b7"), await locate("b8"));
    await visitor.choose("queen");
    await visitor.sees("isomines.state().moves.at(-1)").toMatch(/^b8=Q/);
  });
}

for (const [name, test] of BROWSERS) {
  test(`a room is joined, played and found again, in ${name} @browsers`, async ({
    visitor,
    folder,
  }) => {
    const relay = await startRelay();
    try {
      visitor.site.root = installWith(join(folder, "site"), [relay.url]);
      await visitor.openGame("?side=black", CHESS_GAME);
      await visitor.choose("Menu", "Invite a friend", "Get a link");
      await visitor
        .sees("document.querySelector('.room-status').textContent")
        .toBe("Room: Connected");
      const invitation = await visitor.browser.evaluate("location.hash");

      await visitor.openGame(`${invitation}&player=2`, CHESS_GAME);
      await visitor.choose("Join");
      await visitor.sees("isomines.choices().length").toBe(20);
      const locate = (square) => visitor.browser.evaluate(`isomines.locate("${square}")`);
      await visitor.browser.drag(await locate("e2"), await locate("e4"));
      await visitor
        .sees("document.querySelector('.room-status').textContent")
        .toContain("· delivered");

      await visitor.openGame(invitation, CHESS_GAME);
      await visitor.sees("document.title").toContain("Your turn");
      await visitor.sees("isomines.state().moves").toEqual(["e4"]);
    } finally {
      await relay.close();
    }
  });
}
