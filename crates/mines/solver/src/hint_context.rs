//! A position as a hint may use it, and the deductions that take only one number or two.

use rules::{Cell, Position, TileKey};

use crate::clues::{Clue, Clues};
use crate::field::{Field, Place};
use crate::{Chance, Hint, Impossible, Odds, Reason, Verdict, around};

pub struct HintContext<'a> {
    pub position: &'a Position,
    pub odds: &'a Odds,
    /// Mines that are both flagged and provable.
    known_mines: Vec<TileKey>,
    /// With the known mines taken out.
    pub clues: Clues,
    /// The same clues on a grid, with nothing deduced.
    pub field: Field,
}

/// Some neighbours of one clue that it decides, alone or with a partner.
#[derive(Clone, Copy)]
pub struct Deduction {
    pub clue: Place,
    partner: Option<Place>,
    decided: u8,
    pub verdict: Verdict,
}

/// Orders the tiles that a deduction could be about, lowest first. None rules a tile out.
pub type Rank<'a> = &'a dyn Fn(TileKey, &Deduction) -> Option<u32>;

/// Reports each deduction that one of the two cheap rules makes from a clue.
type Rule<'a> = fn(&HintContext<'a>, &Clue, &mut dyn FnMut(Deduction));

impl<'a> HintContext<'a> {
    /// `in_question` is never taken as a known mine, so that its flag does not prove itself.
    pub fn new(
        position: &'a Position,
        odds: &'a Odds,
        in_question: Option<TileKey>,
    ) -> Result<Self, Impossible> {
        let mut known_mines = Vec::new();
        for (tile, cell) in position.tiles() {
            if cell.is_flag()
                && odds.chance(tile) == Some(Chance::Mine)
                && Some(tile) != in_question
            {
                known_mines.push(tile);
            }
        }
        let clues = Clues::with_known_mines(position, &known_mines)?;
        Ok(Self { position, odds, known_mines, field: Field::of(&clues.list), clues })
    }

    /// The best-ranked deduction from one number, or failing that from two.
    pub fn simple_hint(&self, clues: &[Clue], rank: Rank) -> Option<Hint> {
        self.best_hint(clues, Self::single, rank)
            .or_else(|| self.best_hint(clues, Self::pairs, rank))
    }

    fn best_hint(&self, clues: &[Clue], rule: Rule<'a>, rank: Rank) -> Option<Hint> {
        let mut best: Option<(u32, TileKey, Deduction)> = None;
        let mut consider = |deduction: Deduction| {
            for tile in around::tiles(self.field.tile(deduction.clue), deduction.decided) {
                let Some(rank) = rank(tile, &deduction) else { continue };
                if best.is_none_or(|(best_rank, ..)| rank < best_rank) {
                    best = Some((rank, tile, deduction));
                }
            }
        };
        for clue in clues {
            rule(self, clue, &mut consider);
        }
        let (_, tile, deduction) = best?;
        Some(self.describe(tile, deduction))
    }

    fn single(&self, clue: &Clue, found: &mut dyn FnMut(Deduction)) {
        if clue.need == 0 || clue.need == around::size(clue.closed) {
            let verdict = if clue.need == 0 { Verdict::Safe } else { Verdict::Mine };
            let place = self.field.place(clue.tile);
            found(Deduction { clue: place, partner: None, decided: clue.closed, verdict });
        }
    }

    fn pairs(&self, clue: &Clue, found: &mut dyn FnMut(Deduction)) {
        let place = self.field.place(clue.tile);
        for pair in (0..24).filter_map(|partner| self.field.pair(place, partner)) {
            found(if pair.safe_side == place {
                Deduction {
                    clue: place,
                    partner: Some(pair.mine_side),
                    decided: pair.safe,
                    verdict: Verdict::Safe,
                }
            } else {
                Deduction {
                    clue: place,
                    partner: Some(pair.safe_side),
                    decided: pair.mines,
                    verdict: Verdict::Mine,
                }
            });
        }
    }

    fn describe(&self, tile: TileKey, deduction: Deduction) -> Hint {
        let clue = self.field.clue_at(deduction.clue);
        let number = self.number(clue.tile);
        let decided = around::tiles(clue.tile, deduction.decided).collect();
        let Some(partner) = deduction.partner.map(|place| self.field.clue_at(place)) else {
            let reason = match deduction.verdict {
                Verdict::Safe => Reason::Satisfied { number },
                _ => Reason::Crowded { number },
            };
            return self.hint(tile, deduction.verdict, reason, &[clue], decided);
        };
        let first = self.number(partner.tile);
        let second = number;
        let needs = clue.need as u8;
        let reason = match deduction.verdict {
            Verdict::Safe => Reason::PairSafe {
                first,
                second,
                shared: needs,
                elsewhere: partner.need as u8 - needs,
            },
            _ => Reason::PairMine { first, second, shared: partner.need as u8, needs },
        };
        let region = around::tiles(clue.tile, clue.closed ^ deduction.decided).collect();
        Hint { region, ..self.hint(tile, deduction.verdict, reason, &[partner, clue], decided) }
    }

    #[inline(never)]
    fn number(&self, tile: TileKey) -> u8 {
        if let Some(Cell::Open(number)) = self.position.cell(tile) { number } else { 0 }
    }

    /// Fills in all that follows from the clues.
    pub fn hint(
        &self,
        tile: TileKey,
        verdict: Verdict,
        reason: Reason,
        clues: &[Clue],
        mut also: Vec<TileKey>,
    ) -> Hint {
        let uses_total = matches!(reason, Reason::Total { .. });
        let shape = &self.position.shape;
        let mut is_touched = shape.components(|_| false);
        for clue in clues.iter().filter_map(|clue| shape.entity(clue.tile)) {
            for near in shape.neighbours(clue) {
                is_touched[near] = true;
            }
        }
        // Taking the known mines out leaves the region.
        let mut known_mines = Vec::new();
        for &mine in &self.known_mines {
            let Some(entity) = shape.entity(mine) else { continue };
            if uses_total || is_touched[entity] {
                known_mines.push(mine);
            }
            is_touched[entity] = false;
        }
        let region =
            shape.entities().filter(|&at| is_touched[at] && !self.position.cells[at].is_open());
        also.retain(|&other| other != tile);
        Hint {
            tile,
            verdict,
            clues: clues.iter().map(|clue| clue.tile).collect(),
            uses_total,
            reason,
            known_mines,
            also,
            region: region.map(|entity| shape.key(entity)).collect(),
            wrong_flag: verdict == Verdict::Safe && self.position.is_flagged(tile),
        }
    }

    pub fn is_known_mine(&self, tile: TileKey) -> bool {
        self.known_mines.binary_search_by_key(&(tile.y, tile.x), |mine| (mine.y, mine.x)).is_ok()
    }
}
