// Dragging and the engine's worker, in Firefox and in WebKit.

import { CHESS_GAME } from "../support/chess.ts";
import { withGame } from "../support/player.ts";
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
