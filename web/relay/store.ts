// A relay's events. Each is on the disk before it is acknowledged, and in memory for reading.

import {
  appendFileSync,
  closeSync,
  existsSync,
  fdatasyncSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { type Event, EventRepository, EventUtils, type Filter } from "@nostr-relay/common";
import { isExpired, matches } from "./matching.ts";

const VERSION = 1;
const HEADING = JSON.stringify({ isominesRelay: VERSION });

export interface StoreLimits {
  mostBytes: number;
  /** For one filter. */
  mostResults: number;
}

/** It answers at once. The engine subscribes only afterwards, so a slow store would drop events. */
export class EventStore extends EventRepository {
  readonly #folder: string;
  readonly #path: string;
  readonly #limits: StoreLimits;
  readonly #byId = new Map<string, Event>();
  readonly #byAuthor = new Map<string, Set<Event>>();
  #file?: number;
  #bytes = 0;

  constructor(folder: string, limits: StoreLimits) {
    super();
    this.#folder = folder;
    this.#path = join(folder, "events.jsonl");
    this.#limits = limits;
    mkdirSync(folder, { recursive: true });
    if (existsSync(this.#path)) this.#load();
    this.#rewrite();
  }

  #load(): void {
    const text = readFileSync(this.#path, "utf8");
    const [heading = HEADING, ...lines] = text.split("\n").map((line) => line.trim());
    if (heading !== HEADING && text.trim() !== "") {
      throw new Error(`${this.#path} is not the store of this relay, or comes from a newer one`);
    }
    for (const [index, line] of lines.entries()) {
      try {
        if (line) this.#remember(JSON.parse(line));
      } catch {
        // A crash can cut the last line short, and that one was never acknowledged.
        if (index === lines.length - 1) return;
        throw new Error(`${this.#path} is damaged at line ${index + 2}. Mend or delete that line.`);
      }
    }
  }

  /** Forgets what has expired, and frees its room on the disk. */
  sweep(): void {
    if (this.#hasFile() && [...this.#byId.values()].some(isExpired)) this.#rewrite();
  }

  /**
   * A second relay on the same folder rewrites the file, and this one must then acknowledge nothing.
   * A lock would do too, but one that a crash left behind would stop the restart.
   */
  #hasFile(): boolean {
    const onDisk = statSync(this.#path, { throwIfNoEntry: false });
    return this.#file !== undefined && fstatSync(this.#file).ino === onDisk?.ino;
  }

  #rewrite(): void {
    for (const event of this.#byId.values()) if (isExpired(event)) this.#forget(event);
    const lines = [HEADING, ...[...this.#byId.values()].map((event) => JSON.stringify(event))];
    const content = Buffer.from(`${lines.join("\n")}\n`);
    const draft = `${this.#path}.tmp`;
    writeFileSync(draft, content, { flush: true });
    renameSync(draft, this.#path);
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = openSync(this.#path, "a");
    this.#bytes = content.length;
    // Or a power cut could undo the rename. Windows cannot open a folder.
    if (process.platform === "win32") return;
    const folder = openSync(this.#folder, "r");
    fsyncSync(folder);
    closeSync(folder);
  }

  #remember(event: Event): void {
    const rival = this.#rivalOf(event);
    if (rival) this.#forget(rival);
    this.#byId.set(event.id, event);
    const authored = this.#byAuthor.get(event.pubkey) ?? new Set();
    this.#byAuthor.set(event.pubkey, authored.add(event));
  }

  #forget(event: Event): void {
    this.#byId.delete(event.id);
    const authored = this.#byAuthor.get(event.pubkey);
    authored?.delete(event);
    if (authored?.size === 0) this.#byAuthor.delete(event.pubkey);
  }

  /** Of a replaceable kind, only the newest event is kept. Rooms use no such kind. */
  #rivalOf(event: Event): Event | undefined {
    const name = EventUtils.extractDTagValue(event);
    if (name === null) return undefined;
    return [...(this.#byAuthor.get(event.pubkey) ?? [])].find(
      (other) => other.kind === event.kind && EventUtils.extractDTagValue(other) === name,
    );
  }

  upsert(event: Event): { isDuplicate: boolean } {
    const rival = this.#rivalOf(event);
    if (this.#byId.has(event.id) || (rival && newestFirst(rival, event) < 0)) {
      return { isDuplicate: true };
    }
    const line = Buffer.from(`${JSON.stringify(event)}\n`);
    if (this.#file === undefined || !this.#hasFile()) {
      throw new Error("this relay has lost its store, perhaps to another relay on the same folder");
    }
    if (this.#bytes + line.length > this.#limits.mostBytes) throw new Error("this relay is full");
    try {
      appendFileSync(this.#file, line);
      fdatasyncSync(this.#file);
    } catch {
      // Half a line would spoil the next one.
      ftruncateSync(this.#file, this.#bytes);
      throw new Error("this relay could not write to its disk");
    }
    this.#bytes += line.length;
    this.#remember(event);
    return { isDuplicate: false };
  }

  find(filter: Filter): Event[] {
    const byIds = filter.ids?.flatMap((id) => this.#byId.get(id) ?? []);
    const byAuthors = filter.authors?.flatMap((key) => [...(this.#byAuthor.get(key) ?? [])]);
    const candidates = byIds ?? byAuthors ?? [...this.#byId.values()];
    const found = candidates.filter((event) => matches(event, filter) && !isExpired(event));
    const { mostResults } = this.#limits;
    return found.sort(newestFirst).slice(0, Math.min(filter.limit ?? mostResults, mostResults));
  }

  isSearchSupported(): boolean {
    return false;
  }

  async destroy(): Promise<void> {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }
}

/** As NIP-01 orders them. */
function newestFirst(one: Event, other: Event): number {
  return other.created_at - one.created_at || (one.id < other.id ? -1 : 1);
}
