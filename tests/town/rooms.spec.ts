// Town between profiles, as its players and spectators meet it.

import { check } from "../support/axe.ts";
import { expect, PHONE } from "../support/fixtures.ts";
import { expectLightRoom, test } from "../support/rooms.ts";

/** What every window must agree on. */
async function publicPart(player) {
  const { seat, hand, revealed, ...rest } = await player.state();
  return rest;
}

test("a whole game by three and a spectator, with a reload over revealed cards", async ({
  world,
}) => {
  const { person } = await world("embedded");
  let ann = await person("play/town/");
  await ann.choose("Menu", "Invite a friend");
  await ann.frame.getByLabel("Your name").fill("Ann");
  await ann.choose("Get a link");
  const [invite, watch] = [await ann.link("Link to play"), await ann.link("Link to watch")];
  const bob = await person(invite, PHONE);
  await bob.joinAs("<i>Bob");
  const cat = await person(invite);
  await cat.joinAs("Cat");
  const spectator = await person(watch);
  await expect(ann.lobby).toContainText("Cat");
  await ann.choose("Start");
  await expect(ann.page).toHaveTitle("● Your turn · Play Town");
  await ann.send("library");
  await expect(bob.voice).toContainText("Ann at the Library: drew 1 card.");
  await expect(spectator.prompt).toContainText("Waiting for <i>Bob to send a worker.");
  expect(await spectator.state()).toMatchObject({ hand: [], awaited: [1] });

  // All choose at once. Bob had the Allotments, and so is past the hand limit.
  const all = (call) => Promise.all([ann, bob, cat].map(call));
  await all((player) =>
    player.fastForward("({ phase }) => phase === 'round-end'", "send allotments"),
  );
  await expect(bob.prompt).toContainText("You may keep 6.");
  await expect(bob.card("#hand", "goods")).toBeInViewport({ ratio: 1 });
  await bob.hit(bob.card("#hand", "goods"));
  await Promise.all([ann, cat].map((player) => player.moveByMarks()));
  await expect(spectator.prompt).toContainText("Waiting for <i>Bob to discard.");
  await expect(bob.frame.locator("#hand [data-mark=given]")).toHaveCount(1);
  await check(bob.page, "a round's end in a room");
  await bob.moveByMarks();
  await bob.moveByMarks();

  await all((player) =>
    player.fastForward("({ round, awaited }) => round === 3 && awaited[0] === 0"),
  );
  await ann.send("surveyor");
  await expect(ann.prompt).toContainText("Choose one card to keep.");
  const { revealed } = await ann.state();
  expect(revealed).not.toContain("hidden");
  ann = await ann.reopen();
  await expect(ann.frame.locator("#offer .piece")).toHaveCount(3);
  await expect.poll(async () => (await ann.state()).revealed).toEqual(revealed);
  await expect(spectator.prompt).toContainText("Waiting for Ann to keep a card.");
  for (const other of [bob, spectator]) {
    await expect
      .poll(async () => (await other.state()).revealed.join())
      .toBe("hidden,hidden,hidden");
  }
  await ann.moveByMarks();

  await all((player) => player.fastForward("({ status }) => status === 'finished'", "send yard"));
  const end = await publicPart(ann);
  for (const other of [bob, cat, spectator])
    await expect.poll(() => publicPart(other)).toEqual(end);
  await expect(spectator.frame.getByRole("columnheader")).toHaveText(["Ann", "<i>Bob", "Cat"]);
  await expect(ann.button("Rematch")).toBeVisible();
  await cat.choose("Menu", "My games");
  await expect(cat.shelf.last()).toContainText(`Ann ${end.results[0].total}`);
});

test("computers fill a table, and play for one who has gone until they are back", async ({
  world,
}) => {
  const { person, ...rest } = await world("embedded");
  await expectLightRoom(rest, "play/town/");
  const ann = await person("play/town/?players=3");
  const bob = await person((await ann.call("invite")).invite);
  await bob.call("join", "Bob");
  await expect(ann.lobby).toContainText("Bob");
  await ann.choose("Start");
  await expect(bob.lobby).toBeHidden();
  const address = bob.page.url();
  await bob.page.goto("about:blank");

  await ann.send("library");
  await ann.choose("Menu", "Let a computer play for Bob", "Let a computer play for Bob");
  await expect(ann.frame.locator("#log li")).toHaveText([/^Yellow at/, /^Bob at/, /^You at/]);

  await bob.page.goto(address);
  const back = await bob.reopen();
  await expect(back.prompt).toContainText("A computer is playing for you.");
  await back.choose("Take my seat back");
  await expect(ann.voice).toContainText("Back at the table: Bob.");
  await ann.send("library");
  await expect(back.prompt).toContainText("Your turn.");
});
