//! Finds the safe tile that is the easiest to see, without proving every one afresh.

use rules::TileKey;

use crate::around::{self, SHARED};
use crate::field::{Field, Pair, Place, Square, State};

/// How far away a change can alter a tile's proof: to its clue, that clue's partner, and its tiles.
const REACH: usize = 4;

/// What it takes to see that a tile is safe, as a hint would put it. Simplest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Proof {
    /// Not worked out since the last change nearby, so it may be the simplest.
    Unknown,
    OneNumber,
    TwoNumbers,
    Longer,
    /// A mark would not show there.
    UnderFlag,
    NotSafe,
}

/// Orders tiles by proof, then by distance, then as a hint comes to them. The lowest is the best.
fn rank(proof: Proof, steps: usize, order: usize) -> u64 {
    (proof.max(Proof::OneNumber) as u64) << 48 | (steps as u64) << 32 | order as u64
}

/// The best tile so far, in a search around `near`.
struct Search {
    near: TileKey,
    best: Option<TileKey>,
    best_rank: u64,
}

impl Search {
    fn could_improve(&self, proof: Proof, steps: usize) -> bool {
        rank(proof, steps, 0) < self.best_rank
    }
}

pub struct SafeTiles {
    is_flagged: Vec<bool>,
    /// For each place.
    proofs: Vec<Proof>,
    /// The simplest in each row of the field, so that a search can pass over most rows.
    row_proofs: Vec<Proof>,
}

impl SafeTiles {
    pub fn new(field: &Field) -> Self {
        let places = field.squares.len();
        Self {
            is_flagged: vec![false; places],
            proofs: vec![Proof::Unknown; places],
            row_proofs: vec![Proof::Unknown; places / field.stride],
        }
    }

    pub fn set_flag(&mut self, field: &Field, place: Place, is_flagged: bool) {
        if self.is_flagged[place] != is_flagged {
            self.is_flagged[place] = is_flagged;
            self.note_change(field, place);
        }
    }

    pub fn note_change(&mut self, field: &Field, place: Place) {
        let (row, column) = (place / field.stride, place % field.stride);
        let left = column.saturating_sub(REACH);
        let right = field.stride.min(column + REACH + 1);
        for row in row.saturating_sub(REACH)..self.row_proofs.len().min(row + REACH + 1) {
            self.row_proofs[row] = Proof::Unknown;
            self.proofs[row * field.stride..][left..right].fill(Proof::Unknown);
        }
    }

    /// The safe tile nearest to `near`, among those with the simplest kind of proof.
    pub fn simplest(&mut self, field: &Field, near: TileKey) -> Option<TileKey> {
        let mut search = Search { near, best: None, best_rank: rank(Proof::NotSafe, 0, 0) };
        let own_row = field.place(near) / field.stride;
        // The nearest rows go first, above and below in turn, so that the best is found early.
        for turn in 1..2 * self.row_proofs.len() {
            let away = turn / 2;
            let row = if turn % 2 == 0 { own_row.wrapping_sub(away) } else { own_row + away };
            if !self.row_proofs.get(row).is_some_and(|&proof| search.could_improve(proof, away)) {
                continue;
            }
            let mut simplest = Proof::NotSafe;
            for place in row * field.stride..(row + 1) * field.stride {
                if search.could_improve(self.proofs[place], away) {
                    self.consider(field, place, &mut search);
                }
                simplest = simplest.min(self.proofs[place]);
            }
            self.row_proofs[row] = simplest;
        }
        search.best
    }

    fn consider(&mut self, field: &Field, place: Place, search: &mut Search) {
        if field.squares[place].state != State::Safe {
            self.proofs[place] = Proof::NotSafe;
            return;
        }
        let tile = field.tile(place);
        let steps = tile.steps_to(search.near).into();
        if !search.could_improve(self.proofs[place], steps) {
            return;
        }
        let (proof, order) = self.prove(field, place);
        self.proofs[place] = proof;
        if rank(proof, steps, order) < search.best_rank {
            search.best = Some(tile);
            search.best_rank = rank(proof, steps, order);
        }
    }

    /// A safe tile's simplest proof, and where a hint comes to it: by clue, partner and direction.
    fn prove(&self, field: &Field, tile: Place) -> (Proof, usize) {
        if self.is_flagged[tile] {
            return (Proof::UnderFlag, tile);
        }
        let mut found = (Proof::Longer, tile);
        for direction in around::directions(field.around(tile, State::Clue)) {
            let clue = field.step(tile, direction);
            let here = self.as_seen(field, clue);
            let to_tile = 7 - direction;
            let order = |partner: usize| (clue * 24 + partner) * 8 + to_tile;
            if here.need == 0 {
                return (Proof::OneNumber, order(0));
            }
            if found.0 == Proof::Longer
                && let Some(partner) = self.partner_that_frees(field, clue, here, to_tile)
            {
                found = (Proof::TwoNumbers, order(partner));
            }
        }
        found
    }

    /// The first partner with which a clue proves safe its neighbour in one direction.
    fn partner_that_frees(
        &self,
        field: &Field,
        clue: Place,
        here: Square,
        direction: usize,
    ) -> Option<usize> {
        (0..24).find(|&partner| {
            let other = field.partner(clue, partner);
            let shared = SHARED[partner] & here.undecided;
            // The shared tiles must take all the clue's mines, and leave out this one.
            let may_free = around::size(shared) >= here.need && shared & 1 << direction == 0;
            may_free
                && Pair::of((clue, here), (other, self.as_seen(field, other)), partner)
                    .is_some_and(|pair| pair.safe_side == clue)
        })
    }

    /// A clue as a hint sees it: of all that is proved, only the flagged mines are given.
    #[inline(never)]
    fn as_seen(&self, field: &Field, place: Place) -> Square {
        let mut square = field.squares[place];
        if square.state != State::Clue {
            return square;
        }
        for direction in around::directions(!square.undecided) {
            let near = field.step(place, direction);
            let state = field.squares[near].state;
            let is_bare_mine = state == State::Mine && !self.is_flagged[near];
            square.undecided |= u8::from(is_bare_mine || state == State::Safe) << direction;
            square.need += i8::from(is_bare_mine);
        }
        square
    }
}
