//! From text to an activity, and back.

use notation::{Content, Format, ReadError, WriteError, Written};
use rules::{Board, Game, Level, Mode, Record};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::App;
use crate::activity::{Activity, Play, Puzzle, PuzzleError, Replay};

/// How the author wants a text shown.
#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Play = "play",
    Puzzle = "puzzle",
    Figure = "figure",
}

/// What to share.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Subject {
    /// The board as it was before the first move.
    Board = "board",
    /// The board as it stands, to play on from.
    Position = "position",
    /// The board with its moves.
    Game = "game",
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub enum OpenError {
    Read(ReadError),
    Puzzle(PuzzleError),
}

impl App {
    /// Opens any text or file that the product reads. On an error nothing has changed.
    pub fn open(
        &mut self,
        bytes: &[u8],
        kind: Kind,
        play: &dyn Fn(Board) -> Play,
    ) -> Result<(), OpenError> {
        let content = notation::read(bytes).map_err(OpenError::Read)?.content;
        let activity = match content {
            Content::Record(record) if !record.moves.is_empty() => {
                Activity::Replay(Replay::new(record))
            }
            Content::Record(Record { board, .. }) | Content::Board(board) => match kind {
                Kind::Play => Activity::Play(play(board)),
                _ => Activity::Analysis(Game::new(board).position()),
            },
            Content::Position(position) => Activity::Analysis(position),
        };
        self.begin(match kind {
            Kind::Puzzle => {
                Activity::Puzzle(Puzzle::new(activity.position()).map_err(OpenError::Puzzle)?)
            }
            _ => activity,
        });
        self.read_only = kind == Kind::Figure;
        Ok(())
    }

    /// The whole record, where there is one.
    pub fn record(&self) -> Option<&Record> {
        match &self.activity {
            Activity::Replay(replay) => Some(&replay.record),
            other => other.game().map(Game::record),
        }
    }

    /// Writing the mines of a live game where they can be read counts as help.
    pub fn write(&mut self, subject: Subject, format: Format) -> Result<Written, WriteError> {
        let content = match (self.record().zip(self.activity.game()), subject) {
            (Some((record, _)), Subject::Board) => Content::Board(record.board.clone()),
            (Some((_, game)), Subject::Position) => Content::Board(game.snapshot()),
            (Some((record, _)), _) => Content::Record(record.clone()),
            (None, _) => Content::Position(self.scene.position.clone()),
        };
        let written = notation::write(&content, format)?;
        let hidden = matches!(format, Format::Line | Format::Record | Format::Link);
        if !hidden && self.summary.is_none() && self.record().is_some_and(|it| it.board.is_laid()) {
            self.note_assistance();
        }
        Ok(written)
    }

    /// A board like this one with no mines laid, or the default if none can be generated.
    pub fn similar_board(&self) -> Board {
        let position = &self.scene.position;
        Board::unlaid(position.shape.clone(), position.mine_count)
            .unwrap_or_else(|_| Level::default().board())
    }

    /// Gives up on no-guess for this game, and opens the tile that was clicked.
    pub fn fall_back_to_classic(&mut self, first: rules::TileKey) {
        if let Activity::Play(play) = &mut self.activity
            && !play.game.record().board.is_laid()
        {
            play.game.set_tag(rules::tag::MODE, Mode::Classic.name());
            self.act(rules::Move::Open(first));
        }
    }
}
