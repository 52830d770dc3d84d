// Scripts that are fetched only when they are wanted. The build makes one of each module that is
// imported with `?chunk`. It stands alone, so it must be handed all the state that it uses.

export interface Chunk<Module> {
  /** Undefined until it has arrived. */
  loaded(): Module | undefined;
  /** Undefined when the download fails. Another call tries again. */
  load(): Promise<Module | undefined>;
  /** Fetches it ahead of need, once, and keeps a failure to itself. */
  prefetch(): void;
  /** Whether the site answers that it has no such file, as it does two upgrades later. */
  isGone(): Promise<boolean>;
}

/** `start` is for a chunk that has more to fetch, such as a wasm. It is part of the download. */
export function createChunk<Module>(
  path: string,
  start?: (module: Module) => Promise<void>,
): Chunk<Module> {
  const url = new URL(path, import.meta.url);
  let module: Module | undefined;
  let loading: Promise<Module | undefined> | undefined;
  let failures = 0;

  async function download(): Promise<Module | undefined> {
    try {
      const imported: Module = await import(url.href);
      await start?.(imported);
      module = imported;
    } catch {
      // A browser may remember that a module failed, and never ask for that URL again.
      failures += 1;
      url.search = `?retry=${failures}`;
      loading = undefined;
    }
    return module;
  }

  function load(): Promise<Module | undefined> {
    loading ??= download();
    return loading;
  }

  return {
    loaded: () => module,
    load,
    prefetch() {
      if (failures === 0) void load();
    },
    async isGone() {
      const response = await fetch(url, { method: "HEAD" }).catch(() => undefined);
      return response?.status === 404;
    },
  };
}
