// The minesweeper between several profiles.

import { check } from "../support/axe.ts";
import { expect, PHONE } from "../support/fixtures.ts";
import { mines, tilesOf } from "../support/player.ts";
import { enter, expectLightRoom, test } from "../support/rooms.ts";
import { PLAY } from "../support/server.ts";

/** As a careful player would: by what the numbers prove. */
async function safeTiles(player) {
  const { rows, mines: total } = await player.state();
  const { odds } = JSON.parse(mines("odds - --json", [`mines: ${total}`, ...rows].join("\n")));
  return tilesOf(rows, /\./).filter(([x, y]) => odds[y][x] === 0);
}

async function clear(...players) {
  for (let round = 0; (await players[0].status()) === "playing"; round++) {
    const player = players[round % players.length];
    for (const [x, y] of await safeTiles(player)) {
      if ((await player.rows())[y][x] === ".") await player.click([x, y]);
    }
    await agree(player, players);
  }
}

async function agree(model, others) {
  for (const other of others) await expect.poll(() => other.rows()).toEqual(await model.rows());
}

async function gather({ person }, address, ...choices) {
  const ann = await person(PLAY + address);
  await ann.choose("Menu", "Invite a friend", ...choices);
  await ann.frame.getByLabel("Your name").fill("Ann");
  await ann.press("Enter");
  const urls = { invite: await ann.link("Link to play"), watch: await ann.link("Link to watch") };
  const bob = await person(urls.invite);
  // Its letters are keys of the game.
  await expect(bob.frame.getByLabel("Your name")).toBeFocused();
  await bob.page.keyboard.type("non\n");
  await expect(ann.lobby.getByRole("listitem")).toHaveText([/Ann/, /non/, "6 free seats"]);
  return { ann, bob, ...urls };
}

async function begin(host, ...others) {
  await host.choose("Start");
  for (const player of [host, ...others]) await expect(player.lobby).toBeHidden();
}

const roster = (player) => player.frame.locator("#roster li");

for (const kind of ["embedded", "rust-nostr"]) {
  test(`a board is cleared together on the ${kind} relay, and ends in a replay`, async ({
    world,
  }) => {
    const place = await world(kind);
    const { ann, bob, watch } = await gather(place, "?level=beginner");
    await expect(bob.button("Start")).toHaveCount(0);
    await begin(ann, bob);
    await bob.press("Enter");
    expect(await bob.status(), "an own move shows at once").toBe("playing");
    await agree(bob, [ann]);
    await expect(ann.frame.getByText(/^non: Opened \d+ tiles/)).toBeAttached();
    await check(ann.page, "in play");

    const late = await place.person(watch, PHONE);
    await agree(bob, [late]);
    await late.click(tilesOf(await late.rows(), /\./)[0]);
    expect(await late.rows()).toEqual(await bob.rows());
    await clear(ann, bob);
    for (const player of [ann, bob, late]) {
      await expect(player.frame.getByRole("heading", { name: "Cleared together!" })).toBeVisible();
    }
    await check(late.page, "the end");
    await late.choose("Replay");
    await late.choose("Last move");
    expect(await late.rows()).toEqual(await ann.rows());

    await ann.choose("Rematch");
    await bob.choose("Accept rematch");
    for (const player of [ann, bob, late]) await expect.poll(() => player.status()).toBe("ready");
  });
}

test("flags planted at the same moment all stay, each in its player's colour", async ({
  world,
}) => {
  const place = await world("embedded");
  const { ann, bob } = await gather(place, "?level=expert");
  await begin(ann, bob);
  await place.relay.kill();
  for (const [player, own] of [
    [ann, [0, 0]],
    [bob, [29, 15]],
  ]) {
    await player.click(own, "right");
    await player.click([29, 0], "right");
  }
  await place.relay.start();
  for (const player of [ann, bob])
    await expect.poll(async () => tilesOf(await player.rows(), /F/).length).toBe(3);

  const picture = (await ann.picture()).toString("base64");
  const colours = await ann.page.evaluate(async (data) => {
    const image = await createImageBitmap(
      await (await fetch(`data:image/png;base64,${data}`)).blob(),
    );
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return [
      ...new Set(new Uint32Array(canvas.getImageData(0, 0, image.width, image.height).data.buffer)),
    ];
  }, picture);
  const [blue, yellow, red] = [0xfff67d2f, 0xff00c4ff, 0xff3b48e8];
  expect([blue, yellow, red].map((colour) => colours.includes(colour))).toEqual([
    true,
    true,
    false,
  ]);
});

test("a race shows everyone's progress, and a rival's board only after one's own", async ({
  world,
}) => {
  const place = await world("embedded");
  let { ann, bob, watch } = await gather(place, "?level=beginner", "Race");
  await begin(ann, bob);
  await ann.click([4, 4]);
  await expect(roster(bob)).toHaveText([/^Ann [1-9]\d*%$/, "non (you) 0%"]);
  await roster(bob).first().click({ force: true });
  expect(await bob.status()).toBe("ready");
  await bob.click([4, 4]);
  expect(await bob.rows(), "the same board").toEqual(await ann.rows());

  const rows = await bob.rows();
  bob = await bob.reopen();
  expect(await bob.rows()).toEqual(rows);
  await clear(ann);
  await expect(
    ann.frame.getByRole("heading", { name: "You cleared it, in place 1." }),
  ).toBeVisible();
  await expect(bob.frame.getByText("Ann cleared it, in place 1.")).toBeAttached();
  const [mine] = tilesOf(await ann.rows(), /F/);
  await ann.choose(/^non/);
  expect(await ann.rows()).toEqual(rows);

  await bob.click(mine);
  const late = await place.person(watch);
  await expect(roster(late)).toHaveText([/^Ann [\d.]+.s$/, "non Out"]);
  await expect(bob.frame.getByRole("region", { name: "Result" })).toContainText(
    "Ann wins the race.",
  );
  await bob.choose("Menu", "My games");
  await expect(bob.shelf).toHaveText([/^FinishedAnn, nonRace · Beginner/, /Lost at/]);
});

test("the host starts without one who has gone, who can still come back and play", async ({
  world,
}) => {
  const place = await world("embedded");
  const { ann, bob, invite } = await gather(place, "");
  const cat = await place.person(invite);
  await cat.call("join", "Cat");
  await expect(ann.lobby).toContainText("Cat");
  await cat.page.goto("about:blank");
  await ann.choose("Start");
  await expect(ann.lobby).toContainText("Waiting for Cat.");
  await ann.choose("Start without the rest");
  await expect(bob.lobby).toBeHidden();
  const back = await enter(cat.page, invite);
  await expect(back.lobby).toBeHidden();
  await back.click([5, 5]);
  await agree(back, [ann, bob]);
});

test("a room of another game says so, and takes no seat", async ({ world }) => {
  const { person } = await world("embedded");
  const { invite } = await (await person(PLAY)).call("invite");
  test.skip(process.env.ISOMINES_GAMES === "mines", "chess is not built");
  const lost = await person(invite.replace("isometric-minesweeper", "chess"));
  await expect(lost.lobby).toContainText("This room is for another game.");
  await expect(lost.call("join", "Bob")).rejects.toThrow("another game");
});

test("room code comes, and connects, only when a room is opened, and weighs at most 40 kB", async ({
  world,
}) => {
  await expectLightRoom(await world("embedded"), PLAY);
});

test("joining in a second tab returns to the seat that the first one took", async ({ world }) => {
  const { person } = await world("embedded");
  const ann = await person(PLAY);
  const { invite } = await ann.call("invite");
  const first = await person(invite);
  const second = await enter(await first.page.context().newPage(), invite);
  await first.joinAs("Bob");
  await expect(second.lobby).toContainText("Bob");
  await second.joinAs("Robert");
  await expect(ann.lobby.getByRole("listitem")).toHaveText([/Player 1/, /Robert/, "6 free seats"]);
});

test("whoever is invited to a race in play is asked to join before any board shows", async ({
  world,
}) => {
  const place = await world("embedded");
  const { ann, bob, invite } = await gather(place, "", "Race");
  await begin(ann, bob);
  await expect(bob.frame.locator("#board")).toBeFocused();
  const late = await place.person(invite);
  await expect(late.lobby).toHaveCSS("background-color", "rgb(245, 241, 228)");
  await late.joinAs("Cat");
  await expect(roster(late)).toHaveText([/Ann/, /non/, "Cat (you) 0%"]);
  await expect(late.lobby).toBeHidden();
});
