//! A hint as data: a tile, a verdict, and why. Whoever shows it chooses the words.

use rules::TileKey;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    pub tile: TileKey,
    pub verdict: Verdict,
    /// The open numbers that prove it, with `known_mines` and, if `uses_total`, the mine total.
    pub clues: Vec<TileKey>,
    pub uses_total: bool,
    pub reason: Reason,
    /// The mines that it takes as given. Each is both flagged and provable.
    pub known_mines: Vec<TileKey>,
    /// Other tiles that the same reason settles the same way.
    pub also: Vec<TileKey>,
    /// The closed tiles that the reason speaks of: those that a pair shares, and otherwise all
    /// that touch a clue. Known mines are left out.
    pub region: Vec<TileKey>,
    /// The tile is flagged, yet provably safe.
    pub wrong_flag: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Safe,
    Mine,
    Guess,
}

/// `number`, `first` and `second` are what the clues show. Other counts leave out known mines.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reason {
    /// The clue already touches all its mines.
    Satisfied { number: u8 },
    /// The clue's closed tiles are exactly its mines.
    Crowded { number: u8 },
    /// The first clue has only `elsewhere` tiles outside the region, so it forces `shared` mines
    /// into it. That is all that the second still needs, so its other tiles are safe.
    PairSafe { first: u8, second: u8, shared: u8, elsewhere: u8 },
    /// The first clue allows at most `shared` mines in the region. The second still `needs` more,
    /// so its other tiles are mines.
    PairMine { first: u8, second: u8, shared: u8, needs: u8 },
    /// Mines can lie around these `count` clues in `ways` ways, and all agree on the tile.
    /// `ways` is none if there are too many to count.
    Set { count: usize, ways: Option<u32> },
    /// `left` mines remain, of which the clues, if any, put `fewest` to `most` in the region.
    Total { left: usize, fewest: usize, most: usize },
    /// No tile is proven safe, and this one has the least risk.
    Guess { risk: f64, exact: bool },
}
