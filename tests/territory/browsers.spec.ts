// Drawing, dragging and sound, in Firefox and in WebKit.

import { TERRITORY_GAME } from "../support/territory.ts";
import { BROWSERS } from "../support/visitor.ts";

for (const [name, test] of BROWSERS) {
  test(`a drag steers and a cut claims land, with sound on, in ${name} @browsers`, async ({
    visitor,
  }) => {
    const { browser } = visitor;
    await visitor.openGame("?seed=1&pace=step#game=%23%23%23%23%23%23%23%23%23", TERRITORY_GAME);
    await visitor.choose("Sound");
    await browser.drag({ x: 200, y: 260 }, { x: 160, y: 260 });
    await visitor.sees("isomines.state().player[0] < 18").toBe(true);
    await visitor.choose("Step up", "Step up", "Step up", "Step up");
    await visitor.sees("isomines.state().claimed > 0").toBe(true);
  });
}
