//! The things that one can do with a board, and what a move means in each.

mod play;
mod puzzle;
mod replay;
mod shared;

pub use play::{DealOutcome, Play};
pub use puzzle::{Answer, Puzzle, PuzzleError};
pub use replay::Replay;
pub use shared::Shared;

use rules::{Cell, Game, Move, Position, Record, Refusal, Status, TileKey};
use serde::Serialize;

use crate::{Change, Clock};

pub enum Activity {
    Play(Box<Play>),
    Replay(Box<Replay>),
    /// A position with no layout behind it: it takes flags, hints and odds.
    Analysis,
    Puzzle(Puzzle),
    Room(Box<Shared>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ActivityKind {
    Play,
    Replay,
    Analysis,
    Puzzle,
    Room,
}

/// What came of a move.
pub enum Outcome {
    Moved(Change),
    /// It was a first click, and waits for the mines to be laid.
    Dealing,
    /// It was a claim about a tile of a puzzle.
    Answered(TileKey, Answer, Change),
    Refused(Refusal),
    /// It means nothing here.
    Ignored,
}

impl Activity {
    pub fn kind(&self) -> ActivityKind {
        match self {
            Self::Play(_) => ActivityKind::Play,
            Self::Replay(_) => ActivityKind::Replay,
            Self::Analysis => ActivityKind::Analysis,
            Self::Puzzle(_) => ActivityKind::Puzzle,
            Self::Room(_) => ActivityKind::Room,
        }
    }

    pub fn make_move(&mut self, action: Move, position: &Position, now: f64) -> Outcome {
        match self {
            Self::Play(play) => play.make_move(action, now),
            Self::Replay(_) | Self::Room(_) => Outcome::Ignored,
            Self::Analysis => analyse(action, position),
            Self::Puzzle(puzzle) => puzzle.make_move(action, position),
        }
    }

    /// The game as far as it is shown.
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Play(play) => Some(play.game()),
            Self::Replay(replay) => Some(replay.game()),
            Self::Room(shared) => Some(shared.game()),
            Self::Analysis | Self::Puzzle(_) => None,
        }
    }

    /// The whole game. A room's stays there until it is over, since a record holds the mines.
    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Play(play) => Some(play.game().record()),
            Self::Replay(replay) => Some(replay.record()),
            Self::Room(shared) => shared.game().status().is_over().then(|| shared.game().record()),
            Self::Analysis | Self::Puzzle(_) => None,
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Play(play) => play.game().status(),
            Self::Replay(replay) => replay.game().status(),
            Self::Room(shared) => shared.game().status(),
            Self::Puzzle(puzzle) if puzzle.is_solved() => Status::Won,
            Self::Analysis | Self::Puzzle(_) => Status::Playing,
        }
    }

    pub fn clock(&self) -> Clock {
        match self {
            Self::Play(play) => play.clock(),
            Self::Replay(replay) => Clock::stopped_at(replay.game().record().millis()),
            Self::Room(shared) => shared.clock,
            Self::Analysis | Self::Puzzle(_) => Clock::default(),
        }
    }

    /// Moves shown of a replay, tiles found in a puzzle or safe tiles open in a game, and how many
    /// there are.
    pub fn done_of_total(&self) -> (usize, usize) {
        match self {
            Self::Replay(replay) => (replay.shown(), replay.record().moves.len()),
            Self::Puzzle(puzzle) => (puzzle.found().len(), puzzle.total()),
            Self::Play(play) => {
                let board = &play.game().record().board;
                let safe_tiles = board.safe_count();
                (safe_tiles.saturating_sub(play.game().safe_left()), safe_tiles)
            }
            Self::Analysis | Self::Room(_) => (0, 0),
        }
    }

    /// How far long work has come, from 0 to 1, while there is some.
    pub fn progress(&self) -> Option<f32> {
        match self {
            Self::Play(play) => play.deal_progress(),
            Self::Replay(replay) => replay.review_progress(),
            Self::Analysis | Self::Puzzle(_) | Self::Room(_) => None,
        }
    }

    pub fn cancel_work(&mut self) {
        match self {
            Self::Play(play) => play.cancel_deal(),
            Self::Replay(replay) => replay.cancel_review(),
            Self::Analysis | Self::Puzzle(_) | Self::Room(_) => {}
        }
    }

    pub fn play(&self) -> Option<&Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    pub fn play_mut(&mut self) -> Option<&mut Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    pub fn replay(&self) -> Option<&Replay> {
        if let Self::Replay(replay) = self { Some(replay) } else { None }
    }

    pub fn replay_mut(&mut self) -> Option<&mut Replay> {
        if let Self::Replay(replay) = self { Some(replay) } else { None }
    }

    pub fn shared(&self) -> Option<&Shared> {
        if let Self::Room(shared) = self { Some(shared) } else { None }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Self::Puzzle(puzzle) = self { Some(puzzle) } else { None }
    }
}

fn analyse(action: Move, position: &Position) -> Outcome {
    match action {
        Move::Flag(tile) => match position.cell(tile) {
            Some(Cell::Closed) => Outcome::Moved(Change::of_tile(tile, Cell::Flag)),
            Some(Cell::Flag) => Outcome::Moved(Change::of_tile(tile, Cell::Closed)),
            _ => Outcome::Ignored,
        },
        Move::Open(_) => Outcome::Refused(Refusal::NoMinefield),
        Move::Chord(_) | Move::Undo => Outcome::Ignored,
    }
}
