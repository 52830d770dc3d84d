// One tab writes for a seat, or two would each write its next entry. The pen goes to the tab in
// which the player last did something.

/** Time for what the last holder stored to reach this tab. */
const HANDOVER_MILLIS = 200;

export interface Pen {
  /** Whether this tab has it, or is about to. It alone stores the outbox then. */
  isClaimed(): boolean;
  /** Whether it may put drafts into events. */
  isHeld(): boolean;
  take(): void;
  /** Whether another tab had it when this one first took it. */
  wasInUse(): boolean;
  release(): void;
}

export function createPen(name: string, onHeld: () => void): Pen {
  let state: "free" | "claimed" | "held" = "free";
  let wasInUse: boolean | undefined;
  let letGo = (): void => {};
  /** Only the latest request counts. */
  let requests = 0;

  async function request(steal: boolean): Promise<void> {
    requests += 1;
    const number = requests;
    const isLatest = (): boolean => number === requests;
    const { held = [] } = await navigator.locks.query();
    const isInUse = held.some((lock) => lock.name === name);
    wasInUse ??= isInUse;
    try {
      await navigator.locks.request(name, { steal }, async () => {
        if (isInUse) await new Promise((resolve) => setTimeout(resolve, HANDOVER_MILLIS));
        if (!isLatest()) return;
        await new Promise<void>((resolve) => {
          letGo = resolve;
          state = "held";
          onHeld();
        });
      });
    } catch {
      // Another tab took it. It comes back when that tab closes.
      if (!isLatest()) return;
      state = "free";
      void request(false);
    }
  }

  return {
    isClaimed: () => state !== "free",
    isHeld: () => state === "held",
    take() {
      if (state !== "free") return;
      state = "claimed";
      request(true).catch(() => {
        // Where storage is blocked there are no locks, and no other tab can have this seat.
        state = "held";
        onHeld();
      });
    },
    wasInUse: () => wasInUse ?? false,
    release() {
      requests += 1;
      state = "free";
      letGo();
    },
  };
}
