// A room's entries as Nostr events: encrypted with the room's key, and signed with a seat's.

import { etc, hash, hashes, schnorr } from "@noble/secp256k1";

/** A regular kind, which relays store. */
export const KIND = 7461;
/** Relays cap their answers without saying so, so each event is tagged with a short page. */
export const PAGE_SIZE = 50;
export const LIFETIME_DAYS = 180;
/** In characters. The longest entry comes to less. */
const LONGEST_CONTENT = 6000;
/** Entries are padded to a multiple of this, so that their length tells no move. */
const BLOCK_BYTES = 128;
const NONCE_BYTES = 12;

export interface NostrEvent {
  id: string;
  pubkey: string;
  created_at: number;
  kind: number;
  tags: string[][];
  content: string;
  sig: string;
}

export interface Cipher {
  encrypt(text: string, author: string): Promise<string>;
  /** Undefined unless someone with the key wrote it for that author. */
  decrypt(event: NostrEvent): Promise<string | undefined>;
}

function encode(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

export function randomHex(bytes: number): string {
  return etc.bytesToHex(crypto.getRandomValues(new Uint8Array(bytes)));
}

export function newSecret(): string {
  return randomHex(32);
}

/** It throws for what is no secret key. */
export function keyOf(secret: string): string {
  return etc.bytesToHex(schnorr.getPublicKey(etc.hexToBytes(secret)));
}

/** With its author in it, since some relays search by a tag before all else. */
export function pageTag(author: string, page: number): string {
  return `${author.slice(0, 12)}:${page}`;
}

export async function createCipher(readKey: string): Promise<Cipher> {
  const raw = new Uint8Array(etc.hexToBytes(readKey));
  const key = await crypto.subtle.importKey("raw", raw, "AES-GCM", false, ["encrypt", "decrypt"]);
  const decoder = new TextDecoder();
  return {
    async encrypt(text, author) {
      const bytes = encode(text);
      const padded = new Uint8Array(Math.ceil(bytes.length / BLOCK_BYTES) * BLOCK_BYTES);
      padded.set(bytes);
      const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
      const method = { name: "AES-GCM", iv, additionalData: encode(author) };
      const sealed = await crypto.subtle.encrypt(method, key, padded);
      return btoa(String.fromCharCode(...iv, ...new Uint8Array(sealed)));
    },
    async decrypt({ content, pubkey }) {
      try {
        const bytes = bytesOfBase64(content);
        const iv = bytes.subarray(0, NONCE_BYTES);
        const method = { name: "AES-GCM", iv, additionalData: encode(pubkey) };
        const padded = await crypto.subtle.decrypt(method, key, bytes.subarray(NONCE_BYTES));
        return decoder.decode(padded).split("\0", 1)[0];
      } catch {
        return undefined;
      }
    },
  };
}

function bytesOfBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/**
 * Comes before any hashing or signing. The browser's own SHA-256 takes a task for each call, and
 * those would double the time that a move takes.
 */
export function setSha256(sha256: (bytes: Uint8Array) => Uint8Array): void {
  hashes.sha256 = sha256 as typeof hashes.sha256;
}

/** What an event's id must be, by NIP-01. */
export function hashOf(event: Omit<NostrEvent, "id" | "sig">): string {
  const { pubkey, created_at, kind, tags, content } = event;
  return etc.bytesToHex(hash(encode(JSON.stringify([0, pubkey, created_at, kind, tags, content]))));
}

/** `counter` is how many events that key has signed before. */
export function signEvent(
  { secret, key }: { secret: string; key: string },
  content: string,
  counter: number,
  lifetimeSeconds = LIFETIME_DAYS * 86_400,
): NostrEvent {
  const now = Math.floor(Date.now() / 1000);
  const tags = [
    ["b", pageTag(key, Math.floor(counter / PAGE_SIZE))],
    ["expiration", String(now + lifetimeSeconds)],
  ];
  const unsigned = { pubkey: key, created_at: now, kind: KIND, tags, content };
  const id = hashOf(unsigned);
  const signature = schnorr.sign(etc.hexToBytes(id), etc.hexToBytes(secret));
  return { ...unsigned, id, sig: etc.bytesToHex(signature) };
}

export function isSigned({ sig, id, pubkey }: NostrEvent): boolean {
  return schnorr.verify(etc.hexToBytes(sig), etc.hexToBytes(id), etc.hexToBytes(pubkey));
}

/** A copy with nothing else in it. Undefined for what is no event of a room. */
export function asEvent(value: unknown): NostrEvent | undefined {
  const { id, pubkey, created_at, kind, tags, content, sig } = Object(value);
  const isHex = (text: unknown, length: number): boolean =>
    typeof text === "string" && text.length === length && /^[0-9a-f]+$/.test(text);
  const isSound =
    isHex(id, 64) &&
    isHex(pubkey, 64) &&
    isHex(sig, 128) &&
    kind === KIND &&
    Number.isInteger(created_at) &&
    Array.isArray(tags) &&
    JSON.stringify(tags).length < 200 &&
    typeof content === "string" &&
    content.length <= LONGEST_CONTENT;
  return isSound ? { id, pubkey, created_at, kind, tags, content, sig } : undefined;
}
