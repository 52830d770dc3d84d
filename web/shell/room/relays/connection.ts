// One socket to a relay, speaking NIP-01. It closes itself when the relay stops answering.

import type { NostrEvent } from "./event.ts";

const ANSWER_MILLIS = 10_000;
/** A browser cannot ping, so after this much silence it asks for an event that does not exist. */
const QUIET_MILLIS = 25_000;
/** A timer that is this late was held up, and so may the answer have been. */
const LATE_MILLIS = 1500;
const LONGEST_MESSAGE = 8000;
const LONGEST_REASON = 120;

export type Filter = Record<string, number | (string | number)[]>;

export interface Receipt {
  isTaken: boolean;
  /** The relay's own words. */
  reason: string;
}

/** Each of its promises rejects when it closes. */
export interface Connection {
  opened: Promise<void>;
  closed: Promise<never>;
  /** Resolves when the stored events have come, to the way to stop the live ones. */
  subscribe(filters: Filter[], onEvent: (event: unknown) => void): Promise<() => void>;
  publish(event: NostrEvent): Promise<Receipt>;
  /** Makes sure now that the relay is still there. */
  probe(): void;
  close(reason?: string): void;
}

interface Subscription {
  onEvent(event: unknown): void;
  onStoredEnd(): void;
}

export function connect(url: string, Socket: typeof WebSocket = WebSocket): Connection {
  const socket = new Socket(url);
  const subscriptions = new Map<unknown, Subscription>();
  const receipts = new Map<unknown, (receipt: Receipt) => void>();
  const rejections = new Set<(error: Error) => void>();
  let failure: Error | undefined;
  let heardAt = performance.now();
  let subscriptionCount = 0;
  let heartbeat: ReturnType<typeof setTimeout> | undefined;

  function close(reason = ""): void {
    failure ??= new Error(reason.slice(0, LONGEST_REASON));
    clearTimeout(heartbeat);
    // A dead socket can take minutes to say that it has closed, so nothing waits for that.
    socket.onmessage = null;
    socket.close();
    for (const reject of rejections) reject(failure);
  }

  /** With `isExcused`, other messages show that the answer may only be queued behind them. */
  function answer<Value>(
    ask: (resolve: (value: Value) => void) => void,
    isExcused: boolean,
  ): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      let timer: ReturnType<typeof setTimeout>;
      function wait(millis: number, mayBeLate: boolean): void {
        const due = performance.now() + millis;
        timer = setTimeout(() => {
          const sinceHeard = performance.now() - heardAt;
          if (isExcused && sinceHeard < ANSWER_MILLIS) wait(ANSWER_MILLIS - sinceHeard, true);
          else if (mayBeLate && performance.now() - due > LATE_MILLIS) wait(ANSWER_MILLIS, false);
          else close();
        }, millis);
      }
      function giveUp(error: Error): void {
        clearTimeout(timer);
        reject(error);
      }
      wait(ANSWER_MILLIS, true);
      rejections.add(giveUp);
      ask((value) => {
        clearTimeout(timer);
        rejections.delete(giveUp);
        resolve(value);
      });
    });
  }

  function send(...message: unknown[]): void {
    if (!failure) socket.send(JSON.stringify(message));
  }

  function subscribe(filters: Filter[], onEvent: (event: unknown) => void): Promise<() => void> {
    subscriptionCount += 1;
    const name = String(subscriptionCount);
    const stop = (): void => {
      subscriptions.delete(name);
      send("CLOSE", name);
    };
    return answer((resolve) => {
      subscriptions.set(name, { onEvent, onStoredEnd: () => resolve(stop) });
      send("REQ", name, ...filters);
    }, true);
  }

  function probe(): void {
    if (socket.readyState !== Socket.OPEN) return;
    const ignore = (): void => {};
    subscribe([{ ids: ["0".repeat(64)] }], ignore).then((stop) => stop(), ignore);
  }

  function beat(): void {
    const left = heardAt + QUIET_MILLIS - performance.now();
    if (left <= 0) probe();
    heartbeat = setTimeout(beat, left > 0 ? left : QUIET_MILLIS);
  }

  function hear(data: unknown): void {
    const [type, name, value, reason] = parse(data);
    const subscription = subscriptions.get(name);
    if (type === "EVENT") subscription?.onEvent(value);
    if (type === "EOSE") subscription?.onStoredEnd();
    // Some relays close a request by id as soon as they have answered it, and give no reason.
    if (type === "CLOSED" && subscription && value) close(String(value));
    if (type === "OK") {
      const text = String(reason ?? "").slice(0, LONGEST_REASON);
      receipts.get(name)?.({
        isTaken: value === true || text.startsWith("duplicate"),
        reason: text,
      });
      receipts.delete(name);
    }
  }

  socket.onmessage = ({ data }) => {
    heardAt = performance.now();
    hear(data);
  };
  beat();
  socket.onclose = () => close();
  socket.onerror = () => close();
  const closed = new Promise<never>((_, reject) => rejections.add(reject));
  // Whoever cares waits for it.
  closed.catch(() => undefined);

  return {
    opened: answer((resolve) => socket.addEventListener("open", () => resolve()), false),
    closed,
    subscribe,
    publish: (event) =>
      answer((resolve) => {
        receipts.set(event.id, resolve);
        send("EVENT", event);
      }, false),
    probe,
    close,
  };
}

/** Empty for what is too long, or is no message. */
function parse(data: unknown): unknown[] {
  try {
    const message = typeof data === "string" && data.length <= LONGEST_MESSAGE && JSON.parse(data);
    return Array.isArray(message) ? message : [];
  } catch {
    return [];
  }
}
