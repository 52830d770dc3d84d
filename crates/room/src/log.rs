//! Every entry that has come, with limits on what one author can make the others keep.

use crate::action::Action;
use crate::entry::{Entry, MOST_ENTRIES};

/// Keys that a host can admit, which leaves room for a few mistakes.
const MOST_KEYS: usize = 16;
/// For each author. Honest ones stay far below, and [`MOST_ENTRIES`] leaves room for a few forks.
const MOST_BYTES: usize = 4 << 20;
const MOST_FORKS: usize = 64;
const MOST_KNOCKS: usize = 64;

pub(crate) struct Logged {
    pub id: String,
    pub author: String,
    pub entry: Entry,
    /// When this browser first knew of it, and knew that a relay had it. Order never uses these.
    pub known_at: u64,
    pub shared_at: Option<u64>,
}

/// An entry that another names as its parent, and that has not come.
struct Gap {
    id: String,
    /// Who calls it their own previous entry.
    owner: Option<String>,
}

#[derive(Default)]
struct Usage {
    author: String,
    entries: usize,
    bytes: usize,
}

#[derive(Default)]
pub(crate) struct Log {
    pub host: String,
    /// In the order of their arrival. The two lists below hold indices into it.
    pub entries: Vec<Logged>,
    /// By depth, then author, then id. So parents come first.
    pub sorted: Vec<usize>,
    by_id: Vec<usize>,
    /// By id.
    gaps: Vec<Gap>,
    /// Every key that the host has admitted, in any entry.
    pub admitted: Vec<String>,
    /// The keys that have knocked, in order.
    pub knocks: Vec<String>,
    usage: Vec<Usage>,
}

impl Log {
    pub fn find(&self, id: &str) -> Option<usize> {
        self.place_of(id).ok().map(|place| self.by_id[place])
    }

    fn place_of(&self, id: &str) -> Result<usize, usize> {
        self.by_id.binary_search_by(|&index| self.entries[index].id.as_str().cmp(id))
    }

    fn place_of_gap(&self, id: &str) -> Result<usize, usize> {
        self.gaps.binary_search_by(|gap| gap.id.as_str().cmp(id))
    }

    pub fn gaps(&self) -> impl Iterator<Item = &String> {
        self.gaps.iter().map(|gap| &gap.id)
    }

    /// Whether its author has signed a later entry that holds its hash. Another seat's word will
    /// not do, or one player could make up the moves of another.
    pub fn vouches_for(&self, id: &str, author: &str) -> bool {
        self.place_of_gap(id).is_ok_and(|place| self.gaps[place].owner.as_deref() == Some(author))
    }

    /// Whether the others may name that author's entries as parents.
    pub fn is_member(&self, author: &String) -> bool {
        *author == self.host || self.admitted.contains(author)
    }

    /// What another entry needs may go past the limit, up to twice as far, so that a flood cannot
    /// crowd out what some seat has already built on.
    pub fn has_room_for(&self, id: &str, author: &str) -> bool {
        let allowance = if self.place_of_gap(id).is_ok() { 2 } else { 1 };
        self.usage.iter().find(|usage| usage.author == author).is_none_or(|usage| {
            usage.bytes < allowance * MOST_BYTES
                && usage.entries < allowance * (MOST_ENTRIES as usize + MOST_FORKS)
        })
    }

    /// Whether a knock by that key would be remembered.
    pub fn has_room_for_knock(&self, key: &String) -> bool {
        self.knocks.len() < MOST_KNOCKS && !self.knocks.contains(key)
    }

    /// `bytes` is the length of its text.
    pub fn add(&mut self, logged: Logged, bytes: usize) {
        let Err(place) = self.place_of(&logged.id) else { return };
        if let Ok(gap) = self.place_of_gap(&logged.id) {
            self.gaps.remove(gap);
        }
        for parent in logged.entry.parents() {
            let is_own = logged.entry.previous.as_ref() == Some(parent);
            self.note_gap(parent, is_own.then(|| logged.author.clone()));
        }
        if logged.author == self.host {
            self.note_admissions(&logged.entry);
        }
        self.count(&logged.author, bytes);

        let rank = self.sorted.partition_point(|&index| self.entries[index].rank() < logged.rank());
        self.sorted.insert(rank, self.entries.len());
        self.by_id.insert(place, self.entries.len());
        self.entries.push(logged);
    }

    pub fn add_knock(&mut self, key: &String) {
        if self.has_room_for_knock(key) {
            let place = self.knocks.iter().filter(|&other| other < key).count();
            self.knocks.insert(place, key.clone());
        }
    }

    fn note_gap(&mut self, id: &str, owner: Option<String>) {
        match self.place_of_gap(id) {
            Ok(place) if owner.is_some() => self.gaps[place].owner = owner,
            Err(place) if self.find(id).is_none() => {
                self.gaps.insert(place, Gap { id: id.into(), owner });
            }
            _ => {}
        }
    }

    fn note_admissions(&mut self, entry: &Entry) {
        for action in &entry.actions {
            if let Action::Admit { key } = action
                && !self.is_member(key)
                && self.admitted.len() < MOST_KEYS
            {
                self.admitted.push(key.clone());
            }
        }
    }

    fn count(&mut self, author: &str, bytes: usize) {
        if let Some(usage) = self.usage.iter_mut().find(|usage| usage.author == author) {
            usage.entries += 1;
            usage.bytes += bytes;
        } else {
            self.usage.push(Usage { author: author.into(), entries: 1, bytes });
        }
    }
}

impl Logged {
    fn rank(&self) -> (u32, &str, &str) {
        (self.entry.depth, &self.author, &self.id)
    }
}
