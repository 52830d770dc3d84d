//! The seeded random stream, and uniform mine placement.

use quad_rand::RandGenerator;

use crate::{Board, Game, Level, Shape, TileKey};

/// A random stream that gives the same numbers for a seed on every platform.
pub struct Random(RandGenerator);

impl Random {
    pub fn from_seed(seed: u64) -> Self {
        let stream = RandGenerator::new();
        stream.srand(seed);
        Self(stream)
    }

    /// A number in `0..bound`. For a bound that counts tiles, the bias is under 1 in 65,000.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.rand()) * bound as u64) >> 32) as usize
    }

    /// Moves a uniform choice of `count` items to the front: a partial Fisher-Yates.
    /// (quad-rand's own shuffle never leaves an item in place, so it is not uniform.)
    pub fn choose_front<T>(&mut self, items: &mut [T], count: usize) {
        for index in 0..count {
            items.swap(index, index + self.below(items.len() - index));
        }
    }
}

/// Chooses mines uniformly among the tiles that are neither `first` nor beside it.
///
/// # Panics
/// When they do not fit; [`Board::unlaid`] checks that they do.
pub fn scatter(shape: &Shape, count: usize, first: TileKey, random: &mut Random) -> Vec<TileKey> {
    let mut tiles: Vec<TileKey> = shape.keys().filter(|tile| tile.steps_to(first) > 1).collect();
    loop {
        random.choose_front(&mut tiles, count);
        if !is_one_click_level(shape, &tiles[..count]) {
            tiles.truncate(count);
            return tiles;
        }
    }
}

/// On a named level, the rare board that one click clears is drawn again. A custom board is
/// left alone, since a sparse one may have no other kind.
fn is_one_click_level(shape: &Shape, mines: &[TileKey]) -> bool {
    Board::laid(shape.clone(), mines)
        .is_ok_and(|board| Level::of(&board).is_some() && Game::new(board).measures().bv3 == 1)
}
