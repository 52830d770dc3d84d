//! What is on the board, as a link or a file.

use notation::{Content, Format, Loss, WriteError};
use serde::{Deserialize, Serialize, Serializer};

use super::Session;

/// What a link leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    /// The board as it was before the first move.
    Board,
    /// The board as it stands, to play on from.
    Position,
    /// The board with its moves.
    Game,
}

/// The parts of an address that [`Address`](crate::Address) reads back.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Link {
    pub query: Vec<(&'static str, String)>,
    /// For `#game=`.
    pub game: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Export {
    File {
        #[serde(serialize_with = "as_bytes")]
        #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array<ArrayBuffer>"))]
        bytes: Vec<u8>,
        losses: Vec<Loss>,
    },
    Refused {
        error: WriteError,
    },
}

/// Otherwise serde gives a list of numbers.
fn as_bytes<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

impl Session {
    pub fn link(&self, subject: Subject) -> Link {
        let content = self.content(subject);
        let format =
            if matches!(content, Content::Record(_)) { Format::Link } else { Format::Line };
        let Ok(written) = notation::write(&content, format) else {
            unreachable!("a link holds any game, and a line any board or position")
        };

        // Until the mines are laid, the mode and the seed stand for them.
        let mut query = Vec::new();
        if let Some(play) = self.playfield.activity.play()
            && !play.game().record().board.is_laid()
            && let Some(mode) = play.mode()
        {
            query.push(("mode", mode.name().into()));
            if self.game_is_from_address()
                && let Some(seed) = self.address.seed
            {
                query.push(("seed", seed.to_string()));
            }
        }
        Link { query, game: String::from_utf8_lossy(&written.bytes).into() }
    }

    /// Writing the mines of a live game where they can be read counts as help.
    pub fn export(&mut self, format: Format) -> Export {
        let content = self.content(Subject::Game);
        let written = match notation::write(&content, format) {
            Ok(written) => written,
            Err(error) => return Export::Refused { error },
        };
        let scrambles_mines = matches!(format, Format::Line | Format::Record | Format::Link);
        let has_mines = content.board().is_some_and(|board| board.is_laid());
        if has_mines && !scrambles_mines && self.playfield.summary().is_none() {
            self.playfield.mark_assisted();
            self.save_changes();
        }
        Export::File { bytes: written.bytes, losses: written.losses }
    }

    /// With no game behind it, every subject is the position.
    fn content(&self, subject: Subject) -> Content {
        let activity = &self.playfield.activity;
        let (Some(record), Some(game)) = (activity.record(), activity.game()) else {
            return Content::Position(self.playfield.position().clone());
        };
        match subject {
            Subject::Board => Content::Board(record.board.clone()),
            Subject::Position => Content::Board(game.snapshot()),
            Subject::Game => Content::Record(record.clone()),
        }
    }
}
