// A room's events, ready for use in Node.

import { createHash } from "node:crypto";
import { setSha256 } from "../shell/room/relays/event.ts";

export * from "../shell/room/relays/event.ts";

setSha256((bytes) => new Uint8Array(createHash("sha256").update(bytes).digest()));
