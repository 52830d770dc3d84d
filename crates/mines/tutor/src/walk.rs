//! A proof by three or more numbers, or by the mine total, in steps that each take one glance.
//!
//! It supposes the opposite of the verdict, and follows one number at a time until something
//! breaks. Where no single number leads on, it tries both cases for one tile.

use rules::{Cell, Position, TileKey};
use serde::Serialize;
use solver::{Hint, Reason, Verdict};

/// Nobody would press on through more.
const MOST_STEPS: usize = 24;
const MOST_CLUES: usize = 16;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    pub inference: Inference,
    /// The numbers that it speaks of.
    pub clues: Vec<TileKey>,
    /// All that is supposed after it, and whether each tile is then a mine.
    pub supposed: Vec<(TileKey, bool)>,
    /// How many of those, at the end, it has added.
    pub added: usize,
}

impl Step {
    /// The tiles that it has added.
    pub fn latest(&self) -> impl Iterator<Item = TileKey> {
        self.supposed[self.supposed.len() - self.added..].iter().map(|&(tile, _)| tile)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Inference {
    /// The opposite of the verdict.
    Suppose { mine: bool },
    /// The clue's other tiles would be all mines, or all safe.
    Follows { number: u8, mine: bool },
    /// The first of two cases: one more tile is a mine.
    FirstCase,
    /// That case broke, so the tile is safe.
    OtherCase,
    /// The clue would touch too many mines, or too few.
    Breaks { number: u8, over: bool },
    /// The clues, which share no tile, would need `mines` more, with fewer `left`.
    OverTotal { mines: i32, left: i32 },
    /// The clues and all other closed tiles would hold at most `mines`, with more `left`.
    UnderTotal { mines: i32, left: i32 },
}

/// Empty for a hint that one sentence explains, and for a proof that is too long.
pub fn walk(position: &Position, hint: &Hint) -> Vec<Step> {
    let is_deep = matches!(hint.reason, Reason::Set { .. } | Reason::Total { .. });
    if !is_deep || !(1..=MOST_CLUES).contains(&hint.clues.len()) {
        return Vec::new();
    }
    let mut walk = Walk { position, hint, supposed: Vec::new(), steps: Vec::new() };
    let mine = hint.verdict == Verdict::Safe;
    walk.suppose(Inference::Suppose { mine }, &[], &[hint.tile], mine);
    if walk.breaks() { walk.steps } else { Vec::new() }
}

struct Walk<'a> {
    position: &'a Position,
    hint: &'a Hint,
    supposed: Vec<(TileKey, bool)>,
    steps: Vec<Step>,
}

/// A number, as it stands under all that is supposed.
struct Clue {
    tile: TileKey,
    number: u8,
    undecided: Vec<TileKey>,
    need: i32,
}

impl Clue {
    fn room(&self) -> i32 {
        self.undecided.len() as i32
    }
}

impl Walk<'_> {
    /// Adds the steps that lead from what is supposed to a contradiction. False if it gave up.
    fn breaks(&mut self) -> bool {
        while self.steps.len() < MOST_STEPS {
            let mut clues = self.clues();
            if let Some(clue) = clues.iter().find(|clue| clue.need < 0 || clue.need > clue.room()) {
                let inference = Inference::Breaks { number: clue.number, over: clue.need < 0 };
                self.suppose(inference, &[clue.tile], &[], false);
                return true;
            }
            clues.retain(|clue| clue.room() > 0);
            if self.hint.uses_total && self.breaks_total(&clues) {
                return true;
            }
            let Some(clue) = clues.iter().min_by_key(|clue| match clue.need {
                need if need == 0 || need == clue.room() => 0,
                _ => clue.room(),
            }) else {
                return false;
            };
            if clue.need == 0 || clue.need == clue.room() {
                let mine = clue.need > 0;
                let inference = Inference::Follows { number: clue.number, mine };
                self.suppose(inference, &[clue.tile], &clue.undecided, mine);
            } else if !self.rules_out_mine(clue) {
                return false;
            }
        }
        false
    }

    fn rules_out_mine(&mut self, clue: &Clue) -> bool {
        let before = self.supposed.len();
        self.suppose(Inference::FirstCase, &[clue.tile], &clue.undecided[..1], true);
        let is_broken = self.breaks();
        self.supposed.truncate(before);
        self.suppose(Inference::OtherCase, &[clue.tile], &clue.undecided[..1], false);
        is_broken
    }

    /// Only numbers that share no tile can be added up at a glance. Each in turn is taken first.
    fn breaks_total(&mut self, clues: &[Clue]) -> bool {
        let supposed_mines = self.supposed.iter().filter(|(_, is_mine)| *is_mine).count();
        let known = self.hint.known_mines.len();
        let left = self.position.mine_count as i32 - (known + supposed_mines) as i32;
        let closed = self.position.cells.values().filter(|cell| !cell.is_open()).count();
        let undecided = (closed - known - self.supposed.len()) as i32;

        for first in 0..clues.len().max(1) {
            let (mut added, mut covered, mut needed) = (Vec::new(), Vec::new(), 0);
            for clue in clues[first..].iter().chain(&clues[..first]) {
                if !clue.undecided.iter().any(|tile| covered.contains(tile)) {
                    added.push(clue.tile);
                    covered.extend_from_slice(&clue.undecided);
                    needed += clue.need;
                }
            }
            let most = needed + undecided - covered.len() as i32;
            let inference = match left {
                _ if left < needed => Inference::OverTotal { mines: needed, left },
                _ if left > most => Inference::UnderTotal { mines: most, left },
                _ => continue,
            };
            self.suppose(inference, &added, &[], false);
            return true;
        }
        false
    }

    fn clues(&self) -> Vec<Clue> {
        let mut clues = Vec::new();
        for &tile in &self.hint.clues {
            let Some(Cell::Open(number)) = self.position.cell(tile) else { continue };
            let mut clue = Clue { tile, number, undecided: Vec::new(), need: number.into() };
            for (near, cell) in self.position.around(tile) {
                if self.hint.known_mines.contains(&near) || self.supposed.contains(&(near, true)) {
                    clue.need -= 1;
                } else if !cell.is_open() && !self.supposed.contains(&(near, false)) {
                    clue.undecided.push(near);
                }
            }
            clues.push(clue);
        }
        clues
    }

    fn suppose(&mut self, inference: Inference, clues: &[TileKey], tiles: &[TileKey], mine: bool) {
        self.supposed.extend(tiles.iter().map(|&tile| (tile, mine)));
        let supposed = self.supposed.clone();
        self.steps.push(Step { inference, clues: clues.to_vec(), supposed, added: tiles.len() });
    }
}
