// The keyboard. Every card is a button, and the arrows lead from one to the next.

import type { Command, Due } from "bridge/town";
import { isForGame } from "../../shell/ui/game-keys.ts";
import { keyName } from "../../shell/ui/key-name.ts";
import { say } from "../../shell/ui/voice.ts";
import type { Page, Show } from "./page.ts";
import { standingText } from "./words/standing.ts";

const COMMANDS: Record<string, Command> = {
  h: "hint",
  escape: "cancel",
  ",": "previous",
  ".": "next",
  home: "first",
  end: "last",
};
const GROUPS: Record<string, string> = { w: "#square", t: "#own", d: "#hand" };
const CHOSEN_IN: Record<Due["kind"], string> = {
  send: "#square",
  discard: "#hand",
  build: "#hand",
  cut: "#hand",
  pick: "#offer",
  sell: "#offer",
  // Not its button, or one press too many would pay the wages unread.
  wages: "#board",
};
const DIRECTIONS: Record<string, [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

function centreOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The nearest in that direction, on the table or in the dock. Straying aside counts double. */
function neighbourOf(piece: Element, [right, down]: [number, number]): HTMLElement | undefined {
  const [fromX, fromY] = centreOf(piece);
  let best: { other: HTMLElement; distance: number } | undefined;
  const area = piece.closest("#board, #dock");
  for (const other of area?.querySelectorAll<HTMLElement>("button.piece") ?? []) {
    const [x, y] = centreOf(other);
    const ahead = (x - fromX) * right + (y - fromY) * down;
    const distance = ahead + 2 * Math.abs((x - fromX) * down + (y - fromY) * right);
    if (ahead > 16 && distance < (best?.distance ?? Infinity)) best = { other, distance };
  }
  return best?.other;
}

/** On the first that can be chosen, or else the first. */
function focusIn(group: string): void {
  const pieces = [...(document.querySelector(group)?.querySelectorAll("button") ?? [])];
  (pieces.find(({ dataset }) => dataset.mark === "open") ?? pieces[0])?.focus();
}

/** Returns the part that takes the keyboard to where the next choice is made. */
export function listenToKeys(page: Page, sayLog: () => void): Show {
  let isTyping = false;
  let lastGroup: string | undefined;

  function goOn(): void {
    const { offers } = page.latest();
    const wanted: Command[] = ["confirm", "uncover", "takeSeatBack"];
    page.command(wanted.find((command) => offers.includes(command)) ?? "confirm");
  }

  /** False for a key that is not the game's. */
  function handle(key: string, target: Element): boolean {
    const [command, group, direction] = [COMMANDS[key], GROUPS[key], DIRECTIONS[key]];
    const isOnTable = target === page.board || target === document.body;
    if (command && page.latest().offers.includes(command)) {
      page.command(command);
    } else if (group) {
      focusIn(group);
    } else if (direction && target.matches(".piece")) {
      const next = neighbourOf(target, direction);
      const isInDock = target.closest("#dock") !== null;
      if (next) next.focus();
      else if (key === "arrowup" && isInDock) focusIn("#square");
      else if (key === "arrowdown" && !isInDock) focusIn("#hand");
    } else if (direction && isOnTable) {
      focusIn(lastGroup ?? "#square");
    } else if (key === "c" || (key === "enter" && isOnTable)) {
      goOn();
    } else if (key === "s") {
      say(standingText(page, page.latest()));
    } else if (key === "l") {
      sayLog();
    } else if (key === "?") {
      page.showDialog("help");
    } else {
      return false;
    }
    return true;
  }

  addEventListener("pointerdown", () => {
    isTyping = false;
  });
  addEventListener("keydown", (event) => {
    if (!isForGame(event, "input, #lobby")) return;
    isTyping = true;
    const key = keyName(event);
    // A held key must not confirm one thing after another.
    const isHeld = event.repeat && (key === "c" || key === "enter");
    if (isHeld || handle(key, event.target as Element)) event.preventDefault();
  });

  return ({ task }) => {
    const group = task.kind === "choose" ? CHOSEN_IN[task.need.kind] : undefined;
    const isNew = group !== lastGroup;
    lastGroup = group;
    const focused = document.activeElement;
    if (!group || !isNew || !isTyping || !document.hasFocus() || focused?.closest("dialog")) return;
    if (group === "#board") page.board.focus({ preventScroll: true });
    else if (group !== "#square" || !focused?.matches("#board .piece")) focusIn(group);
  };
}
