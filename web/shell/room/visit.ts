// A room in a game's page. It joins the client to the game on one side, and to the waiting room
// and the bar on the other. A game's room chunk calls `openVisit` with what is its own.

import { adoptSheet } from "../ui/sheet.ts";
import { arrive } from "./arrival.ts";
import { type Client, openClient } from "./client.ts";
import type { Destination, Visit } from "./doorway.ts";
import { urlOf, writeLink } from "./link.ts";
import { nameSlot } from "./own-name.ts";
import { createTitle, rememberRoom } from "./place.ts";
import { relaysOfPage } from "./relay-list.ts";
import type { RoomCard } from "./storage.ts";
import { buildBar } from "./ui/bar.ts";
import { buildLobby } from "./ui/lobby.ts";
import { createNotices } from "./ui/notices.ts";
import { buildPanel } from "./ui/panel.ts";
import styles from "./ui/room.css?text";
import {
  type Controls,
  createWaitTimer,
  type GameView,
  type VisitPage,
  viewOf,
} from "./ui/view.ts";
import type { RoomWords } from "./words/en.ts";

const FIND_MILLIS = 20_000;
/** How long a script waits for a relay to take a new room or a new seat. It is stored by then. */
const DELIVER_MILLIS = 5000;

/** What a room needs of a game's page. */
export interface RoomGame<Report> {
  words: RoomWords;
  /** Its own rules for the style sheet. */
  styles?: string;
  /** Shows an empty room. `id` names its finished games on the shelf. */
  enter(id: string): void;
  follow(transcript: string, onlineSince: number | undefined): void;
  leave(): void;
  /** The moves that a report has for the room. */
  sentIn(report: Report): string[];
  view(): GameView;
  /** Builds the game's own part of the room, and puts the bar's two buttons into the page. */
  build(status: HTMLElement, offer: HTMLElement): RoomPart<Report>;
}

export interface RoomPart<Report> {
  /** After each change. `report` is there if it brought that change. */
  show(names: string[], report?: Report): void;
  close(): void;
}

export async function openVisit<Report>(
  page: VisitPage,
  game: RoomGame<Report>,
  destination: Destination,
): Promise<Visit<Report> | undefined> {
  const { words } = game;
  const relays = relaysOfPage();
  const obstacle = (relays.length === 0 && "noRelay") || (!isSecureContext && "insecure");
  const arrival = obstacle || arrive(page, destination);
  if (typeof arrival === "string") {
    game.leave();
    if (page.isEmbed) rememberRoom(page, undefined);
    const reload = { label: page.words.reload, take: page.reload };
    page.alerts.warn(words.obstacles[arrival], arrival === "newer" ? reload : undefined);
    return undefined;
  }

  const { link } = arrival;
  const waiters = new Set<() => void>();
  const client = await openClient(page, relays, link, follow);
  const { room, transport } = client;
  const urls = {
    invite: urlOf({ ...link, player: undefined }),
    watch: urlOf({ host: link.host, readKey: link.readKey }),
  };
  const closing = new AbortController();
  let isDrawn = false;
  let joining: Promise<void> | undefined;

  /** False if that much time passes first. */
  function until(isSo: () => boolean, millis: number): Promise<boolean> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (isSo()) resolve(waiters.delete(check));
      };
      waiters.add(check);
      setTimeout(() => resolve(!waiters.delete(check)), millis);
      check();
    });
  }

  async function takeSeat(name: string): Promise<void> {
    if (!link.doorSecret) throw new Error(words.onlyWatching);
    const isKnown = (): boolean => room.phase() !== "unknown";
    const isCurrent = (): boolean => transport.onlineSince() !== undefined || isSeated();
    if (!(await until(() => isKnown() && isCurrent(), FIND_MILLIS))) {
      throw new Error(isCurrent() ? words.notFound : words.unreachable);
    }
    const { unplayable } = game.view();
    if (unplayable) throw new Error(words.unplayable[unplayable]);
    if (!isSeated() && room.freeSeats() > 0) await client.knock();
    if (!isSeated()) throw new Error(words.full);
    controls.rename(name);
    await until(client.isDelivered, DELIVER_MILLIS);
  }

  const isSeated = (): boolean => room.own() !== undefined;

  const controls: Controls = {
    urls,
    join(name) {
      joining ??= takeSeat(name).finally(() => {
        joining = undefined;
      });
      return joining;
    },
    rename(name) {
      nameSlot(page.store).write({ name });
      client.act((_, now) => room.rename(name, now));
    },
    start: () => client.act((_, now) => room.start(now)),
    rematch: () => client.act((_, now) => room.askForRematch(now)),
    playHere: () => client.act((_, now) => room.playHere(now)),
    leave: game.leave,
  };
  const panel = buildPanel(page, words, controls);
  const lobby = buildLobby(page, panel);
  const bar = buildBar(page, words, controls, lobby.open);
  const part = game.build(bar.status, bar.offer);
  const notices = createNotices(page, words, closing.signal);
  const timeWait = createWaitTimer(draw);
  const setTitle = createTitle();

  /** The room has changed. */
  function follow(): void {
    isDrawn = false;
    game.follow(room.transcript(), transport.onlineSince());
    if (!isDrawn) draw();
    for (const check of [...waiters]) check();
  }

  function draw(report?: Report): void {
    if (closing.signal.aborted) return;
    isDrawn = true;
    const view = viewOf(client, game.view(), words, timeWait);
    lobby.show(view);
    bar.show(view);
    notices.show(view);
    part.show(view.names, report);
    setTitle(view.card.status === "ownTurn" ? words.yourTurn : undefined);
    if (view.own !== undefined) storeCard(client, view.card);
  }

  const { signal } = closing;
  addEventListener("online", transport.check, { signal });
  addEventListener("offline", transport.drop, { signal });
  document.addEventListener(
    "visibilitychange",
    () => (document.hidden ? client.hurry() : transport.check()),
    {
      signal,
    },
  );
  const removeSheet = adoptSheet(styles + (game.styles ?? ""));
  rememberRoom(page, writeLink(link));
  game.enter(link.host.slice(0, 16) + (link.player ?? ""));
  arrival.begin(client);
  follow();

  return {
    link: writeLink(link),
    leave: game.leave,
    farewell: words.farewell,
    show(report) {
      const sent = game.sentIn(report);
      if (sent.length > 0) client.play(sent);
      draw(report);
    },
    async urls() {
      await until(client.isDelivered, DELIVER_MILLIS);
      return urls;
    },
    join: controls.join,
    state: () => ({
      role: isSeated() ? "player" : "spectator",
      connected: transport.onlineSince() !== undefined,
    }),
    close(isLeaving) {
      closing.abort();
      client.close();
      lobby.close();
      bar.close();
      part.close();
      setTitle();
      removeSheet();
      if (isLeaving) rememberRoom(page, undefined);
    },
  };
}

function storeCard({ storage }: Client, card: RoomCard): void {
  const saved = storage.seat.peek();
  if (saved && JSON.stringify(saved.card) !== JSON.stringify(card)) {
    storage.seat.write({ ...saved, card, playedAt: Date.now() });
  }
}
