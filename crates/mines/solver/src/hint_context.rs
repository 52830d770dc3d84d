//! A position as a hint may use it, and the steps that take only one number or two.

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

/// Some neighbours of one clue that it settles, alone or with a partner.
#[derive(Clone, Copy)]
pub struct Step {
    pub clue: Place,
    partner: Option<Place>,
    settled: u8,
    pub verdict: Verdict,
}

/// Orders the tiles that a step could be about, lowest first. None rules a tile out.
pub type Rank<'a> = &'a dyn Fn(TileKey, &Step) -> Option<u32>;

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
        let clues = Clues::knowing(position, &known_mines)?;
        Ok(Self { position, odds, known_mines, field: Field::of(&clues.list), clues })
    }

    pub fn clue_at(&self, place: Place) -> Clue {
        let spot = self.field.spots[place];
        Clue { tile: self.field.tile(place), closed: spot.undecided, need: spot.need }
    }

    /// The best-ranked step from one number, or failing that from two.
    pub fn simple_step(&self, clues: &[Clue], rank: Rank) -> Option<Hint> {
        let mut best: Option<(u32, TileKey, Step)> = None;
        for by_pairs in [false, true] {
            let mut consider = |step: Step| {
                for tile in around::tiles(self.field.tile(step.clue), step.settled) {
                    if let Some(rank) = rank(tile, &step).filter(|&r| best.is_none_or(|b| r < b.0))
                    {
                        best = Some((rank, tile, step));
                    }
                }
            };
            for clue in clues {
                match by_pairs {
                    false => self.single(clue, &mut consider),
                    true => self.pairs(clue, &mut consider),
                }
            }
            if let Some((_, tile, step)) = best {
                return Some(self.describe(tile, step));
            }
        }
        None
    }

    fn single(&self, clue: &Clue, found: &mut dyn FnMut(Step)) {
        if clue.need == 0 || clue.need == around::size(clue.closed) {
            let verdict = if clue.need == 0 { Verdict::Safe } else { Verdict::Mine };
            let place = self.field.place(clue.tile);
            found(Step { clue: place, partner: None, settled: clue.closed, verdict });
        }
    }

    fn pairs(&self, clue: &Clue, found: &mut dyn FnMut(Step)) {
        let place = self.field.place(clue.tile);
        for pair in (0..24).filter_map(|partner| self.field.pair(place, partner)) {
            let (partner, settled, verdict) = match pair.light == place {
                true => (pair.heavy, pair.safe, Verdict::Safe),
                false => (pair.light, pair.mines, Verdict::Mine),
            };
            found(Step { clue: place, partner: Some(partner), settled, verdict });
        }
    }

    fn describe(&self, tile: TileKey, step: Step) -> Hint {
        let clue = self.clue_at(step.clue);
        let number = self.number(clue.tile);
        let settled = around::tiles(clue.tile, step.settled).collect();
        let Some(partner) = step.partner.map(|place| self.clue_at(place)) else {
            let reason = match step.verdict {
                Verdict::Safe => Reason::Satisfied { number },
                _ => Reason::Crowded { number },
            };
            return self.hint(tile, step.verdict, reason, &[clue], settled);
        };
        let (first, second, needs) = (self.number(partner.tile), number, clue.need as u8);
        let reason = match step.verdict {
            Verdict::Safe => Reason::PairSafe {
                first,
                second,
                shared: needs,
                elsewhere: partner.need as u8 - needs,
            },
            _ => Reason::PairMine { first, second, shared: partner.need as u8, needs },
        };
        let region = around::tiles(clue.tile, clue.closed ^ step.settled).collect();
        Hint { region, ..self.hint(tile, step.verdict, reason, &[partner, clue], settled) }
    }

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
            shape.neighbours(clue).for_each(|near| is_touched[near] = true);
        }
        // Taking the known mines out leaves the region.
        let mut known_mines = self.known_mines.clone();
        known_mines.retain(|&mine| {
            shape.entity(mine).is_some_and(|mine| std::mem::take(&mut is_touched[mine]))
                || uses_total
        });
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
