//! The formats by name, and writing in each with an account of what it leaves out.

use rules::Record;
use serde::Deserialize;

use crate::losses::Losses;
use crate::{Content, Loss, WriteError, line, link, mbf, mine, rawvf, record, rows, tatham};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// One board or position on one line.
    Line,
    /// A game as readable text: the saved-game format.
    Record,
    /// A game on one line.
    Link,
    Rows,
    Mbf,
    MbfHex,
    Tatham,
    Mine,
    Rawvf,
}

impl Format {
    pub const ALL: [Self; 9] = [
        Self::Line,
        Self::Record,
        Self::Link,
        Self::Rows,
        Self::Mbf,
        Self::MbfHex,
        Self::Tatham,
        Self::Mine,
        Self::Rawvf,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Record => "record",
            Self::Link => "link",
            Self::Rows => "rows",
            Self::Mbf => "mbf",
            Self::MbfHex => "mbf-hex",
            Self::Tatham => "tatham",
            Self::Mine => "mine",
            Self::Rawvf => "rawvf",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.name().eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// UTF-8, except for [`Format::Mbf`]. A one-line format has no line end.
    pub bytes: Vec<u8>,
    pub losses: Vec<Loss>,
}

/// Writes `content`. A format with no moves takes a record's board as it was before the first.
///
/// # Errors
/// When leaving out what the format cannot hold would make it another game.
pub fn write(content: &Content, format: Format) -> Result<Written, WriteError> {
    let mut losses = Losses::default();
    let bytes = match content {
        Content::Record(record) => write_record(record, format, &mut losses)?,
        Content::Board(board) => write_record(&Record::new(board.clone()), format, &mut losses)?,
        Content::Position(position) => match format {
            Format::Line => line::write_position(position).into(),
            Format::Rows => rows::write_position(position, &mut losses).into(),
            Format::Mine => mine::write_position(position, &mut losses)?.into(),
            _ => return Err(WriteError::NeedsLayout),
        },
    };
    Ok(Written { bytes, losses: losses.into() })
}

fn write_record(game: &Record, format: Format, losses: &mut Losses) -> Result<Vec<u8>, WriteError> {
    if !matches!(format, Format::Record | Format::Link | Format::Rawvf) {
        losses.note(Loss::Moves, !game.moves.is_empty());
        losses.note(Loss::Tags, !game.tags.is_empty());
    }
    let board = &game.board;
    Ok(match format {
        Format::Record => record::write(game).into(),
        Format::Link => link::write(game).into(),
        Format::Rawvf => rawvf::write(game, losses)?.into(),
        Format::Line => line::write_board(board).into(),
        Format::Rows => rows::write_board(board, losses).into(),
        Format::Mbf => mbf::write(board, losses)?,
        Format::MbfHex => mbf::write_hex(board, losses)?.into(),
        Format::Tatham => tatham::write(board, losses)?.into(),
        Format::Mine => mine::write_board(board, losses)?.into(),
    })
}

/// These two always succeed and lose nothing, and unlike [`write`] link no other format's writer.
impl Content {
    /// A game as a [`Format::Record`], and anything else as a [`Format::Line`].
    pub fn to_text(&self) -> String {
        match self {
            Self::Record(game) => record::write(game),
            Self::Board(board) => line::write_board(board),
            Self::Position(position) => line::write_position(position),
        }
    }

    /// One word for a URL: a game as a [`Format::Link`], and anything else as a [`Format::Line`].
    pub fn to_word(&self) -> String {
        match self {
            Self::Record(game) => link::write(game),
            Self::Board(_) | Self::Position(_) => self.to_text(),
        }
    }
}
