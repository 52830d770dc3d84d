//! The component maps and resources that the systems work on.

use serde::Serialize;

use crate::{Board, Cell, Components, Entity, Shape, systems};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Status {
    Ready,
    Playing,
    Won,
    Lost,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct World {
    /// The positions, and the lookup from tile key to entity.
    pub shape: Shape,
    pub mines: Components<bool>,
    pub flags: Components<bool>,
    pub revealed: Components<bool>,
    pub adjacent: Components<u8>,
    pub status: Status,
    pub minefield_ready: bool,
    /// Safe tiles still closed.
    pub safe_left: usize,
}

impl World {
    pub fn new(board: &Board) -> Self {
        let shape = board.shape().clone();
        let open = board.opened.values().filter(|&&open| open).count();
        let mut world = Self {
            mines: shape.components(|_| false),
            flags: board.flagged.clone(),
            revealed: board.opened.clone(),
            adjacent: shape.components(|_| 0),
            status: Status::Ready,
            minefield_ready: false,
            safe_left: board.safe_count() - open,
            shape,
        };
        if let Some(mines) = &board.mines {
            systems::place_mines(&mut world, mines.clone());
        }
        if open > 0 {
            systems::update_status(&mut world, &mut Vec::new());
        }
        world
    }

    /// How a tile looks to the player.
    pub fn cell(&self, tile: Entity) -> Cell {
        let mine = self.mines[tile];
        match self.status {
            _ if self.revealed[tile] && mine => Cell::Hit,
            _ if self.revealed[tile] => Cell::Open(self.adjacent[tile]),
            Status::Lost if self.flags[tile] && !mine => Cell::WrongFlag,
            _ if self.flags[tile] => Cell::Flag,
            Status::Lost if mine => Cell::Mine,
            Status::Won => Cell::Flag,
            _ => Cell::Closed,
        }
    }

    /// Neither open nor flagged.
    pub fn can_open(&self, tile: Entity) -> bool {
        !self.revealed[tile] && !self.flags[tile]
    }
}
