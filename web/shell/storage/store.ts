// localStorage for a guest: it may be blocked or full, and nothing in it is silently overwritten.

import type { Kept } from "../protocol.ts";
import { parse, type StoredFormat } from "./stored-format.ts";

export const PREFIX = "isomines:";

export type Trouble =
  { kind: "unsaved" | "savedAgain" } | { kind: "setAside"; newer: boolean; text: string };

/** One key, with the format of its value. */
export interface Slot<Value> {
  key: string;
  /** A value that cannot be read is set aside. */
  read(): Value | undefined;
  write(value: Value): void;
  /** Moves the value to a key of its own, where nothing replaces it. */
  setAside(newer: boolean): void;
}

export interface Store {
  slot<Value extends object>(name: string, format: StoredFormat<Value>): Slot<Value>;
  /** What storage would not take. It outlives `reload`, and a host holds it when a frame moves. */
  kept: Kept;
  /** The listener also hears of what was set aside before it came. */
  onTrouble(listener: (trouble: Trouble) => void): void;
  reload(): void;
}

/** Undefined when storage throws. */
export function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function put(key: string, text: string): boolean {
  const stored = withStorage((storage) => {
    storage.setItem(key, text);
    return true;
  });
  return stored ?? false;
}

export function createStore(): Store {
  const kept: Kept = { ...history.state?.kept };
  // Once only: at a later reload it would be stale, and hide what storage has taken since.
  if (history.state?.kept) history.replaceState({ kept: {} }, "");

  /** Keys whose unreadable value could not be copied aside, and so must stay as it is. */
  const frozen = new Set<string>();
  const setAsideSoFar: Trouble[] = [];
  const listeners: ((trouble: Trouble) => void)[] = [];

  function tell(trouble: Trouble): void {
    if (trouble.kind === "setAside") setAsideSoFar.push(trouble);
    for (const listener of listeners) listener(trouble);
  }

  function readText(key: string): string | undefined {
    if (key in kept || frozen.has(key)) return kept[key];
    return withStorage((storage) => storage.getItem(key)) ?? undefined;
  }

  function writeText(key: string, text: string): void {
    if (frozen.has(key) || !put(key, text)) {
      kept[key] = text;
      tell({ kind: "unsaved" });
    } else if (key in kept) {
      delete kept[key];
      tell({ kind: "savedAgain" });
    }
  }

  function setAside(key: string, newer: boolean): void {
    const text = readText(key) ?? "";
    delete kept[key];
    if (put(`${PREFIX}aside:${Date.now()}:${key}`, text)) {
      withStorage((storage) => storage.removeItem(key));
    } else {
      frozen.add(key);
    }
    tell({ kind: "setAside", newer, text });
  }

  function slot<Value extends object>(name: string, format: StoredFormat<Value>): Slot<Value> {
    const key = PREFIX + name;
    return {
      key,
      read() {
        const text = readText(key);
        if (text === undefined) return undefined;
        const parsed = parse(text, format);
        if ("value" in parsed) return parsed.value;
        setAside(key, parsed.newer);
        return undefined;
      },
      write: (value) => writeText(key, JSON.stringify({ ...value, version: format.version })),
      setAside: (newer) => setAside(key, newer),
    };
  }

  return {
    slot,
    kept,
    onTrouble(listener) {
      listeners.push(listener);
      for (const trouble of setAsideSoFar) listener(trouble);
    },
    reload() {
      history.replaceState({ kept }, "");
      location.reload();
    },
  };
}
