//! What the own seat does. Each action is a draft until the page has put it into an event.

use super::{Draft, Room};
use crate::action::{Action, tidy_name};
use crate::entry::{Entry, LONGEST_ENTRY, MOST_ENTRIES};
use crate::log::Logged;
use crate::{Line, RoomTerms, Seat, Words, chance};

/// With the longest heading, it still fits into an entry.
const LONGEST_MOVE: usize = 2000;

impl Room {
    /// The host's first action. `terms` are [`Rules::terms`](crate::Rules::terms), written.
    pub fn open(&mut self, terms: &str, door: String, now: u64) {
        if let Some(terms) = RoomTerms::read(terms) {
            self.draft(Action::Open { terms, door }, now);
        }
    }

    /// The entry that asks for a seat for `key`. The door's key signs it.
    pub fn knock(key: String) -> String {
        Entry::default().heading() + "\n" + &Action::Knock { key }.write()
    }

    pub fn rename(&mut self, name: &str, now: u64) {
        if self.writer().is_some() {
            self.draft(Action::Name { name: tidy_name(name) }, now);
        }
    }

    /// Moves the seat to this device. It may be called before any entry has come.
    pub fn play_here(&mut self, now: u64) {
        if let Some(own) = &self.identity {
            self.draft(Action::Device { device: own.device.clone() }, now);
        }
    }

    /// With all who are ready.
    pub fn start(&mut self, now: u64) {
        if let Some(start) = self.writer().and_then(|(lobby, seat)| lobby.start_by(seat)) {
            self.draft(start, now);
        }
    }

    pub fn ask_for_rematch(&mut self, now: u64) {
        if let Some((lobby, seat)) = self.writer()
            && lobby.is_dealt()
            && !lobby.member(seat).wants_rematch
        {
            self.draft(Action::Again { deal: lobby.deal }, now);
        }
    }

    /// `text` comes from [`Fold::play`](crate::Fold::play).
    pub fn play(&mut self, text: String, now: u64) {
        let is_one_line = text.len() <= LONGEST_MOVE && !text.bytes().any(|byte| byte == b'\n');
        if let Some((lobby, _)) = self.writer().filter(|_| is_one_line) {
            self.draft(Action::Play { deal: lobby.deal, text }, now);
        }
    }

    /// Drafts what needs no player's say, such as revealing a secret. False if there was nothing.
    pub fn do_duties(&mut self, now: u64) -> bool {
        let before = self.drafts.len();
        while let Some(duty) = self.next_duty() {
            self.draft(duty, now);
        }
        self.drafts.len() > before
    }

    fn next_duty(&self) -> Option<Action> {
        let (lobby, seat) = self.writer()?;
        let own_secret = &self.identity.as_ref()?.secret;
        if seat == 0
            && let Some(guest) = lobby.members.iter().find(|member| !member.is_admitted)
        {
            return Some(Action::Admit { key: guest.key.clone() });
        }
        let secret = chance::secret_for(own_secret, lobby.deal);
        if lobby.awaits(seat) && lobby.player(seat)?.commitment == chance::hash(&secret) {
            // A secret serves one start. Whoever made another might have seen it.
            let start = self.start_served_by(&secret).unwrap_or(&lobby.start).clone();
            return Some(Action::Reveal { deal: lobby.deal, start, secret });
        }
        if lobby.seating.has_chance && lobby.member(seat).commitment.is_none() {
            let deal = lobby.deal + 1;
            let commitment = chance::hash(&chance::secret_for(own_secret, deal));
            return Some(Action::Commit { deal, commitment });
        }
        let is_due = match lobby.deal {
            0 => lobby.seating.starts_when_full && lobby.is_full(),
            _ => lobby.is_dealt(),
        };
        let are_all_ready = (0..lobby.members.len() as Seat).all(|seat| lobby.is_ready(seat));
        if is_due && are_all_ready { lobby.start_by(seat) } else { None }
    }

    fn start_served_by(&self, own_secret: &str) -> Option<&String> {
        let mut written = self.own_entries().flat_map(|logged| &logged.entry.actions);
        written.find_map(|action| match action {
            Action::Reveal { start, secret, .. } if secret == own_secret => Some(start),
            _ => None,
        })
    }

    /// A line for each, to be stored before anything is shown.
    pub fn drafts(&self) -> String {
        let mut text = String::new();
        for Draft { action, at } in &self.drafts {
            text += &Line::new(&at.to_string()).word(&action.write()).end();
            text += "\n";
        }
        text
    }

    /// In place of those that it has.
    pub fn restore_drafts(&mut self, text: &str) {
        self.drafts.clear();
        self.state.take();
        let mut lines = Words(text);
        while !lines.is_empty() {
            let mut words = lines.line();
            if let (Some(at), Some(action)) = (words.number(), Action::read(words.0)) {
                self.draft(action, at);
            }
        }
    }

    /// Drops the drafts that went into that entry, and returns when the last of them was made.
    pub fn drop_drafts_of(&mut self, text: &str) -> u64 {
        let count = text.bytes().filter(|&byte| byte == b'\n').count().min(self.drafts.len());
        self.state.take();
        self.drafts.drain(..count).next_back().map_or(0, |draft| draft.at)
    }

    /// The next entry, for the page to encrypt and sign. None if there are no drafts, or if an
    /// entry now would be a fork.
    pub fn outgoing(&self) -> Option<String> {
        let own = &self.identity.as_ref()?.key;
        let order = &self.state().order;
        let is_own_held = order.held.iter().any(|&index| self.log.entries[index].author == *own);
        if self.drafts.is_empty() || self.own_seat().is_none() || is_own_held || self.is_spent() {
            return None;
        }

        let mut entry = Entry::default();
        if let Some(previous) = self.own_entries().next_back() {
            entry.counter = previous.entry.counter + 1;
            entry.depth = previous.entry.depth + 1;
            entry.previous = Some(previous.id.clone());
        }
        for member in self.lobby()?.members.iter().filter(|it| it.is_admitted && it.key != *own) {
            let Some(newest) = self.entries_of(&member.key).next_back() else { continue };
            if !self.own_entries().rev().any(|logged| logged.entry.seen.contains(&newest.id)) {
                entry.depth = entry.depth.max(newest.entry.depth + 1);
                entry.seen.push(newest.id.clone());
            }
        }
        let mut text = entry.heading();
        for draft in &self.drafts {
            let line = draft.action.write();
            if text.len() + line.len() >= LONGEST_ENTRY {
                break;
            }
            text += "\n";
            text += &line;
        }
        Some(text)
    }

    pub(super) fn is_spent(&self) -> bool {
        self.own_entries().next_back().is_some_and(|last| {
            last.entry.counter + 1 >= MOST_ENTRIES || !self.log.has_room_for("", &last.author)
        })
    }

    fn own_entries(&self) -> impl DoubleEndedIterator<Item = &Logged> {
        self.entries_of(self.identity.as_ref().map_or("", |own| &own.key))
    }

    /// Those that stand.
    fn entries_of(&self, author: &str) -> impl DoubleEndedIterator<Item = &Logged> {
        let standing = self.state().order.standing.iter().map(|&index| &self.log.entries[index]);
        standing.filter(move |logged| logged.author == author)
    }

    fn draft(&mut self, action: Action, at: u64) {
        self.drafts.push(Draft { action, at });
        self.state.take();
    }
}
