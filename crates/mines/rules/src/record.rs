//! A game as data: its board and its timed moves. Saves, links and reviews derive from it.

use crate::{Board, Move, TileKey};

/// Names of the tags that Isomines itself reads. A record may carry any others.
pub mod tag {
    /// `no-guess` or `classic`: how the mines are laid.
    pub const MODE: &str = "Mode";
    /// `easy`, `medium` or `hard`: the depth that a no-guess board was asked to have.
    pub const LOGIC: &str = "Logic";
    /// The seed that the player asked for.
    pub const SEED: &str = "Seed";
    /// The UTC date of a daily board.
    pub const DAILY: &str = "Daily";
    /// `yes` once a hint or the odds were shown.
    pub const ASSISTED: &str = "Assisted";
    /// `yes` when the player had seen the board before.
    pub const RETRIED: &str = "Retried";
    pub const PLAYER: &str = "Player";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedMove {
    /// On the game's clock, which starts at the first opening. Never less than the move before.
    pub millis: u32,
    pub action: Move,
}

/// The tile of the first move that opens one.
pub fn first_opening(moves: &[TimedMove]) -> Option<TileKey> {
    moves.iter().find(|timed| matches!(timed.action, Move::Open(_)))?.action.tile()
}

/// Unchecked: [`Game::replay`](crate::Game::replay) says whether its moves are legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub board: Board,
    pub moves: Vec<TimedMove>,
    /// Clicks that changed nothing. They are no moves, but they count against efficiency.
    pub wasted_clicks: u32,
    /// Names and values, in order.
    pub tags: Vec<(String, String)>,
}

impl Record {
    pub fn new(board: Board) -> Self {
        Self { board, moves: Vec::new(), wasted_clicks: 0, tags: Vec::new() }
    }

    /// The time of the last move.
    pub fn millis(&self) -> u32 {
        self.moves.last().map_or(0, |last| last.millis)
    }

    /// A tag's value. Names match in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    pub fn set_tag(&mut self, name: &str, value: &str) {
        match self.tags.iter_mut().find(|(key, _)| key.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value.into(),
            None => self.tags.push((name.into(), value.into())),
        }
    }

    /// Whether the player had a hint, the odds or an undo.
    pub fn is_assisted(&self) -> bool {
        self.tag(tag::ASSISTED).is_some() || self.moves.iter().any(|m| m.action == Move::Undo)
    }
}
