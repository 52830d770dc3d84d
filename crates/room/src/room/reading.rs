//! What a room asks of the relays, and how it takes in what they send.

use super::Room;
use crate::action::Action;
use crate::entry::Entry;
use crate::log::Logged;

impl Room {
    /// The keys whose events matter. All others can be dropped unread.
    pub fn authors(&self) -> Vec<&str> {
        let mut authors = vec![self.log.host.as_str()];
        authors.extend(self.log.admitted.iter().map(String::as_str));
        let Some(opened) = &self.state().opened else { return authors };
        let members = &opened.lobby.members;
        for member in members {
            if !self.log.is_member(&member.key) {
                authors.push(&member.key);
            }
        }
        if !opened.lobby.is_full() || members.iter().any(|member| !member.is_admitted) {
            authors.push(&opened.door);
        }
        authors
    }

    /// The ids of entries that others wait for.
    pub fn gaps(&self) -> impl Iterator<Item = &str> {
        self.log.gaps().map(String::as_str)
    }

    /// Its place in its author's chain, or None if it would not be kept. Check the signatures of
    /// later ones first, since each vouches for the one before.
    pub fn counter_if_wanted(&self, id: &str, author: &str, text: &str) -> Option<u32> {
        if Entry::is_of_later_version(text) {
            return (author == self.log.host && !self.is_newer).then_some(0);
        }
        let entry = Entry::read(text)?;
        let is_wanted = match entry.actions.as_slice() {
            [Action::Knock { key }] => self.is_door(author) && self.log.has_room_for_knock(key),
            _ => self.log.find(id).is_none() && self.log.has_room_for(id, author),
        };
        is_wanted.then_some(entry.counter)
    }

    /// Whether an event with that hash needs no check of its signature.
    pub fn vouches_for(&self, id: &str, author: &str) -> bool {
        self.log.vouches_for(id, author)
    }

    /// Takes in an event that is known to be by `author`. It first came at `known_at`.
    pub fn add(&mut self, id: &str, author: &str, text: &str, known_at: u64) {
        self.is_newer |= author == self.log.host && Entry::is_of_later_version(text);
        let Some(entry) = Entry::read(text) else { return };
        match entry.actions.as_slice() {
            [Action::Knock { key }] if self.is_door(author) => self.log.add_knock(key),
            [Action::Knock { .. }] => return,
            _ if !self.log.has_room_for(id, author) => return,
            _ => {
                let (id, author) = (id.into(), author.into());
                self.log.add(Logged { id, author, entry, known_at, shared_at: None }, text.len());
            }
        }
        self.state.take();
    }

    /// A relay had that event at that time.
    pub fn mark_shared(&mut self, id: &str, at: u64) {
        if let Some(index) = self.log.find(id) {
            self.log.entries[index].shared_at = Some(at);
            self.state.take();
        }
    }

    fn is_door(&self, author: &str) -> bool {
        self.state().opened.as_ref().is_some_and(|opened| opened.door == author)
    }
}
