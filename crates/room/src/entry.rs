//! What one event says, once it is decrypted: a line that places it, and a line for each action.

use crate::action::Action;
use crate::{Line, MOST_SEATS, Words};

const VERSION: u32 = 1;
/// In bytes.
pub const LONGEST_ENTRY: usize = 4096;
/// For each seat.
pub const MOST_ENTRIES: u32 = 5000;

#[derive(Default)]
pub(crate) struct Entry {
    /// How many entries its author wrote before it.
    pub counter: u32,
    /// One more than that of its deepest parent, or 0 if it has none.
    pub depth: u32,
    /// The id of its author's last entry.
    pub previous: Option<String>,
    /// The id of the newest entry of each other seat, where that has changed since.
    pub seen: Vec<String>,
    pub actions: Vec<Action>,
}

impl Entry {
    pub fn is_of_later_version(text: &str) -> bool {
        Words(text).number().is_some_and(|version: u32| version > VERSION)
    }

    /// An action that cannot be read is passed over, as an illegal move is.
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > LONGEST_ENTRY {
            return None;
        }
        let mut lines = Words(text);
        let mut words = lines.line();
        let version: u32 = words.number()?;
        let mut entry =
            Self { counter: words.number()?, depth: words.number()?, ..Self::default() };
        entry.previous = (entry.counter > 0).then(|| words.word().into());
        while !words.is_empty() {
            entry.seen.push(words.word().into());
        }
        while !lines.is_empty() {
            if let Some(action) = Action::read(lines.line().0) {
                entry.actions.push(action);
            }
        }
        let is_in_bounds = entry.counter < MOST_ENTRIES && entry.seen.len() < MOST_SEATS.into();
        (version == VERSION && is_in_bounds).then_some(entry)
    }

    /// Its first line.
    pub fn heading(&self) -> String {
        let version = u64::from(VERSION).to_string();
        let line = Line::new(&version).number(self.counter).number(self.depth);
        self.parents().fold(line, |line, parent| line.word(parent)).end()
    }

    pub fn parents(&self) -> impl Iterator<Item = &String> {
        self.previous.iter().chain(&self.seen)
    }
}
