// localStorage for a guest: it may be blocked or full, and nothing in it is silently overwritten.

import type { Kept } from "../protocol.ts";
import { parse, type StoredFormat } from "./stored-format.ts";

export const PREFIX = "isomines:";

export type Trouble =
  { kind: "unsaved" | "savedAgain" } | { kind: "setAside"; newer: boolean; text: string };

/** One key, with the format of its value. */
export interface Slot<Value> {
  name: string;
  format: StoredFormat<Value>;
  /** A value that cannot be read is set aside. */
  read(): Value | undefined;
  /** For another page's slot: what cannot be read stays there, for that page to report. */
  peek(): Value | undefined;
  /** The value unparsed. */
  text(): string | undefined;
  write(value: Value): void;
  remove(): void;
  /** Moves the value to a key of its own, where nothing replaces it. */
  setAside(newer: boolean): void;
  /**
   * For what other tabs and embeds write. That replaces a value of ours that storage would not take,
   * which would otherwise overwrite it later. The listener is told whether there was one.
   */
  onChange(listener: (wasUnsaved: boolean) => void): void;
}

export interface Store {
  slot<Value extends object>(name: string, format: StoredFormat<Value>): Slot<Value>;
  /** Those that hold something. */
  slotsUnder<Value extends object>(prefix: string, format: StoredFormat<Value>): Slot<Value>[];
  /** What storage would not take. It outlives `reload`, and a host holds it when a frame moves. */
  kept: Kept;
  /** The listener also hears of what was set aside before it came. */
  onTrouble(listener: (trouble: Trouble) => void): void;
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

/** Only the slots whose name passes `isStored` use storage. The others last as long as `kept`. */
export function createStore(kept: Kept, isStored: (name: string) => boolean): Store {
  /** Keys whose unreadable value could not be copied aside, and so must stay as it is. */
  const frozen = new Set<string>();
  const setAsideSoFar: Trouble[] = [];
  const listeners: ((trouble: Trouble) => void)[] = [];
  const usesStorage = (key: string): boolean => isStored(key.slice(PREFIX.length));
  const isBehind = (): boolean => Object.keys(kept).some(usesStorage);

  function tell(trouble: Trouble): void {
    if (trouble.kind === "setAside") setAsideSoFar.push(trouble);
    for (const listener of listeners) listener(trouble);
  }

  function readText(key: string): string | undefined {
    if (key in kept || frozen.has(key) || !usesStorage(key)) return kept[key];
    return withStorage((storage) => storage.getItem(key)) ?? undefined;
  }

  function writeText(key: string, text: string): void {
    const wasBehind = isBehind();
    kept[key] = text;
    if (usesStorage(key)) catchUp(wasBehind);
  }

  /** Stores all that is waiting, since storage may have room again. */
  function catchUp(wasBehind: boolean): void {
    for (const [waiting, value] of Object.entries(kept)) {
      if (usesStorage(waiting) && !frozen.has(waiting) && put(waiting, value)) delete kept[waiting];
    }
    if (isBehind()) tell({ kind: "unsaved" });
    else if (wasBehind) tell({ kind: "savedAgain" });
  }

  function remove(key: string): void {
    const wasBehind = isBehind();
    delete kept[key];
    if (usesStorage(key) && !frozen.has(key)) withStorage((storage) => storage.removeItem(key));
    catchUp(wasBehind);
  }

  function setAside(key: string, newer: boolean): void {
    const text = readText(key) ?? "";
    if (!put(`${PREFIX}aside:${Date.now()}:${key}`, text)) frozen.add(key);
    remove(key);
    tell({ kind: "setAside", newer, text });
  }

  function slot<Value extends object>(name: string, format: StoredFormat<Value>): Slot<Value> {
    const key = PREFIX + name;
    const write = (value: Value): void =>
      writeText(key, JSON.stringify({ ...value, version: format.version }));
    return {
      name,
      format,
      read() {
        const text = readText(key);
        if (text === undefined) return undefined;
        const parsed = parse(text, format);
        if ("value" in parsed) return parsed.value;
        setAside(key, parsed.newer);
        if (parsed.rest) write(parsed.rest);
        return parsed.rest;
      },
      peek() {
        const parsed = parse(readText(key) ?? "", format);
        return "value" in parsed ? parsed.value : undefined;
      },
      text: () => readText(key),
      write,
      remove: () => remove(key),
      setAside: (newer) => setAside(key, newer),
      onChange(listener) {
        addEventListener("storage", (event) => {
          if (event.key !== key || !usesStorage(key)) return;
          const wasUnsaved = key in kept;
          delete kept[key];
          frozen.delete(key);
          if (wasUnsaved) catchUp(true);
          listener(wasUnsaved);
        });
      },
    };
  }

  return {
    slot,
    slotsUnder(prefix, format) {
      const stored = withStorage(Object.keys)?.filter(usesStorage) ?? [];
      return [...new Set([...stored, ...Object.keys(kept)])]
        .filter((key) => key.startsWith(PREFIX + prefix))
        .map((key) => slot(key.slice(PREFIX.length), format));
    },
    kept,
    onTrouble(listener) {
      listeners.push(listener);
      for (const trouble of setAsideSoFar) listener(trouble);
    },
  };
}
