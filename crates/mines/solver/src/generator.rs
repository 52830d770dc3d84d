//! Lays mines for a first click, in slices short enough for a page to stay responsive.
//!
//! A no-guess board starts as a random draft, whose mines are moved wherever play gets stuck.
//! Drawing whole boards until one can be solved would be far slower, and would spread mines less
//! evenly.

use rules::{Board, FREE_TILES, Level, Mode, Random, TileKey, scatter};

use crate::draft::Draft;

// Work is counted in tiles decided, never in time, so that a seed gives one board everywhere.
const SLICE: usize = 30_000;
const WORK_LIMIT: usize = 20_000_000;
const WORK_LIMIT_FOR_EACH_TILE: usize = 600;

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
    /// None once `progress` is final.
    search: Option<Search>,
    progress: Progress,
}

impl Generator {
    /// For a board whose mines are not laid yet. It gives up if `first` is no tile of it.
    pub fn new(board: &Board, first: TileKey, mode: Mode, seed: u64) -> Self {
        let shape = board.shape();
        let mines = board.mine_count();
        let mut random = Random::from_seed(seed);
        let finished = |progress| Self { search: None, progress };
        if shape.entity(first).is_none() || mines + FREE_TILES > shape.tile_count() {
            return finished(Progress::GaveUp);
        }
        if mode == Mode::Classic {
            return finished(Progress::Done(scatter(shape, mines, first, &mut random)));
        }
        let search = Search {
            draft: Draft::new(shape, mines, first),
            random,
            needs_second_click: Level::of(board).is_some(),
            needs_new_draft: true,
            work: 0,
            limit: WORK_LIMIT + WORK_LIMIT_FOR_EACH_TILE * shape.tile_count(),
        };
        Self { search: Some(search), progress: Progress::Working(0.0) }
    }

    /// Works for a few milliseconds at most.
    pub fn advance(&mut self) -> Progress {
        if let Some(search) = &mut self.search {
            self.progress = search.advance();
        }
        if !matches!(self.progress, Progress::Working(_)) {
            self.search = None;
        }
        self.progress.clone()
    }
}

struct Search {
    draft: Draft,
    random: Random,
    /// A named level must not be won by its first click.
    needs_second_click: bool,
    needs_new_draft: bool,
    work: usize,
    limit: usize,
}

impl Search {
    fn advance(&mut self) -> Progress {
        let slice_end = self.work + SLICE;
        while self.work < slice_end {
            self.work += if self.needs_new_draft {
                self.draft.reshuffle(&mut self.random)
            } else {
                self.draft.try_swap(&mut self.random)
            };
            let is_solved = self.draft.is_solved();
            if is_solved {
                let is_too_easy = self.needs_second_click && self.draft.is_won_at_once();
                if !is_too_easy {
                    return Progress::Done(self.draft.mines());
                }
                self.draft.clear_deductions();
            }
            self.needs_new_draft = is_solved || self.draft.is_hopeless();
        }
        if self.work < self.limit {
            Progress::Working(self.work as f32 / self.limit as f32)
        } else {
            Progress::GaveUp
        }
    }
}
