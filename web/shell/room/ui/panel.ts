// Who is in the room, the way to a seat, and its links. It is the waiting room, and can be opened later.

import { html, setChildren } from "../../dom.ts";
import { ownWindow } from "../../framing.ts";
import { button, labelled, setAvailable } from "../../ui/controls.ts";
import { outcomeLine } from "../../ui/dialog.ts";
import { copyText } from "../../ui/files.ts";
import { nameField } from "../own-name.ts";
import type { RoomWords } from "../words/en.ts";
import type { Controls, View, VisitPage } from "./view.ts";

export interface Panel {
  element: HTMLElement;
  show(view: View): void;
  /** On what the reader most likely wants next. */
  focus(): void;
}

export function buildPanel(page: VisitPage, words: RoomWords, controls: Controls): Panel {
  const outcome = outcomeLine();
  const situation = html("p", { class: "situation", role: "status", tabindex: -1 });
  const seats = html("ul", { class: "seats", "aria-label": words.players });
  let view: View | undefined;
  let shownSeats = "";

  function linkRow(
    label: string,
    url: () => string,
  ): { row: HTMLElement; field: HTMLInputElement } {
    const field = html("input", { type: "text", readonly: true });
    field.addEventListener("focus", () => field.select());
    async function copy(): Promise<void> {
      if (await copyText(url())) return outcome.tell(words.copied(label));
      field.focus();
      outcome.warn(page.words.copyByHand);
    }
    const copier = button(words.copy, copy);
    copier.setAttribute("aria-label", `${words.copy}: ${label}`);
    return { row: html("div", { class: "row" }, labelled(label, field), copier), field };
  }

  async function submitName(): Promise<void> {
    if (!view?.canJoin) return controls.rename(name.value);
    try {
      await controls.join(name.value);
    } catch (error) {
      outcome.warn((error as Error).message);
    }
  }

  const name = nameField(page.store, submitName);
  name.addEventListener("change", () => view?.canJoin || submitName());
  const join = button(words.join, submitName, "primary");
  const nameRow = html("div", { class: "row" }, labelled(words.yourName, name), join);
  const invite = linkRow(words.inviteLink, () => controls.urls.invite);
  const watch = linkRow(words.watchLink, () => controls.urls.watch);
  const seat = linkRow(words.privateLink, () => view?.privateUrl ?? "");
  invite.field.value = controls.urls.invite;
  watch.field.value = controls.urls.watch;
  const warning = html("small", {}, words.privateWarning);
  const moving = html("details", {}, html("summary", {}, words.otherDevice), seat.row, warning);
  const start = button("", controls.start, "primary");
  const playHere = button(words.playHere, controls.playHere, "primary");
  const sitTwice = button(words.sitTwice, () => {
    (ownWindow() ?? window).location.href = view?.furtherPlayerUrl ?? "";
  });
  const leave = button(words.leave, controls.leave);
  const actions = html("div", { class: "actions" }, leave, sitTwice, playHere, start);
  const people = html("div", { class: "stack" }, situation, seats, nameRow);
  const links = html("div", { class: "stack" }, invite.row, watch.row, moving);
  const element = html("div", { class: "room-panel" }, people, links, outcome.element, actions);

  function showSeats({ names, own, game, freeSeats }: View): void {
    const rows = names.map((text, index) => {
      const { colour, part } = game.describe(index);
      const notes = [index === own && words.you, index === 0 && words.host, part];
      const dot = html("i", { class: "dot" });
      dot.style.background = colour;
      const note = html("small", {}, notes.filter(Boolean).join(" · "));
      return html("li", {}, dot, html("bdi", {}, text), note);
    });
    if (freeSeats > 0) {
      rows.push(
        html(
          "li",
          { class: "free" },
          html("i", { class: "dot vacant" }),
          words.freeSeats(freeSeats),
        ),
      );
    }
    const key = rows.map((row) => row.outerHTML).join();
    if (key !== shownSeats) setChildren(seats, ...rows);
    shownSeats = key;
  }

  function show(next: View): void {
    const hadFocus = element.contains(document.activeElement);
    view = next;
    const { phase, own, canStart, canJoin, isElsewhere, isOverdue } = next;
    const isKnown = next.names.length > 0;
    const text = situationOf(next, words);
    if (situation.textContent !== text) situation.textContent = text;
    showSeats(next);

    const ownName = own === undefined ? undefined : next.seats[own]?.name;
    if (ownName !== undefined && document.activeElement !== name) name.value = ownName;
    seats.hidden = !isKnown;
    nameRow.hidden = !canJoin && (own === undefined || isElsewhere);
    join.hidden = !canJoin;
    links.hidden = !isKnown || canJoin || phase === "dealing";
    invite.row.hidden = !next.isInvited || next.freeSeats === 0;
    invite.row.lastElementChild?.classList.toggle("primary", next.names.length === 1);
    moving.hidden = !next.privateUrl;
    seat.field.value = next.privateUrl ?? "";
    playHere.hidden = !isElsewhere;
    sitTwice.hidden = !next.furtherPlayerUrl || page.isEmbed;
    const isHostsToStart = phase === "waiting" && own === 0 && (canStart || next.freeSeats > 1);
    start.hidden = !isHostsToStart && !(isOverdue && canStart);
    const isForAll = next.seats.every(({ isReady }) => isReady);
    start.textContent = isHostsToStart || isForAll ? page.words.start : words.startWithout;
    setAvailable(start, canStart);
    if (hadFocus && document.activeElement?.getClientRects().length === 0) focus();
  }

  function focus(): void {
    const copier = invite.row.lastElementChild as HTMLElement;
    const isInviting = view?.own === 0 && copier.offsetWidth > 0;
    const wanted = view?.canJoin ? name : isInviting ? copier : situation;
    wanted.focus({ preventScroll: true });
  }

  return { element, show, focus };
}

function situationOf(view: View, words: RoomWords): string {
  const { phase, own, names, delivery, complaint, game } = view;
  const said = complaint ? ` ${words.relaySaid(complaint)}` : "";
  if (phase === "newer") return words.unplayable.newer;
  if (game.unplayable) return words.unplayable[game.unplayable];
  if (delivery === "offline" || delivery === "unsent") return words.unreachable + said;
  if (phase === "unknown") return view.isOnline ? words.notFound : words.looking;
  if (delivery === "sending" && complaint) return words.deliveries.sending + said;
  if (view.isElsewhere) return words.elsewhere;
  if (view.canJoin) return words.invited(names[0] ?? "");
  if (phase === "dealing") {
    const awaited = names.filter((_, seat) => !view.seats[seat]?.isReady);
    if (!view.isOverdue) return words.dealing;
    return awaited.length > 0 ? words.waitingFor(awaited.join(", ")) : words.startWhenReady;
  }
  if (own === undefined && phase === "playing")
    return view.isInvited ? words.full : words.onlyWatching;
  if (phase === "playing") return words.keptOnShelf;
  if (own !== 0) return words.notBegun;
  return view.canStart ? words.startWhenReady : words.sendLink;
}
