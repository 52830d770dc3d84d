//! Territory: walk the boundary of the free land, cut across it, and claim the side without the
//! boss. A game is its [`Setup`] and one [`Input`] for each tick. All of it is in whole numbers, so
//! it plays the same on every machine.
//!
//! ```
//! use territory_rules::{Direction, Game, Input, Record, Setup};
//!
//! let mut record = Record::new(Setup::of_stage(1, 7));
//! for direction in [Direction::Up, Direction::Right, Direction::Down] {
//!     // A step takes four ticks, so this is three units.
//!     (0..12).for_each(|_| record.push(Input::Go(direction)));
//! }
//! let game: Game = record.play();
//! assert_eq!(game.land().claimed(), 9);
//! assert_eq!(record.to_string(), "territory1.1.7.live.stage.U12R12D12.36");
//! ```
//!
//! The geometry is in [`Polygon`], the map in [`Land`], and the phases of a cut in [`Player`].

mod arena;
mod body;
mod boss;
mod critter;
mod daily;
mod game;
mod gift;
mod land;
mod path;
mod player;
mod point;
mod polygon;
mod random;
mod record;
mod score;
mod setup;
mod stage;
mod walker;

pub use arena::{Arena, ArenaError, TILE};
pub use body::{Body, FINE, Fine};
pub use boss::{Attack, Boss, VOLLEY};
pub use critter::{Critter, Species};
pub use game::{Capture, Event, Game, Input, MOST_TICKS, Status, Threat};
pub use gift::{Gift, GiftKind};
pub use land::Land;
pub use path::Path;
pub use player::{GRACE_TICKS, Phase, Player, STRIDE_TICKS, Way};
pub use point::{Direction, Point};
pub use polygon::Polygon;
pub use record::{Record, RecordError};
pub use setup::{Place, Setup};
pub use stage::{STAGES, Stage};
pub use walker::{WAKING_TICKS, Walker};

pub const TICKS_PER_SECOND: u32 = 60;
