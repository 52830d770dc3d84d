// The little of rooms that a game's page has from its start: whether they are offered, and the way
// to fetch the rest.

import type { Address } from "../address.ts";
import { createChunk } from "../chunk.ts";
import type { OnDemand } from "../on-demand.ts";
import type { Slot, Store } from "../storage/store.ts";
import type { Alerts } from "../ui/alerts.ts";
import { relaysOfPage } from "./relay-list.ts";

/** The terms of a room to open, which only Rust reads, or the text of a link to one. */
export type Destination = { terms: string; name?: string } | { link: string };

export interface RoomUrls {
  invite: string;
  watch: string;
}

/** A room that is open in this page. */
export interface Visit<Report> {
  link: string;
  /** Asks the game to show its own again, which closes this. */
  leave(): void;
  /** What is said once it has been left, which can happen by a slip, and the way back. */
  farewell: { message: string; label: string };
  /** To be called with each of the game's reports. */
  show(report: Report): void;
  /** Once a relay has the room, or after a few seconds without one. */
  urls(): Promise<RoomUrls>;
  join(name: string): Promise<void>;
  state(): { role: "player" | "spectator"; connected: boolean };
  /** `isLeaving` unless another room takes its place. */
  close(isLeaving: boolean): void;
}

/** A game's room chunk. */
export interface RoomModule<Page, Report> {
  start(): Promise<void>;
  /** Undefined if it cannot be opened, which it has said. */
  visit(page: Page, destination: Destination): Promise<Visit<Report> | undefined>;
}

export interface Rooms<Report> {
  /** False where the author has named no relay. */
  areOffered: boolean;
  open(destination: Destination): Promise<Visit<Report> | undefined>;
  /** If the room of that link is the open one. */
  leave(link: string): void;
  /** Opens the room that the address names, or that this embed was last in. */
  resume(): Promise<unknown>;
  /** `isInRoom` is the session's word, since any way to another game leaves the room. */
  show(report: Report, isInRoom: boolean): void;
  api: {
    invite(): Promise<RoomUrls>;
    join(name?: string): Promise<void>;
    room(): ReturnType<Visit<Report>["state"]> | undefined;
  };
}

interface Place {
  address: Address;
  store: Store;
  saveSlot: { name: string };
  isEmbed: boolean;
}

export interface RoomPage extends Place {
  onDemand: OnDemand;
  alerts: Alerts;
  rust: { usualRoomTerms(): string | undefined };
}

/** An embed has no address of its own to remember its room. */
export function lastRoomSlot({ store, saveSlot }: Place): Slot<{ link: string }> {
  const isValid = ({ link }: { link: string }): boolean => typeof link === "string";
  return store.slot(`last-room:${saveSlot.name}`, { version: 1, isValid });
}

/** The text of the link to the room in which this page begins. */
export function firstRoom(page: Place): string | undefined {
  const linked = /^#room=(.*)/.exec(location.hash)?.[1];
  return linked ?? (page.isEmbed ? lastRoomSlot(page).read()?.link : undefined);
}

/** `page` is a function, since the page holds what this returns. */
export function createRooms<Page extends RoomPage, Report>(
  page: () => Page,
  chunkPath: string,
): Rooms<Report> {
  const chunk = createChunk<RoomModule<Page, Report>>(chunkPath, ({ start }) => start());
  const areOffered = relaysOfPage().length > 0;
  let visit: Visit<Report> | undefined;
  let dismissFarewell = (): void => {};
  let latest: Promise<unknown> | undefined;

  async function openNow(destination: Destination): Promise<Visit<Report> | undefined> {
    const { onDemand } = page();
    const module = await onDemand.load(chunk);
    if (!module) return void onDemand.offerRetry(chunk, () => open(destination));
    dismissFarewell();
    visit?.close(false);
    visit = undefined;
    visit = await module.visit(page(), destination);
    return visit;
  }

  /** One after the other, so that two presses cannot leave two rooms connected. */
  function open(destination: Destination): Promise<Visit<Report> | undefined> {
    const next = (): Promise<Visit<Report> | undefined> => openNow(destination);
    const opening = latest?.then(next, next) ?? next();
    latest = opening;
    return opening;
  }

  return {
    areOffered,
    open,
    leave(link) {
      if (visit?.link !== link) return;
      visit.leave();
      dismissFarewell();
    },
    async resume() {
      const link = firstRoom(page());
      return link !== undefined && open({ link });
    },
    show(report, isInRoom) {
      if (isInRoom) return visit?.show(report);
      if (!visit) return;
      const { link, farewell } = visit;
      visit.close(true);
      visit = undefined;
      dismissFarewell = page().alerts.tell(farewell.message, {
        ...farewell,
        take: () => open({ link }),
      });
    },
    api: {
      async invite() {
        if (!areOffered) throw new Error("This site names no relay, so it has no rooms.");
        const terms = page().rust.usualRoomTerms();
        const opened = terms && (await open({ terms }));
        if (!opened) throw new Error("The room could not be opened.");
        return opened.urls();
      },
      async join(name = "") {
        if (!visit) throw new Error("This window was not opened from an invitation.");
        return visit.join(String(name));
      },
      room: () => visit?.state(),
    },
  };
}
