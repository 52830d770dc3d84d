//! A board with a time to beat. It knows how fast its sender went, and none of their moves.

mod code;
mod curve;

use notation::Content;
use rules::{Board, Game, Record, Status, first_opening};
use serde::{Deserialize, Serialize};

use curve::Curve;

/// In characters.
const LONGEST_NAME: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    board: Board,
    run: Run,
}

/// The sender's game. These fields, in this order, are version 1 of the code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Run {
    millis: u32,
    answered_millis: Option<u32>,
    name: String,
    curve: Curve,
}

/// The two values that a link carries.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript-all", derive(tsify::Tsify))]
pub struct ChallengeLink {
    /// For `?challenge=`.
    pub challenge: String,
    /// For `#game=`.
    pub game: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript-all", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ChallengeError {
    /// It was cut short or changed, or belongs to another board.
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// How a time compares with the challenge's, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript-all", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Verdict {
    Faster { by: u32 },
    Level,
    Slower { by: u32 },
}

impl Challenge {
    /// From the text of a won game. `answered_millis` is the time of the challenge that this one
    /// answers. None for any other text.
    pub fn of_record(text: &str, name: &str, answered_millis: Option<u32>) -> Option<Self> {
        let Content::Record(record) = content_of(text)? else { return None };
        if Game::replay(&record, usize::MAX).ok()?.status() != Status::Won {
            return None;
        }
        let curve = Curve::of(&record)?;
        let run = Run { millis: record.millis(), answered_millis, name: tidy(name), curve };
        Some(Self { board: with_same_opening(&record)?, run })
    }

    pub fn link(&self) -> ChallengeLink {
        ChallengeLink { challenge: code::write(&self.run, &self.board), game: line_of(&self.board) }
    }

    /// From the two values of a link.
    ///
    /// # Errors
    /// When they are not what [`link`](Self::link) gave.
    pub fn read(challenge: &str, game: &str) -> Result<Self, ChallengeError> {
        let code = code::without_version(challenge)?;
        // A link in a sentence may take its full stop along.
        let board =
            board_of(game.trim_end_matches(['.', ',', ')', '!'])).ok_or(ChallengeError::Damaged)?;
        let run = code::read(code, &board).ok_or(ChallengeError::Damaged)?;
        Ok(Self { board, run: Run { name: tidy(&run.name), ..run } })
    }

    /// Empty if the sender gave none.
    pub fn name(&self) -> &str {
        &self.run.name
    }

    pub fn millis(&self) -> u32 {
        self.run.millis
    }

    pub fn answered_millis(&self) -> Option<u32> {
        self.run.answered_millis
    }

    /// Whether `game`, the text of a board, is the one that was sent.
    pub fn is_on(&self, game: &str) -> bool {
        board_of(game).is_some_and(|board| board == self.board)
    }

    /// The share of the safe tiles that the sender had opened by then, from 0 to 1.
    pub fn progress_at(&self, millis: u32) -> f64 {
        if millis >= self.run.millis {
            return 1.0;
        }
        self.run.curve.at(f64::from(millis) / f64::from(self.run.millis))
    }

    /// Times are compared as they are shown, in hundredths of a second.
    pub fn judge(&self, millis: u32) -> Verdict {
        let [ours, theirs] = [millis, self.run.millis].map(|time| time.saturating_add(5) / 10 * 10);
        match ours.abs_diff(theirs) {
            0 => Verdict::Level,
            by if ours < theirs => Verdict::Faster { by },
            by => Verdict::Slower { by },
        }
    }
}

/// The board, with its start on the tile that began the sender's clock. One that came with open
/// tiles has its opening already, and marking the next would give a tile away.
fn with_same_opening(record: &Record) -> Option<Board> {
    let board = record.board.clone();
    if !board.opened().is_empty() {
        return Some(board);
    }
    board.with_start(first_opening(&record.moves)?).ok()
}

fn tidy(name: &str) -> String {
    let kept: String = name.trim().chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
    kept.trim().into()
}

fn content_of(text: &str) -> Option<Content> {
    Some(notation::read_common(text.as_bytes()).ok()?.content)
}

fn board_of(text: &str) -> Option<Board> {
    match content_of(text)? {
        Content::Board(board) => Some(board),
        Content::Record(_) | Content::Position(_) => None,
    }
}

fn line_of(board: &Board) -> String {
    Content::Board(board.clone()).to_word()
}
