// Scripts that are fetched only when they are wanted. The build makes one of each module that is
// imported with `?chunk`. It stands alone, so it must be handed all the state that it uses.

/** A download that takes longer counts as failed, though it is still used if it arrives. */
const TIMEOUT_MILLIS = 15_000;

export interface Chunk<Module> {
  /** Undefined until it has arrived. */
  loaded(): Module | undefined;
  /** Undefined when the download fails. Another call tries again. */
  load(): Promise<Module | undefined>;
  /** Fetches it ahead of need, once, and keeps a failure to itself. */
  prefetch(): void;
  /** Whether the site answers that it has no such script, as it does two upgrades later. */
  isGone(): Promise<boolean>;
}

/** `start` is for a chunk that has more to fetch, such as a wasm. It is part of the download. */
export function createChunk<Module>(
  path: string,
  start?: (module: Module) => Promise<void>,
): Chunk<Module> {
  return createChunkOf(path, async (imported: Module) => {
    await start?.(imported);
    return imported;
  });
}

/** For a chunk that is used through what its `start` makes, and not through its exports. */
export function createChunkOf<Module, Made>(
  path: string,
  start: (module: Module) => Promise<Made>,
): Chunk<Made> {
  return createChunkBy(path, async (url) => start(await import(url.href)));
}

/** For a chunk that is not imported, such as a worker's. `bring` rejects when it fails. */
export function createChunkBy<Module>(
  path: string,
  bring: (url: URL) => Promise<Module>,
): Chunk<Module> {
  const url = new URL(path, import.meta.url);
  let module: Module | undefined;
  let attempt: Promise<void> | undefined;
  let failures = 0;

  async function download(): Promise<void> {
    const brought = await bring(url);
    module ??= brought;
  }

  async function tryOnce(): Promise<void> {
    const timeout = new Promise((_, reject) => setTimeout(reject, TIMEOUT_MILLIS));
    try {
      await Promise.race([download(), timeout]);
    } catch {
      // A browser may remember that a module failed, and never ask for that URL again.
      failures += 1;
      url.search = `?retry=${failures}`;
    }
    attempt = undefined;
  }

  async function load(): Promise<Module | undefined> {
    if (!module) {
      attempt ??= tryOnce();
      await attempt;
    }
    return module;
  }

  return {
    loaded: () => module,
    load,
    prefetch() {
      if (failures === 0) void load();
    },
    async isGone() {
      const options = { method: "HEAD", signal: AbortSignal.timeout(TIMEOUT_MILLIS) };
      const response = await fetch(url, options).catch(() => undefined);
      if (!response) return false;
      // For a missing file, some hosts answer 403, and some send their front page.
      if (response.ok) return response.headers.get("content-type")?.includes("html") ?? false;
      return response.status === 403 || response.status === 404;
    },
  };
}
