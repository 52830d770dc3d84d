// A relay with no network, which can be made to fail in each way that real ones do.

import { matches } from "../../web/relay/matching.ts";

export function createFakeRelay(latency = 20) {
  const relay = {
    events: [],
    sockets: [],
    /** The times at which it was dialled, and the events that it was sent. */
    dials: [],
    writes: [],
    isDown: false,
    mostResults: 500,
    latency,
    /** A reason refuses the event, and `null` leaves it with no answer. */
    refuse: (_event) => undefined,
    /** As if another page had sent it. */
    add(event) {
      if (relay.events.some(({ id }) => id === event.id)) return;
      relay.events.push(event);
      for (const socket of relay.sockets) socket.passOn(event);
    },
    /** The answers to one message, on one connection's subscriptions. */
    answer([type, name, ...filters], subscriptions) {
      if (type === "CLOSE") subscriptions.delete(name);
      if (type === "REQ") {
        subscriptions.set(name, filters);
        const found = filters.flatMap((filter) =>
          relay.events
            .filter((event) => matches(event, filter))
            .reverse()
            .slice(0, Math.min(filter.limit ?? Infinity, relay.mostResults)),
        );
        return [...found.map((event) => ["EVENT", name, event]), ["EOSE", name]];
      }
      if (type !== "EVENT") return [];
      relay.writes.push({ at: Date.now(), event: name });
      const reason = relay.refuse(name);
      if (reason === undefined) relay.add(name);
      return reason === null ? [] : [["OK", name.id, reason === undefined, reason ?? ""]];
    },
  };

  relay.Socket = class extends EventTarget {
    static OPEN = 1;
    readyState = 0;
    /** It neither answers nor closes. */
    isDead = false;
    subscriptions = new Map();

    constructor() {
      super();
      relay.dials.push(Date.now());
      setTimeout(() => {
        if (relay.isDown) return this.onerror();
        this.readyState = 1;
        relay.sockets.push(this);
        this.dispatchEvent(new Event("open"));
      }, relay.latency);
    }

    reply(message) {
      if (this.isDead) return;
      setTimeout(() => this.onmessage?.({ data: JSON.stringify(message) }), relay.latency);
    }

    passOn(event) {
      for (const [name, filters] of this.subscriptions) {
        if (filters.some((filter) => matches(event, filter))) this.reply(["EVENT", name, event]);
      }
    }

    send(text) {
      if (this.isDead) return;
      for (const message of relay.answer(JSON.parse(text), this.subscriptions)) this.reply(message);
    }

    close() {
      relay.sockets = relay.sockets.filter((socket) => socket !== this);
    }
  };
  return relay;
}

/** Puts it behind a page's sockets. It checks no signature and no expiry. */
export async function routeTo(context, relay) {
  await context.routeWebSocket(/./, (route) => {
    const socket = new relay.Socket();
    socket.onmessage = ({ data }) => route.send(data);
    route.onMessage((text) => socket.send(text));
    route.onClose(() => socket.close());
  });
}
