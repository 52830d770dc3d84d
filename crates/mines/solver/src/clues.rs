//! What constrains a position: the numbers that touch closed tiles, and the total.

use rules::{Cell, Position, TileKey};

use crate::Impossible;
use crate::around::{self, STEPS};

/// Exactly `need` mines lie among the `closed` neighbours of `tile`.
#[derive(Clone, Copy)]
pub struct Clue {
    pub tile: TileKey,
    pub closed: u8,
    pub need: i8,
}

#[derive(Clone)]
pub struct Clues {
    pub list: Vec<Clue>,
    /// Closed tiles, whether or not a clue touches them.
    pub tiles: usize,
    /// The mines among those tiles. None leaves the total out of the reasoning.
    pub mines: Option<usize>,
}

impl Clues {
    /// Flags are not trusted: every tile that is not open counts as closed.
    pub fn of(position: &Position) -> Result<Self, Impossible> {
        Self::with_known_mines(position, &[])
    }

    /// The clues that are left once `mines`, which must be proven, are taken as given.
    pub fn with_known_mines(position: &Position, mines: &[TileKey]) -> Result<Self, Impossible> {
        // A border of one spares the checks at the edges.
        let stride = usize::from(position.shape.width()) + 2;
        let corner = |tile: TileKey| usize::from(tile.y) * stride + usize::from(tile.x);
        let offsets = STEPS.map(|(dx, dy)| (dy + 1) as usize * stride + (dx + 1) as usize);
        let mut is_closed = vec![false; stride * (usize::from(position.shape.height()) + 2)];
        let mut mines_near = vec![0; is_closed.len()];
        let mut tiles = 0;
        for (tile, cell) in position.tiles() {
            is_closed[corner(tile) + stride + 1] = !cell.is_open();
            tiles += usize::from(!cell.is_open());
        }
        for &mine in mines {
            is_closed[corner(mine) + stride + 1] = false;
            for offset in &offsets {
                mines_near[corner(mine) + offset] += 1;
            }
        }

        let mut list = Vec::new();
        for (tile, cell) in position.tiles() {
            let Cell::Open(number) = cell else { continue };
            let mut closed = 0;
            for (direction, offset) in offsets.iter().enumerate() {
                closed |= u8::from(is_closed[corner(tile) + offset]) << direction;
            }
            let need = number.min(9) as i8 - mines_near[corner(tile) + stride + 1];
            if closed != 0 {
                list.push(Clue { tile, closed, need });
            } else if need != 0 {
                return Err(Impossible);
            }
        }
        let left = position.mine_count.checked_sub(mines.len()).ok_or(Impossible)?;
        Ok(Self { list, tiles: tiles - mines.len(), mines: Some(left) })
    }

    /// Supposes what one closed tile holds.
    #[inline(never)]
    pub fn suppose(&mut self, tile: TileKey, is_mine: bool) -> Result<(), Impossible> {
        for clue in &mut self.list {
            let bit = around::set_of(clue.tile, tile) & clue.closed;
            clue.closed ^= bit;
            clue.need -= i8::from(is_mine && bit != 0);
        }
        self.tiles -= 1;
        if let Some(mines) = &mut self.mines {
            *mines = mines.checked_sub(is_mine.into()).ok_or(Impossible)?;
        }
        Ok(())
    }
}
