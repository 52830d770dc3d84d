"""rust-nostr's relay on 127.0.0.1: python3 rust-nostr.py PORT FOLDER EVENTS_A_MINUTE MOST_RESULTS"""

import asyncio
import sys

from nostr_sdk import LocalRelayBuilder, NostrLmdb, RateLimit
from nostr_sdk.nostr_sdk import uniffi_set_event_loop


async def main(port, folder, events_a_minute, most_results):
    # Without this, the library waits for ever.
    uniffi_set_event_loop(asyncio.get_running_loop())
    relay = (
        LocalRelayBuilder()
        .addr("127.0.0.1")
        .port(int(port))
        .database(await NostrLmdb.open(folder))
        .rate_limit(RateLimit(max_reqs=20, notes_per_minute=int(events_a_minute)))
        .max_filter_limit(int(most_results))
        .build()
    )
    await relay.run()
    print(f"The relay is at ws://127.0.0.1:{port}/", flush=True)
    await asyncio.Event().wait()


asyncio.run(main(*sys.argv[1:]))
