//! What any player sees at a glance: all that one number says by itself.

use rules::{Cell, Position, TileKey};

/// A number that still touches a closed tile with no flag.
pub struct Number {
    pub tile: TileKey,
    pub shown: usize,
    /// The mines that it lacks beyond its flags, and the tiles that it has for them.
    pub need: usize,
    pub room: usize,
}

/// In reading order. The flags must be right.
pub fn numbers(position: &Position) -> Vec<Number> {
    let mut numbers = Vec::new();
    for (tile, cell) in position.tiles() {
        let Cell::Open(shown @ 1..) = cell else { continue };
        let mut number = Number { tile, shown: shown.into(), need: shown.into(), room: 0 };
        for (_, cell) in position.around(tile) {
            number.need -= usize::from(cell == Cell::Flag);
            number.room += usize::from(cell == Cell::Closed);
        }
        if number.room > 0 {
            numbers.push(number);
        }
    }
    numbers
}

/// Flags every tile of each number that has no others for its mines.
pub fn flag_mines(position: &mut Position) {
    for number in numbers(position).iter().filter(|number| number.need == number.room) {
        for mine in position.closed_around(number.tile) {
            position.set(mine, Cell::Flag);
        }
    }
}
