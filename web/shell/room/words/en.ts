// A room's sentences. This file defines the type that each other language must fill.

import { count } from "../../words/format.ts";

export const roomWords = {
  yourName: "Your name",
  yourTurn: "Your turn",
  room: "Room",
  players: "Players",
  player: (number: number): string => `Player ${number}`,
  you: "you",
  host: "host",
  freeSeats: (seats: number): string => count(seats, "free seat"),
  join: "Join",
  leave: "Leave the room",
  farewell: { message: "You have left the room.", label: "Go back" },
  sitTwice: "Join as another player",
  startWithout: "Start without the rest",
  playHere: "Play here",
  rematch: "Rematch",
  acceptRematch: "Accept rematch",
  rematchAsked: "Rematch asked",

  inviteLink: "Link to play",
  watchLink: "Link to watch",
  privateLink: "Your private link",
  otherDevice: "Move my seat to another device",
  privateWarning: "Open it there. Whoever has this link can play as you.",
  copy: "Copy",
  copied: (what: string): string => `Copied: ${what}.`,

  looking: "Looking for the room…",
  notFound:
    "No relay has this room. It may have expired, or its host may not have been online yet.",
  unreachable: "No relay can be reached. This page keeps trying, and nothing is lost.",
  relaySaid: (reason: string): string => `The relay said: “${reason}”`,
  sendLink: "Send the link to play to a friend. The room waits, even if you close this page.",
  startWhenReady: "Press Start when everyone is here.",
  invited: (host: string): string => `${host} invites you to play.`,
  notBegun: "The game has not begun yet.",
  dealing: "Starting…",
  waitingFor: (names: string): string => `Waiting for ${names}.`,
  keptOnShelf: "If you leave, your seat is kept. My games leads back to it.",
  full: "All seats are taken, so you are watching.",
  onlyWatching: "This link is for watching.",
  elsewhere: "Your seat has moved to another device.",
  joined: (name: string): string => `${name} has joined.`,
  wantsRematch: (name: string): string => `${name} wants a rematch.`,

  deliveries: {
    connecting: "Connecting…",
    connected: "Connected",
    watching: "Watching live",
    sending: "Sending…",
    slow: "Not delivered yet",
    delivered: "Connected · delivered",
    offline: "Offline",
    unsent: "Offline · not delivered",
  },
  obstacles: {
    noRelay: "This site names no relay, so the room cannot be opened.",
    insecure: "Rooms need HTTPS, and this page was not loaded over it.",
    damaged: "This room’s link is cut short or damaged. Ask for it again.",
    newer: "This link comes from a newer Isomines. Reload to get it.",
  },
  unplayable: {
    newer: "This room needs a newer Isomines. Reload to get it.",
    otherGame: "This room is for another game.",
    badSetup: "This room’s game cannot be set up. Ask its host for a new room.",
  },
  forked: (name: string): string =>
    `The room has stopped, because ${name}’s seat sent different moves to different players.`,
  drifted: (name: string): string =>
    `${name}’s page disagrees with this one about the game. Both of you should reload.`,
  spent: "This room is full of moves. Open a new one to play on.",
  blocked: (relay: string): string =>
    `This site’s policy blocks the relay. It needs connect-src ${relay}`,
};

export type RoomWords = typeof roomWords;
