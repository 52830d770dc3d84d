// Chess between two profiles, as its players and spectators meet it.

import { check } from "../support/axe.ts";
import { CHESS_SCRIPT, startChess } from "../support/chess.ts";
import { expect, PHONE } from "../support/fixtures.ts";
import { enter, expectLightRoom, seatTwo, sees, test } from "../support/rooms.ts";

for (const kind of ["embedded", "rust-nostr"]) {
  test(`a whole game and a rematch on the ${kind} relay, with a spectator who comes late`, async ({
    world,
  }) => {
    const { person, relay } = await world(kind);
    const ann = await person("play/chess/");
    await ann.choose("Menu", "Invite a friend", "Black");
    await ann.frame.getByLabel("Your name").fill("Annabel");
    await ann.frame.getByLabel("Clock").selectOption("5+3");
    await ann.choose("Get a link");
    const [invite, watch] = [await ann.link("Link to play"), await ann.link("Link to watch")];
    await check(ann.page, "the waiting room");

    const bob = await person(invite, PHONE);
    await expect(bob.lobby).toContainText("Annabel invites you to play.");
    await bob.joinAs("<img src=x>Robert");
    await expect(bob.page).toHaveTitle("● Your turn · Play Chess");
    await expect(ann.card("White")).toContainText("<img src=x>Robert");
    expect((await ann.at("a8")).y).toBeGreaterThan((await ann.at("a1")).y);
    await expect(ann.button("Hint")).toHaveCount(0);

    for (const square of ["f2", "f3"])
      await bob.page.touchscreen.tap(...Object.values(await bob.at(square)));
    await expect(ann.voice).toContainText("f3");
    await expect(bob.page).toHaveTitle("Play Chess");
    await ann.drag("e7", "e5");
    await sees([bob], "f3 e5");
    await expect(bob.card("White").getByRole("timer")).toHaveClass(/running/);
    await bob.type("g4");

    const late = await person(watch);
    await sees([ann, late], "f3 e5 g4");
    expect(await late.call("room")).toEqual({ role: "spectator", connected: true });
    expect(await late.call("choices")).toEqual([]);
    await late.clicks("d8 h4");
    await expect(late.caption).toHaveText("You are only watching this game.");
    await ann.clicks("d8 h4");
    await expect(ann.caption).toHaveText("Checkmate. You win!");
    for (const other of [bob, late])
      await expect(other.caption).toHaveText("Checkmate. Black wins.");
    await check(bob.page, "the end");

    await bob.choose("Rematch");
    await ann.choose("Accept rematch");
    await ann.clicks("d2 d4");
    await sees([bob, late], "d4");
    if (kind === "embedded") {
      expect(relay.storeText()).not.toMatch(/Annabel|Robert|chess|move /);
      const contents = relay.events().map(({ content }) => Buffer.from(content, "base64"));
      expect(String(Buffer.concat(contents))).not.toMatch(/Annabel|Robert|f2f3/);
      expect(
        new Set(relay.events().map(({ pubkey }) => pubkey)).size,
        "two seats and the door",
      ).toBe(3);
    }
  });
}

test("offers outlive a reload, and are answered by keyboard alone", async ({ world }) => {
  let { ann, bob } = await seatTwo(await world("embedded"));
  await ann.type("e4", "undo");
  await expect(bob.voice).toContainText("White asks to take a move back.");
  await expect(ann.delivery).toContainText("delivered");
  [ann, bob] = [await ann.reopen(), await bob.reopen()];
  await expect(ann.caption).toHaveText("You have asked to take your move back.");
  await expect(bob.button("Allow it")).toBeVisible();
  await bob.type("accept");
  await sees([ann, bob], "");

  await ann.type("d4", "draw");
  await expect(bob.caption).toHaveText("White offers a draw.");
  await bob.type("decline");
  await expect(ann.caption).toContainText("The draw is declined.");

  await bob.withTimersHeld(async () => {
    await bob.button("Resign").dblclick();
    expect(await bob.status()).toBe("playing");
    await bob.page.waitForTimeout(600);
    await bob.choose("Really?");
  });
  await expect(ann.caption).toHaveText("Black resigned. You win!");
});

test("a win can be claimed once the opponent's time and the grace are over", async ({ world }) => {
  const { ann, bob } = await seatTwo(await world("embedded"), "?clock=1%2B0", { hasClock: true });
  await ann.type("e4");
  await sees([bob], "e4");
  await bob.type("e5");
  await sees([ann], "e4 e5");
  await ann.type("Nf3");
  await expect(ann.delivery).toContainText("delivered");
  await bob.page.close();
  await ann.page.clock.fastForward(70_000);
  await expect(ann.card("Black").getByRole("timer")).toHaveText("0:00.0");
  await expect(ann.button("Claim the win")).toHaveCount(0);
  await ann.page.clock.fastForward(51_000);
  await ann.choose("Claim the win");
  expect(await ann.state()).toMatchObject({ status: "timeout", result: "1-0" });
});

test("the invitation returns to one's seat, a third is a spectator, and the shelf marks the turn", async ({
  world,
}) => {
  const place = await world("embedded");
  const { ann, bob, invite } = await seatTwo(place);
  expect(ann.page.url()).toBe(invite);
  await ann.type("e4");
  await sees([bob], "e4");

  const third = await place.person(invite);
  await expect(third.alert).toHaveText("All seats are taken, so you are watching.");
  await expect(third.call("join", "Eve")).rejects.toThrow("All seats are taken");
  expect((await third.call("room")).role).toBe("spectator");

  const solo = await enter(bob.page, `${place.site.url}play/chess/`);
  expect([await solo.moves(), await solo.call("room")]).toEqual(["", undefined]);
  await solo.choose("Menu", "My games");
  await expect(solo.shelf).toHaveText([/^Your turnPlayer 1, Bob/]);
  await check(solo.page, "the shelf");
  await solo.choose("Open");
  await sees([solo], "e4");
  expect(solo.page.url()).toBe(invite);

  await solo.delivery.click();
  await solo.choose("Leave the room");
  expect([await solo.moves(), solo.page.url(), await solo.page.title()]).toEqual([
    "",
    `${place.site.url}play/chess/`,
    "Play Chess",
  ]);
  await solo.choose("Go back");
  await sees([solo], "e4");
  const again = await enter(bob.page, invite);
  await again.type("c5");
  await sees([ann, third], "e4 c5");

  await again.choose("Menu", "My games", "Delete", "Give up my seat");
  await expect(again.shelf).toHaveCount(0);
  expect(
    await again.page.evaluate(() =>
      Object.keys(localStorage).filter((key) => /:(room|outbox):/.test(key)),
    ),
  ).toEqual([]);
});

test("a private link moves the seat, and two tabs of one browser never fork it", async ({
  world,
}) => {
  const place = await world("embedded");
  const { ann, bob, invite } = await seatTwo(place);
  await ann.delivery.click();
  await ann.frame.getByText("Move my seat to another device").click();
  const phone = await place.person(await ann.link("Your private link"), PHONE);
  expect(phone.page.url(), "the seat's secret leaves the address bar").toBe(invite);
  await expect(ann.alert).toHaveText("Your seat has moved to another device.");
  expect(await ann.call("choices")).toEqual([]);
  await expect(phone.caption).toHaveText("Your move.");
  await phone.type("e4");
  await sees([ann, bob], "e4");
  await ann.choose("Play here", "Close");

  const tab = await enter(await bob.page.context().newPage(), invite);
  const moves = ["e4"];
  for (const [player, move] of [
    [bob, "e5"],
    [ann, "Nf3"],
    [tab, "Nc6"],
    [ann, "Bb5"],
    [bob, "a6"],
  ]) {
    await player.type(move);
    moves.push(move);
    await sees([ann, bob, tab, phone], moves.join(" "));
  }
});

test("a room opened in a post stays there, and leaves the post's title and address alone", async ({
  world,
}) => {
  const { site, profile, person } = await world("embedded");
  const page = await (await profile()).newPage();
  const post = site.page(`${CHESS_SCRIPT}<iso-chess></iso-chess>`);
  await page.goto(post);
  let ann = await startChess(page.locator("iso-chess"));
  await ann.choose("New game", "Invite a friend", "Get a link");
  const bob = await person(
    await ann.frame.getByRole("textbox", { name: "Link to play" }).inputValue(),
  );
  await bob.call("join", "Bob");
  await expect(ann.caption).toHaveText("Your move.");
  expect([page.url(), await page.title()]).toEqual([post, "Host"]);
  await page.reload();
  ann = await startChess(page.locator("iso-chess"));
  await ann.type("e4");
  await sees([bob], "e4");
});

test("with no relay named, Invite is not offered and a link connects to nothing", async ({
  page,
  site,
}) => {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  const player = await enter(page, `${site.url}play/chess/`);
  await player.choose("Menu");
  await expect(player.button("My games")).toBeVisible();
  await expect(player.button("Invite a friend")).toHaveCount(0);
  await expect(player.call("invite")).rejects.toThrow("names no relay");
  expect(site.requests.filter((path) => path.includes("room"))).toEqual([]);

  const linked = await enter(
    page,
    `${site.url}play/chess/?relay=ws://127.0.0.1:9#room=1.${"a".repeat(64)}.${"b".repeat(32)}`,
  );
  await expect(linked.alert).toContainText("This site names no relay");
  await linked.type("e4");
  expect(sockets).toEqual([]);
});

test("a link that is cut, newer, for another game, lost or blocked says so", async ({ world }) => {
  const { person, site, relay } = await world("embedded");
  const ann = await person("play/chess/");
  const { invite, watch } = await ann.call("invite");
  const reader = await person(`${invite}).`);
  await expect(reader.button("Join")).toBeVisible();
  for (const [url, where, text] of [
    [invite.slice(0, -9), "alert", "cut short or damaged"],
    [invite.replace(/\w{64}$/, "0".repeat(64)), "alert", "cut short or damaged"],
    [invite.replace("room=1", "room=2"), "alert", "newer Isomines"],
    [watch.replace(/\w{32}$/, "0".repeat(32)), "lobby", "No relay has this room"],
  ]) {
    await expect((await enter(reader.page, url))[where]).toContainText(text);
  }
  site.headersFor = () => ({
    "content-security-policy": "default-src 'self' 'wasm-unsafe-eval' data:",
  });
  await expect((await enter(reader.page, watch)).alert).toContainText(
    `connect-src ${relay.url.slice(0, -1)}`,
  );
  site.headersFor = () => ({
    "content-security-policy": `default-src 'self' 'wasm-unsafe-eval' data:; connect-src 'self' ${relay.url}`,
  });
  await expect((await enter(reader.page, watch)).lobby).toContainText(
    "The game has not begun yet.",
  );
});

test("a room speaks Korean and Japanese", async ({ world }) => {
  const { person } = await world("embedded");
  const ann = await person("play/chess/", { locale: "ko" });
  await ann.choose("메뉴", "친구 초대", "링크 만들기");
  const bob = await person(await ann.link("참가 링크"), { locale: "ja" });
  await bob.choose("参加");
  await expect(ann.delivery).toContainText("연결됨 · 전달됨");
  await expect(bob.button("投了")).toBeVisible();
});

test("room code comes, and connects, only when a room is opened, and weighs at most 40 kB", async ({
  world,
}) => {
  await expectLightRoom(await world("embedded"), "play/chess/");
});
