//! The log as people read it: an entry for each worker, each pay day and each round.

use town_rules::{Event, EventKind};

pub(crate) fn entries(events: Vec<Event>) -> Vec<Vec<Event>> {
    use EventKind::{Cut, PaidWages, RoundBegan, Sent, Sold, Used};
    let mut entries: Vec<Vec<Event>> = Vec::new();
    for event in events {
        let begins_one = matches!(event.kind, Sent | Used | Sold | Cut | PaidWages | RoundBegan);
        match entries.last_mut().filter(|entry| !begins_one && entry[0].seat == event.seat) {
            Some(entry) => entry.push(event),
            None => entries.push(vec![event]),
        }
    }
    entries
}
