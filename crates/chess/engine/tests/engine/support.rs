//! Short ways to ask the engine, and games to ask about.

use chess_engine::{Answer, Job, Task};
use chess_notation::{fen, uci};
use chess_rules::{Game, Move, Position};

/// From that FEN, after those moves, such as `e2e4 e7e5`.
pub fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(fen::read(fen).unwrap());
    for text in moves.split_whitespace() {
        game.play_unchecked(legal(&game, text));
    }
    game
}

#[track_caller]
pub fn legal(game: &Game, text: &str) -> Move {
    uci::read(game.position(), text).unwrap_or_else(|| panic!("{text} is illegal"))
}

pub fn job(game: &Game, task: Task) -> Job {
    Job { start: *game.start().setup(), moves: game.moves().to_vec(), task }
}

pub fn ask(game: &Game, task: Task) -> Answer {
    chess_engine::answer(&job(game, task)).unwrap()
}

pub fn play(level: u8, seed: u32) -> Task {
    Task::Play { level, seed, millis_left: None }
}

/// Plays on until the game ends or could be claimed, or has that many plies.
pub fn play_out(mut game: Game, levels: [u8; 2], seed: u32, plies: usize) -> Game {
    while game.status() == chess_rules::Status::Playing && game.moves().len() < plies {
        let level = levels[game.position().turn() as usize];
        game.play(ask(&game, play(level, seed)).chosen).unwrap();
    }
    game
}

/// A game between beginners, which is full of tactics. Every other one is Chess960.
pub fn wild_game(seed: u32) -> Game {
    let shuffled = Position::chess960((seed * 77) as u16);
    let start = if seed.is_multiple_of(2) { Position::standard() } else { shuffled };
    play_out(Game::new(start), [1, 1], seed, 140)
}
