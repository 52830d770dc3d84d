//! What a player sends. It says what the tiles are to become, and never "toggle" or "chord", whose
//! meaning would depend on what the others did meanwhile.

use room::{Line, Text, Words};
use rules::TileKey;

/// A chord's.
const MOST_TILES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Open,
    Flag,
    Unflag,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    pub deed: Deed,
    /// On the board's clock, by the player's own word.
    pub millis: u32,
    pub tiles: Vec<TileKey>,
}

impl Deed {
    fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Flag => "flag",
            Self::Unflag => "unflag",
        }
    }
}

/// As `open 5200 3 4 3 5`: the time, and then each tile's column and row.
impl Text for Action {
    fn write(&self) -> Line {
        let line = Line::new(self.deed.name()).number(self.millis);
        self.tiles.iter().fold(line, |line, tile| line.number(tile.x).number(tile.y))
    }

    fn read(mut words: Words) -> Option<Self> {
        let name = words.word();
        let deed =
            [Deed::Open, Deed::Flag, Deed::Unflag].into_iter().find(|it| it.name() == name)?;
        let millis = words.number()?;
        let mut tiles = Vec::new();
        while !words.is_empty() {
            tiles.push(TileKey::new(words.number()?, words.number()?));
        }
        (tiles.len() <= MOST_TILES).then_some(Self { deed, millis, tiles })
    }
}
