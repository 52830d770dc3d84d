//! Lays mines for a first click, in slices short enough for a page to stay responsive.
//!
//! A no-guess board is first sought by plain rejection, which favours no solvable layout over
//! another. Where that fails, as on dense or huge boards, stuck drafts are repaired.

use rules::{Board, Level, Mode, Random, TileKey, scatter};

use crate::draft::Draft;

// Work is counted in tiles, never in time, so that a seed gives one board everywhere.
/// Tiles of plain drafts before repair begins: 25 drafts on expert.
const REJECTION_TILES: usize = 12_000;
const SLICE: usize = 30_000;
/// When to give up: this much, and this much more for each tile.
const LIMIT: (usize, usize) = (20_000_000, 600);

#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    /// The share of the work limit that is used.
    Working(f32),
    /// The mines.
    Done(Vec<TileKey>),
    /// No no-guess board was found within the work limit.
    GaveUp,
}

pub struct Generator {
    random: Random,
    /// None for a classic board, which is laid at once.
    search: Option<Search>,
    outcome: Option<Progress>,
}

struct Search {
    draft: Draft,
    /// A named level must not be won by its first click.
    needs_second_click: bool,
    plain_drafts_left: usize,
    is_repairing: bool,
    work: usize,
    limit: usize,
}

impl Generator {
    /// For a board whose mines are not laid yet. It gives up if `first` is no tile of it.
    pub fn new(board: &Board, first: TileKey, mode: Mode, seed: u64) -> Self {
        let (shape, mut random) = (board.shape(), Random::from_seed(seed));
        let (mut search, mut outcome) = (None, None);
        let tiles = shape.tile_count();
        if shape.entity(first).is_none() || board.mine_count() + rules::FREE_TILES > tiles {
            outcome = Some(Progress::GaveUp);
        } else if mode == Mode::Classic {
            outcome = Some(Progress::Done(scatter(shape, board.mine_count(), first, &mut random)));
        } else {
            search = Some(Search {
                draft: Draft::new(shape, board.mine_count(), first),
                needs_second_click: Level::of(board).is_some(),
                plain_drafts_left: REJECTION_TILES / tiles,
                is_repairing: false,
                work: 0,
                limit: LIMIT.0 + LIMIT.1 * tiles,
            });
        }
        Self { random, search, outcome }
    }

    /// Works for a few milliseconds at most.
    pub fn advance(&mut self) -> Progress {
        if let Some(search) = &mut self.search {
            match search.advance(&mut self.random) {
                working @ Progress::Working(_) => return working,
                end => (self.search, self.outcome) = (None, Some(end)),
            }
        }
        self.outcome.clone().unwrap_or(Progress::GaveUp)
    }
}

impl Search {
    fn advance(&mut self, random: &mut Random) -> Progress {
        let pause = self.work + SLICE;
        while self.work < pause {
            if self.is_repairing {
                self.work += self.draft.nudge(random);
            } else {
                self.work += self.draft.redraw(random);
                self.is_repairing = self.plain_drafts_left == 0;
                self.plain_drafts_left = self.plain_drafts_left.saturating_sub(1);
            }
            let is_solved = self.draft.is_solved();
            if is_solved && !(self.needs_second_click && self.draft.is_won_at_once()) {
                return Progress::Done(self.draft.mines());
            }
            self.is_repairing &= !is_solved && !self.draft.is_hopeless();
        }
        match self.work < self.limit {
            true => Progress::Working(self.work as f32 / self.limit as f32),
            false => Progress::GaveUp,
        }
    }
}
