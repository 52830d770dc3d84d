//! What the page shows of a room, around its game.

use crate::Seat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// The first entry has not come.
    #[default]
    Unknown,
    /// A later release opened it.
    Newer,
    Waiting,
    /// It waits for some players' secrets.
    Dealing,
    Playing,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct RoomReport {
    pub phase: Phase,
    pub seats: Vec<SeatReport>,
    pub free_seats: u8,
    /// None for a spectator.
    pub own: Option<Seat>,
    /// Whether the own seat has moved to another device.
    pub is_elsewhere: bool,
    /// Whether the own seat has written all that a room can hold.
    pub is_spent: bool,
    /// The seat that told two stories, which stopped the room.
    pub forker: Option<Seat>,
    pub can_start: bool,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SeatReport {
    pub name: String,
    /// For the first game, or for a rematch. While dealing: whether it has answered.
    pub is_ready: bool,
}
