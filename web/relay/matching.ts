// Which events a filter asks for.

import { type Event, EventUtils, type Filter } from "@nostr-relay/common";

/** The engine's own test passes over tags, so a live subscription would get every room's events. */
export function matches(event: Event, filter: Filter): boolean {
  for (const [key, values] of Object.entries(filter)) {
    if (!key.startsWith("#") || !Array.isArray(values)) continue;
    const hasTag = event.tags.some(([name, value]) => name === key[1] && values.includes(value));
    if (!hasTag) return false;
  }
  return EventUtils.isMatchingFilter(event, filter);
}

/** By NIP-40. */
export function isExpired(event: Event): boolean {
  const expiry = EventUtils.extractExpirationTimestamp(event);
  return expiry !== null && expiry * 1000 <= Date.now();
}
