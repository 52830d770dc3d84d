// What follows `#room=`. A fragment never reaches a server, and a link cannot name a relay.

import { playPageOf } from "../urls.ts";

const VERSION = 1;
/** Chat programs add punctuation to a link's end. */
const PATTERN =
  /^1\.([0-9a-f]{64})\.([0-9a-f]{32})(?:\.([0-9a-f]{64})(?:\.([0-9a-f]{64}))?)?(?:&player=(\d{1,2}))?[^\w]*$/;

/** Each secret adds a right to those before it. */
export interface RoomLink {
  /** The host's public key. */
  host: string;
  /** To watch. */
  readKey: string;
  /** To take a seat. */
  doorSecret?: string;
  /** To play for one seat. */
  seatSecret?: string;
  /** From 2, for a further player in the same browser. It only names a place in storage. */
  player?: string;
}

export function readLink(text: string): RoomLink | "newer" | "damaged" {
  const [, host, readKey, doorSecret, seatSecret, player] = PATTERN.exec(text.toLowerCase()) ?? [];
  if (host && readKey) return { host, readKey, doorSecret, seatSecret, player };
  return Number(/^(\d+)\./.exec(text)?.[1]) > VERSION ? "newer" : "damaged";
}

export function writeLink({ host, readKey, doorSecret, seatSecret, player }: RoomLink): string {
  const secrets = [VERSION, host, readKey, doorSecret, seatSecret].filter(Boolean).join(".");
  return player ? `${secrets}&player=${player}` : secrets;
}

/** On the game's play page. */
export function urlOf(link: RoomLink): string {
  return `${playPageOf(location.href)}#room=${writeLink(link)}`;
}

/** The room's name in storage. A link with another read key cannot reach what is stored. */
export function storageNameOf({ host, readKey, player }: RoomLink): string {
  return `${host.slice(0, 16)}${readKey.slice(0, 16)}${player ?? ""}`;
}
