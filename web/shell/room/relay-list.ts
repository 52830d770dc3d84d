// The relays that the author named. The installer writes them into each game's page.

export const RELAYS_META = "isomines-relays";

export function relaysOfPage(): string[] {
  const meta = document.querySelector<HTMLMetaElement>(`meta[name="${RELAYS_META}"]`);
  return meta?.content.match(/\S+/g) ?? [];
}
