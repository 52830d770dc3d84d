//! What a player asks for, and the two possible answers: events or a refusal.

use std::fmt;

use serde::Serialize;

use crate::{Cell, TileKey};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Open(TileKey),
    /// Plants a flag, or lifts the one that is there.
    Flag(TileKey),
    /// Opens the other neighbours of a number that has all its flags.
    Chord(TileKey),
    /// Takes back the latest move that still stands.
    Undo,
}

impl Move {
    pub fn tile(self) -> Option<TileKey> {
        match self {
            Self::Open(tile) | Self::Flag(tile) | Self::Chord(tile) => Some(tile),
            Self::Undo => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Open(_) => "open",
            Self::Flag(_) => "flag",
            Self::Chord(_) => "chord",
            Self::Undo => "undo",
        }
    }
}

/// One thing that a move caused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Opened(TileKey, u8),
    Flagged(TileKey),
    Unflagged(TileKey),
    Exploded(TileKey),
    /// The end of the game shows what this tile was.
    Exposed(TileKey, Cell),
    /// An undo gave this tile its earlier look.
    Restored(TileKey, Cell),
    Won,
    Lost,
}

impl Event {
    /// The tile that changed, with its new look.
    pub fn change(self) -> Option<(TileKey, Cell)> {
        match self {
            Self::Opened(tile, number) => Some((tile, Cell::Open(number))),
            Self::Flagged(tile) => Some((tile, Cell::Flag)),
            Self::Unflagged(tile) => Some((tile, Cell::Closed)),
            Self::Exploded(tile) => Some((tile, Cell::Hit)),
            Self::Exposed(tile, cell) | Self::Restored(tile, cell) => Some((tile, cell)),
            Self::Won | Self::Lost => None,
        }
    }
}

/// Why a move changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Refusal {
    NoSuchTile,
    GameOver,
    NoMinefield,
    Flagged,
    AlreadyOpen,
    NotOpen,
    WrongFlagCount,
    NothingToOpen,
    NothingToUndo,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NoSuchTile => "there is no such tile",
            Self::GameOver => "the game is over",
            Self::NoMinefield => "the mines are not laid yet",
            Self::Flagged => "the tile is flagged",
            Self::AlreadyOpen => "the tile is already open",
            Self::NotOpen => "only an open number can chord",
            Self::WrongFlagCount => "the flags around the tile do not match its number",
            Self::NothingToOpen => "no closed tile is beside it",
            Self::NothingToUndo => "there is nothing to undo",
        })
    }
}

impl std::error::Error for Refusal {}
