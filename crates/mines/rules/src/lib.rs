//! The rules of minesweeper. Pure: no I/O, clock, global or graphics.
//!
//! ```
//! use isomines_rules::{Game, Level, Move, Random, Status, TileKey, scatter};
//!
//! let board = Level::Beginner.board();
//! let first = TileKey::new(4, 4);
//! let mines = scatter(board.shape(), board.mine_count(), first, &mut Random::from_seed(7));
//!
//! let mut game = Game::new(board);
//! game.lay_mines(&mines, first)?;
//! let events = game.play(Move::Open(first), 0)?;
//! assert!(events.len() >= 9);
//! assert_eq!(game.status(), Status::Playing);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod components;
mod game;
mod level;
mod logic;
mod measures;
mod moves;
mod position;
mod random;
mod record;
mod shape;
mod systems;
mod world;

pub use board::{Board, BoardError, FREE_TILES};
pub use components::{Components, Entity};
pub use game::Game;
pub use level::{Level, Mode};
pub use logic::Logic;
pub use measures::Measures;
pub use moves::{Event, Move, Refusal};
pub use position::{Cell, Position};
pub use random::{Random, scatter};
pub use record::{Record, TimedMove, first_opening, tag};
pub use shape::{MAX_SIDE, Shape, TileKey};
pub use world::Status;
