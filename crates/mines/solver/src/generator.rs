//! Lays mines for a first click, in slices short enough for a page to stay responsive.
//!
//! A no-guess board starts as a random draft, whose mines are moved wherever play gets stuck.
//! Drawing whole boards until one can be solved would be far slower, and would spread mines less
//! evenly. An easy draft is played by one number at a time, a medium one is refused if that would
//! do, and a hard one begins with [pockets](crate::pocket).

use rules::{Board, FREE_TILES, Level, Logic, Mode, Random, Shape, TileKey, scatter};

use crate::draft::Draft;
use crate::pocket::{self, Pocket, Wanted};

// Work is counted in tiles decided, never in time, so that a seed gives one board everywhere.
const SLICE: usize = 30_000;
const WORK_LIMIT: usize = 20_000_000;
const WORK_LIMIT_FOR_EACH_TILE: usize = 600;

/// A hard board has a pocket for each so many mines, and at least one.
const MINES_FOR_EACH_POCKET: usize = 33;
const MOST_POCKETS: usize = 3;
/// The mine total can open only one pocket. Where that is the only one, it does on one board in so many.
const BOARDS_FOR_EACH_COUNT: usize = 3;
/// After so many setbacks, the pockets are taken to be in the way.
const MOST_SETBACKS: usize = 5;
/// After this much work, any one pocket will do. An expert board needs a tenth of it at most.
const PATIENCE: usize = 3_000_000;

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
        Self::with_logic(board, first, mode, Logic::Any, seed)
    }

    /// As [`new`](Self::new), for a board of a chosen depth. A classic board has none.
    pub fn with_logic(board: &Board, first: TileKey, mode: Mode, logic: Logic, seed: u64) -> Self {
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
            draft: Draft::new(shape, mines, first, logic != Logic::Easy),
            shape: shape.clone(),
            mines,
            first,
            logic,
            pockets: Vec::new(),
            counts_mines: logic == Logic::Hard
                && (pockets_for(mines) > 1 || random.below(BOARDS_FOR_EACH_COUNT) == 0),
            setbacks: 0,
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

fn pockets_for(mines: usize) -> usize {
    (mines / MINES_FOR_EACH_POCKET).clamp(1, MOST_POCKETS)
}

struct Search {
    draft: Draft,
    shape: Shape,
    mines: usize,
    first: TileKey,
    logic: Logic,
    pockets: Vec<Pocket>,
    /// Whether its first pocket may need the mine total.
    counts_mines: bool,
    /// Reshuffles, and pockets that did not fit, since the draft was begun.
    setbacks: usize,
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
            if self.logic == Logic::Hard && !self.has_pockets() {
                continue;
            }
            self.work += if self.needs_new_draft {
                self.setbacks += 1;
                self.draft.reshuffle(&mut self.random)
            } else {
                self.draft.try_swap(&mut self.random)
            };
            let is_solved = self.draft.is_solved();
            if is_solved {
                if !self.is_too_easy() {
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

    /// While the draft lacks a pocket, each call makes one try for it.
    #[inline(never)]
    fn has_pockets(&mut self) -> bool {
        if self.needs_new_draft && self.setbacks > MOST_SETBACKS {
            self.begin_again();
        }
        if self.pockets.len() >= self.pockets_wanted() {
            return true;
        }
        let wanted = if self.work < PATIENCE {
            Wanted {
                uses_total: self.pockets.is_empty() && self.counts_mines,
                // Or the rest of a small board would be empty.
                most_mines: (self.mines * 3 / 5).max(5),
            }
        } else {
            Wanted { uses_total: self.random.below(2) == 0, most_mines: self.mines }
        };
        self.work += pocket::SEARCH_WORK;
        match pocket::search(&self.shape, self.first, wanted, &self.pockets, &mut self.random) {
            Some(pocket) if self.draft.plant(&pocket) => self.pockets.push(pocket),
            Some(_) => self.setbacks += 1,
            None => {}
        }
        false
    }

    fn pockets_wanted(&self) -> usize {
        if self.work < PATIENCE { pockets_for(self.mines) } else { 1 }
    }

    /// Keeps only the pockets that play had no trouble to reach.
    fn begin_again(&mut self) {
        self.pockets.retain(|pocket| self.draft.has_surrounded(pocket));
        self.pockets.truncate(self.pockets_wanted());
        self.draft = Draft::new(&self.shape, self.mines, self.first, true);
        for pocket in &self.pockets {
            self.draft.plant(pocket);
        }
        self.work += self.shape.tile_count();
        self.setbacks = 0;
    }

    fn is_too_easy(&mut self) -> bool {
        let is_won_at_once = self.needs_second_click && self.draft.is_won_at_once();
        is_won_at_once || (self.logic == Logic::Medium && self.draft.is_solved_singly())
    }
}
