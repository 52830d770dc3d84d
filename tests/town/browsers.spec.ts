// Building and a restart, in Firefox and in WebKit.

import { TOWN_GAME } from "../support/town.ts";
import { BROWSERS } from "../support/visitor.ts";

for (const [name, test] of BROWSERS) {
  test(`a building goes up and outlasts a restart, in ${name} @browsers`, async ({ visitor }) => {
    await visitor.openGame("?players=2&seed=11", TOWN_GAME);
    await visitor.choose(
      "Yard. Build a card from your hand. You can choose it.",
      "Bakery. Trade, cost 1, worth 6. Take 7 coins from the household. You can choose it.",
      "Build",
    );
    await visitor.sees("isomines.state().players[1].available").toBe(1);
    await visitor.restart();
    await visitor.openGame("?players=2&seed=11", TOWN_GAME);
    await visitor.sees("isomines.state().players[0].buildings.join()").toBe("bakery");
  });
}
