// What the parts of a room's interface show, and what they can ask for.

import type { Room } from "bridge/room";
import type { Shell } from "../../shell.ts";
import type { ShellWords } from "../../words/en.ts";
import type { Client } from "../client.ts";
import type { RoomPage, RoomUrls } from "../doorway.ts";
import { urlOf } from "../link.ts";
import type { RoomCard } from "../storage.ts";
import type { RoomWords } from "../words/en.ts";

/** A move or a secret usually comes within the second for which actions are gathered. */
const OVERDUE_MILLIS = 4000;

export type VisitPage = RoomPage &
  Pick<Shell<ShellWords, unknown>, "info" | "words" | "board" | "alerts" | "reload">;

/** What only the game can say. */
export interface GameView {
  /** Its terms in a few words. */
  label: string;
  isOwnTurn: boolean;
  /** For the own seat, or for a spectator the board that is shown. */
  isOver: boolean;
  unplayable?: "otherGame" | "newer" | "badSetup";
  drifted?: number;
  /** A seat's colour as CSS writes it, and a word on its part. */
  describe(seat: number): { colour: string; part?: string };
}

export type Delivery = "connecting" | "offline" | "unsent" | "sending" | "delivered" | "connected";

/** Its namesake in Rust explains each field. */
interface RoomReport {
  phase: ReturnType<Room["phase"]>;
  seats: { name: string; isReady: boolean }[];
  freeSeats: number;
  own?: number;
  isElsewhere: boolean;
  isSpent: boolean;
  forker?: number;
  canStart: boolean;
}

export interface View extends RoomReport {
  game: GameView;
  /** With a stand-in for each that is empty. */
  names: string[];
  delivery: Delivery;
  /** Whether a deal or a delivery has taken longer than it should. */
  isOverdue: boolean;
  isOnline: boolean;
  complaint?: string;
  /** Whether the page was opened from an invitation. */
  isInvited: boolean;
  canJoin: boolean;
  privateUrl?: string;
  /** Where the same browser can sit down a second time. */
  furtherPlayerUrl?: string;
  card: RoomCard;
}

/** It is told what is awaited, if anything, and says whether that is overdue. */
type TimeWait = (awaited: string | false) => boolean;

export interface Controls {
  urls: RoomUrls;
  /** It rejects with a sentence. */
  join(name: string): Promise<void>;
  rename(name: string): void;
  start(): void;
  rematch(): void;
  playHere(): void;
  leave(): void;
}

function reportOf(room: Room): RoomReport {
  const seats: RoomReport["seats"] = [];
  for (let name = room.nameOf(0); name !== undefined; name = room.nameOf(seats.length)) {
    seats.push({ name, isReady: room.isReady(seats.length) });
  }
  return {
    phase: room.phase(),
    seats,
    freeSeats: room.freeSeats(),
    own: room.own(),
    isElsewhere: room.isElsewhere(),
    isSpent: room.isSpent(),
    forker: room.forker(),
    canStart: room.canStart(),
  };
}

export function viewOf(client: Client, game: GameView, words: RoomWords, timeWait: TimeWait): View {
  const { link, transport } = client;
  const report = reportOf(client.room);
  const { own, freeSeats, phase } = report;
  const names = report.seats.map(({ name }, seat) => name || words.player(seat + 1));
  const delivery = deliveryOf(client, own !== undefined && phase === "playing");
  const isInvited = link.doorSecret !== undefined;
  const seatSecret = own === undefined ? undefined : client.seatSecret();
  const canSitTwice = seatSecret && freeSeats > 0 && client.isOpenTwice();
  return {
    ...report,
    game,
    names,
    delivery,
    isOverdue: timeWait(phase === "dealing" ? phase : delivery === "sending" && delivery),
    isOnline: transport.onlineSince() !== undefined,
    complaint: transport.complaint(),
    isInvited,
    canJoin: isInvited && own === undefined && freeSeats > 0 && !game.unplayable,
    privateUrl: seatSecret && urlOf({ ...link, seatSecret, player: undefined }),
    furtherPlayerUrl: canSitTwice
      ? urlOf({ ...link, player: String(names.length + 1) })
      : undefined,
    card: { label: game.label, names, status: statusOf(report, game) },
  };
}

function deliveryOf({ transport, isDelivered }: Client, isPlaying: boolean): Delivery {
  if (transport.onlineSince() === undefined) {
    if (!transport.hasFailed()) return "connecting";
    return isDelivered() ? "offline" : "unsent";
  }
  if (!isDelivered()) return "sending";
  return isPlaying ? "delivered" : "connected";
}

function statusOf({ phase, own, canStart }: RoomReport, game: GameView): RoomCard["status"] {
  if (phase === "waiting" && canStart) return "ownTurn";
  if (phase !== "playing") return "waiting";
  if (game.isOver) return "over";
  return own !== undefined && game.isOwnTurn ? "ownTurn" : "playing";
}

export function createWaitTimer(onOverdue: () => void): TimeWait {
  let timed: string | false = false;
  let timer: number | undefined;
  let isOverdue = false;
  function expire(): void {
    isOverdue = true;
    onOverdue();
  }
  return (awaited) => {
    if (awaited !== timed) {
      clearTimeout(timer);
      timed = awaited;
      isOverdue = false;
      if (awaited) timer = window.setTimeout(expire, OVERDUE_MILLIS);
    }
    return isOverdue;
  };
}
