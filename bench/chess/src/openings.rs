//! Openings for matches: all different, and none that favours a side.

use anyhow::Result;
use chess_engine::{Engine, Limits};
use chess_rules::{Game, Position};

use crate::players::{Level, Player};

const PLIES: usize = 8;
/// It plays sensibly, with enough whim to vary.
const LEVEL: u8 = 3;
const CHECKING_NODES: u64 = 20_000;
/// In hundredths of a pawn.
const GREATEST_LEAD: i16 = 60;

pub fn generate(count: usize) -> Result<Vec<Game>> {
    let mut player = Level { level: LEVEL, seed: 0 };
    let mut openings: Vec<Game> = Vec::new();
    while openings.len() < count {
        player.start_game()?;
        let mut game = Game::new(Position::standard());
        while game.moves().len() < PLIES && !game.status().is_over() {
            game.play(player.choose(&game)?)?;
        }
        let report = Engine::new(1 << 20).search(&game, Limits::nodes(CHECKING_NODES), &mut ());
        let is_new = !openings.iter().any(|other| other.position().repeats(game.position()));
        if is_new && report.is_some_and(|report| report.score.abs() <= GREATEST_LEAD) {
            openings.push(game);
        }
    }
    Ok(openings)
}
