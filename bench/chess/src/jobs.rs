//! The engine's slowest jobs, as the bytes that its worker takes.

use anyhow::Result;
use chess_engine::{Job, LEVELS, Task};
use chess_rules::{Game, Position};

use crate::players::{Level, Player};

const PLIES: usize = 80;
const PLIES_BETWEEN_JOBS: usize = 5;

/// As JSON, for positions along one game.
pub fn print() -> Result<()> {
    let mut player = Level { level: 6, seed: 0 };
    let mut game = Game::new(Position::standard());
    let (mut moves, mut hints, mut reviews) = (Vec::new(), Vec::new(), Vec::new());
    while game.moves().len() < PLIES && !game.status().is_over() {
        let played = player.choose(&game)?;
        if game.moves().len().is_multiple_of(PLIES_BETWEEN_JOBS) {
            let job =
                |task| Job { start: *game.start().setup(), moves: game.moves().to_vec(), task };
            moves.push(job(Task::Play { level: LEVELS, seed: 0, millis_left: None }).to_bytes());
            hints.push(job(Task::Advise { given: None }).to_bytes());
            reviews.push(job(Task::Judge { played }).to_bytes());
        }
        game.play(played)?;
    }
    println!(
        r#"{{"a move at level {LEVELS}": {moves:?}, "a hint": {hints:?}, "reviewing a move": {reviews:?}}}"#
    );
    Ok(())
}
