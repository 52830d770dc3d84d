//! The hash table: what was found about a position, for when the search meets it again.

use chess_rules::{Move, Position};

use super::score::delayed;
use crate::hash;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// The half of the key that did not choose the slot.
    signature: u32,
    /// [`Move::NULL`] if no move stood out.
    pub best: Move,
    /// A mate is counted from this position, since another line may reach it at another ply.
    score: i16,
    pub depth: u8,
    bound: Bound,
}

impl Entry {
    pub fn score(&self, ply: usize) -> i32 {
        delayed(self.score.into(), ply as i32)
    }

    /// Whether its score answers a search with that window.
    pub fn settles(&self, ply: usize, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => self.score(ply) >= beta,
            Bound::AtMost => self.score(ply) <= alpha,
        }
    }
}

pub struct Table {
    /// Their number is a power of two.
    slots: Vec<Option<Entry>>,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let fitting = (bytes / size_of::<Option<Entry>>()).max(1);
        Self { slots: vec![None; 1 << fitting.ilog2()] }
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.slots[self.slot(key)].filter(|entry| entry.signature == signature(key))
    }

    /// The newest entry always takes the slot.
    pub fn put(&mut self, key: u64, best: Move, score: i32, bound: Bound, depth: i32, ply: usize) {
        let score = delayed(score, -(ply as i32)) as i16;
        let slot = self.slot(key);
        self.slots[slot] =
            Some(Entry { signature: signature(key), best, score, depth: depth as u8, bound });
    }

    /// The move, and the best replies in turn for as long as the table has them.
    pub fn line(&self, position: &Position, first: Move, longest: usize) -> Vec<Move> {
        let mut line = vec![first];
        let mut position = position.after(first);
        while line.len() < longest
            && let Some(entry) = self.get(hash::key(&position))
            && position.legal_moves().contains(entry.best)
        {
            line.push(entry.best);
            position.play_unchecked(entry.best);
        }
        line
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }
}

fn signature(key: u64) -> u32 {
    (key >> 32) as u32
}
