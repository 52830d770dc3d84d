// Plays chess in a frame with real input. It only reads through the script API.

import { CHESS } from "../../web/games/chess/info.ts";
import { test as base } from "./fixtures.ts";
import { Player } from "./player.ts";

export const CHESS_PLACE = { info: CHESS, slug: "chess", base: "/blog/" };
export const CHESS_GAME = "game-assets/chess/";
export const CHESS_SCRIPT = `<script type="module" src="${CHESS_GAME}embed.js"></script>`;

export const SCHOLARS_MATE = "e2 e4 e7 e5 f1 c4 b8 c6 d1 h5 g8 f6 h5 f7".split(" ");

export class ChessPlayer extends Player {
  at(square) {
    return super.at([square]);
  }

  async clicks(squares) {
    for (const square of squares.split(" ")) await this.click(square);
  }

  async drag(from, to) {
    const [start, end] = [await this.at(from), await this.at(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 3 });
    await this.page.mouse.up();
  }

  async type(...texts) {
    const field = this.frame.getByRole("textbox");
    for (const text of texts) {
      await field.fill(text);
      await field.press("Enter");
    }
  }

  async moves() {
    return (await this.state()).moves.join(" ");
  }

  get caption() {
    return this.frame.locator("#caption p");
  }

  get voice() {
    return this.frame.locator("#voice");
  }

  card(side) {
    return this.frame.getByRole("group", { name: side, exact: true });
  }
}

/** Clicks the poster of an <iso-chess>. */
export async function startChess(element) {
  await element.getByRole("button").click();
  return ChessPlayer.of(element.page(), element.locator("iframe"));
}

export const test = base.extend({
  open: ({ page, site }, use) =>
    use(async (address = "", tab = page) => {
      await tab.goto("about:blank");
      await tab.goto(`${site.url}${CHESS_GAME}index.html${address}`);
      return ChessPlayer.of(tab);
    }),
});
