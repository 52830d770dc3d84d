//! How a game ended, and whether that counts.

use results::{GameResult, Merit};
use rules::{Game, Level, Logic, Status, TileKey};
use serde::Serialize;
use solver::Reviewer;

use crate::activity::Play;
use crate::{Counted, StorageTask};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Summary {
    pub bv3: u32,
    pub solved_bv3: u32,
    pub bv3_per_second: Option<f64>,
    pub efficiency: Option<f64>,
    pub assisted: bool,
    /// Whether the player had met the layout before, and whether that showed its mines.
    pub retried: bool,
    pub seen: bool,
    /// Its place in the statistics, such as `expert:no-guess`, `expert:no-guess:hard` or
    /// `12x8/20:classic`. They are by size, so only a rectangle that we dealt has one.
    pub category: Option<String>,
    /// Whether the time may stand as a best: no help, on a board that nobody could know.
    pub ranked: bool,
    /// Whether it may stand against another player's: no help, at the first try.
    pub fair: bool,
    pub fatal_move: Option<FatalMove>,
}

/// What the position said about the move that lost the game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FatalMove {
    /// A tile that could have been proved safe instead.
    pub safe_tile: Option<TileKey>,
    pub percent: u8,
    pub exact: bool,
}

impl Summary {
    /// None until the game is over.
    pub(crate) fn of(play: &Play) -> Option<Self> {
        let game = play.game();
        if !game.status().is_over() {
            return None;
        }
        let measures = game.measures();
        let category = category_of(play);
        let facts = play.facts();
        let merit = merit_of(play);
        Some(Self {
            bv3: measures.bv3,
            solved_bv3: measures.solved_bv3,
            bv3_per_second: measures.bv3_per_second(),
            efficiency: measures.efficiency(),
            assisted: facts.helped,
            retried: facts.repeated,
            seen: play.was_seen(),
            ranked: category.is_some() && merit == Merit::Ranked,
            fair: merit <= Merit::Fair,
            category,
            fatal_move: fatal_move_of(game),
        })
    }

    /// What a game's first ending adds to the statistics. A layout counts once, so a game whose
    /// mines had been shown adds nothing.
    pub(crate) fn count(&self, won: bool, millis: u32) -> Option<StorageTask> {
        if self.seen {
            return None;
        }
        let result = match (won, self.assisted) {
            (false, _) => Counted::Loss,
            (true, false) => Counted::Win,
            (true, true) => Counted::Finish,
        };
        let time = (won && self.ranked).then_some(millis);
        Some(StorageTask::Count { category: self.category.clone()?, result, time })
    }
}

/// How the game first ended. None until then, and for a game that has no place in the statistics.
pub(crate) fn result_of(play: &Play) -> Option<GameResult> {
    GameResult::of(play.game().record(), category_of(play)?, merit_of(play))
}

fn merit_of(play: &Play) -> Merit {
    let facts = play.facts();
    if play.was_seen() {
        Merit::Seen
    } else if facts.helped {
        Merit::Helped
    } else if facts.repeated {
        Merit::Retried
    } else if play.is_by_chance() {
        Merit::Ranked
    } else {
        Merit::Fair
    }
}

fn category_of(play: &Play) -> Option<String> {
    let mode = play.mode()?.name();
    let board = &play.game().record().board;
    let shape = board.shape();
    if shape.has_holes() {
        return None;
    }
    let mut category = match Level::of(board) {
        Some(level) => format!("{}:{mode}", level.name()),
        None => format!("{}x{}/{}:{mode}", shape.width(), shape.height(), board.mine_count()),
    };
    // Released statistics know no logic, and go on under their keys.
    if play.logic() != Logic::Any {
        category.push(':');
        category.push_str(play.logic().name());
    }
    Some(category)
}

fn fatal_move_of(game: &Game) -> Option<FatalMove> {
    if game.status() != Status::Lost {
        return None;
    }
    let (last, earlier) = game.record().moves.split_last()?;
    let before = Game::replay(game.record(), earlier.len()).ok()?;
    let judgement = Reviewer::from_game(before, vec![*last]).next()?;
    Some(FatalMove {
        safe_tile: judgement.safe_tile,
        percent: solver::percent(judgement.risk),
        exact: judgement.exact,
    })
}
