// The game's end of the protocol. It talks only to its parent, at the origin that the URL names.

import { hasNews, type Report } from "../games/mines/report.ts";
import { state } from "../games/mines/script-api.ts";
import { open, playAgain, startPuzzleAgain } from "../games/mines/session.ts";
import { parameters } from "./address.ts";
import { setHostLook } from "./look.ts";
import { onReport } from "./loop.ts";
import {
  type Call,
  type EventDetails,
  type GameMessage,
  type HostMessage,
  isFrom,
  post,
} from "./protocol.ts";
import { kept, onTrouble } from "./storage/store.ts";

/** A host that never answers must not keep the game from starting. */
const PATIENCE_MILLIS = 1000;

const host = /^(null|https?:\/\/[\w.:[\]-]+)$/.exec(parameters.host ?? "")?.[0];

export function tellHost(message: GameMessage): void {
  if (host && parent !== window) post(parent, host, message);
}

function onHostMessage(listener: (message: HostMessage) => void): void {
  addEventListener(
    "message",
    (event) => host && isFrom(event, parent, host) && listener(event.data),
  );
}

/** Resolves once the host has given its look, and what it kept for us. */
export function greetHost(): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, host ? PATIENCE_MILLIS : 0);
    onHostMessage((message) => {
      if ("look" in message && message.look) setHostLook(message.look);
      if (message.type !== "init") return;
      for (const [key, text] of Object.entries(message.kept ?? {})) kept[key] = String(text);
      resolve();
    });
    onTrouble(({ kind }) => kind !== "setAside" && tellHost({ type: "keep", kept }));
    tellHost({ type: "hello" });
  });
}

/** Returns what went wrong. */
function perform(call: Call): string | undefined {
  if (call.method === "load") return open(String(call.text));
  if (call.method === "newGame") (parameters.kind === "play" ? playAgain : startPuzzleAgain)();
  else if (call.method !== "state") return `unknown method: ${call.method}`;
  return undefined;
}

function emit<Name extends keyof EventDetails>(name: Name, detail: EventDetails[Name]): void {
  tellHost({ type: "event", name, detail });
}

function emitNews(report: Report): void {
  for (const news of report.news) {
    if (news.kind === "moved") emit("move", { ...state(), move: news.action, tile: news.tile?.at });
    if (news.kind === "answered" && news.answer.kind === "right") {
      emit("move", { ...state(), move: news.answer.mine ? "flag" : "open", tile: news.tile });
    }
  }
  if (hasNews(report, "ended")) emit(report.status === "won" ? "won" : "lost", state());
  if (hasNews(report, "answered") && report.status === "won") emit("solved", state());
}

export function serveHost(): void {
  if (!host) return;
  onReport(emitNews);
  onHostMessage((message) => {
    if (message.type !== "call") return;
    const error = perform(message);
    tellHost({ type: "reply", id: message.id, ...(error ? { error } : { state: state() }) });
  });
  emit("ready", state());
}
