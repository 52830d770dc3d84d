// The peer: a bare Phaser board of labelled diamonds, 10×10 unless the URL says otherwise.

import Phaser from "phaser";

const query = new URLSearchParams(location.search);
const [columns, rows] = [Number(query.get("width") ?? 10), Number(query.get("height") ?? 10)];
const half = 700 / (columns + rows);

function create(this: Phaser.Scene): void {
  const diamond = [half, 0, 2 * half, half / 2, half, half, 0, half / 2];
  const places = Array.from({ length: columns * rows }, (_, index): [number, number] => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return [10 + (column - row + rows) * half, 40 + ((column + row) * half) / 2];
  });
  // Diamonds first and labels after, which batches best.
  for (const [x, y] of places) this.add.polygon(x, y, diamond, 0x74b27c).setInteractive();
  for (const [x, y] of places) this.add.text(x, y, "1", { fontSize: half * 0.7 }).setOrigin(0.5);
  this.game.events.once("postrender", () => Object.assign(window, { isomines: {} }));
}

new Phaser.Game({ type: Phaser.WEBGL, width: 720, height: 540, banner: false, scene: { create } });
