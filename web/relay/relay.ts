// The embedded relay: the engine of @nostr-relay, with our store and our limits.

import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { type ClientContext, type Event, EventKind } from "@nostr-relay/common";
import { NostrRelay } from "@nostr-relay/core";
import { Validator } from "@nostr-relay/validator";
import { type WebSocket, WebSocketServer } from "ws";
import { version } from "../../package.json";
import { isExpired, matches } from "./matching.ts";
import { EventStore } from "./store.ts";

/** By the names of NIP-11. */
const LIMITS = {
  max_message_length: 65_536,
  max_content_length: 16_384,
  max_event_tags: 100,
  max_subscriptions: 20,
  max_filters: 10,
  max_limit: 5000,
};
/** A message counts once for each kB. For each connection: enough to refill the longest room at once, and then this many a second. */
const BURST = 10_000;
const MESSAGES_A_SECOND = 20;
const MOST_CONNECTIONS = 2000;
/** A reader that takes nothing is let go, or its queue would fill the memory. */
const MOST_QUEUED_BYTES = 16 << 20;
const PING_MILLIS = 30_000;
const SWEEP_MILLIS = 3_600_000;
const DEFAULT_MEGABYTES = 200;

export interface Relay {
  /** The document of NIP-11 for whoever asks for it, and else its description. */
  answer(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  description: string;
  close(): void;
}

export function createRelay(folder: string, megabytes = DEFAULT_MEGABYTES): Relay {
  const store = new EventStore(folder, {
    mostBytes: megabytes * 1e6,
    mostResults: LIMITS.max_limit,
  });
  // With either cache on, an event that was acknowledged is hidden for a while.
  const engine = new NostrRelay(store, {
    filterResultCacheTtl: 0,
    eventHandlingResultCacheTtl: 0,
    maxSubscriptionsPerClient: LIMITS.max_subscriptions,
  });
  const validator = new Validator({
    maxContentLength: LIMITS.max_content_length,
    maxNumberOfTags: LIMITS.max_event_tags,
  });
  const contexts = new Map<unknown, ClientContext>();
  engine.register({
    handleMessage(context, _message, next) {
      if (context.isOpen) contexts.set(context.client, context);
      return next();
    },
    async broadcast(event) {
      for (const context of contexts.values()) {
        for (const [name, filters] of context.subscriptions.entries()) {
          if (filters.some((filter) => matches(event, filter)))
            context.sendMessage(["EVENT", name, event]);
        }
      }
    },
  });

  function serve(socket: WebSocket): void {
    let allowance = BURST;
    let countedAt = performance.now();
    let isAlive = true;
    // In turn, so that a request and the CLOSE after it cannot change places.
    let handled: Promise<unknown> = Promise.resolve();

    async function handle(text: string): Promise<void> {
      const now = performance.now();
      allowance = Math.min(allowance + ((now - countedAt) / 1000) * MESSAGES_A_SECOND, BURST);
      countedAt = now;
      if (socket.bufferedAmount > MOST_QUEUED_BYTES) return socket.terminate();
      let parsed: unknown;
      try {
        parsed = JSON.parse(text);
        if (allowance < 1) throw new Error(`rate-limited: ${MESSAGES_A_SECOND} messages a second`);
        allowance -= Math.ceil(text.length / 1000);
        const message = await validator.validateIncomingMessage(Object(parsed));
        if (message[0] === "EVENT") checkEvent(message[1]);
        if (message[0] === "REQ")
          checkRequest(contexts.get(socket), message[1], message.length - 2);
        await engine.handleMessage(socket, message);
      } catch (error) {
        socket.send(JSON.stringify(refusalOf(parsed, (error as Error).message)));
      }
    }

    const pinger = setInterval(() => {
      if (!isAlive || socket.bufferedAmount > MOST_QUEUED_BYTES) return socket.terminate();
      isAlive = false;
      socket.ping();
    }, PING_MILLIS);
    socket.on("pong", () => {
      isAlive = true;
    });
    socket.on("message", (data) => {
      handled = handled.then(() => handle(String(data)));
    });
    socket.on("error", () => socket.terminate());
    socket.on("close", async () => {
      clearInterval(pinger);
      await handled;
      contexts.delete(socket);
      engine.handleDisconnect(socket);
    });
    engine.handleConnection(socket);
  }

  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.max_message_length });
  const sweeper = setInterval(() => store.sweep(), SWEEP_MILLIS);
  const description =
    `It keeps events until they expire, in at most ${megabytes} MB. ` +
    `It takes ${MOST_CONNECTIONS} connections, each with ${BURST} messages at once and then ${MESSAGES_A_SECOND} a second.`;

  return {
    description,
    answer({ headers }, response) {
      response.setHeader("access-control-allow-origin", "*");
      response.setHeader("access-control-allow-headers", "*");
      response.setHeader("access-control-allow-methods", "GET");
      if (!headers.accept?.includes("application/nostr+json")) {
        response.setHeader("content-type", "text/plain").end(`A Nostr relay. ${description}\n`);
        return;
      }
      const about = { name: "Isomines relay", description, software: "isomines", version };
      const document = { ...about, supported_nips: [1, 11, 40], limitation: LIMITS };
      response.setHeader("content-type", "application/nostr+json").end(JSON.stringify(document));
    },
    upgrade(request, socket, head) {
      if (sockets.clients.size >= MOST_CONNECTIONS) socket.destroy();
      else sockets.handleUpgrade(request, socket, head, serve);
    },
    close() {
      clearInterval(sweeper);
      for (const socket of sockets.clients) socket.terminate();
      void store.destroy();
    },
  };
}

function checkEvent(event: Event): void {
  // The engine would say yes to it, and then do nothing.
  if (event.kind === EventKind.DELETION) throw new Error("blocked: this relay deletes nothing");
  if (isExpired(event)) throw new Error("invalid: the event has expired");
}

/** Past its limit, the engine would silently drop the oldest subscription. */
function checkRequest(context: ClientContext | undefined, name: string, filters: number): void {
  const { max_filters, max_subscriptions } = LIMITS;
  if (filters > max_filters) throw new Error(`invalid: at most ${max_filters} filters`);
  if (context?.subscriptions.size === max_subscriptions && !context.subscriptions.has(name)) {
    throw new Error(`blocked: at most ${max_subscriptions} subscriptions`);
  }
}

/** In the form that its sender waits for. */
function refusalOf(message: unknown, reason: string): unknown[] {
  const [type, subject] = Array.isArray(message) ? message : [];
  if (type === "EVENT" && typeof subject?.id === "string") return ["OK", subject.id, false, reason];
  if (type === "REQ" && typeof subject === "string") return ["CLOSED", subject, reason];
  return ["NOTICE", reason];
}
