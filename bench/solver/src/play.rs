//! The boards and positions that are measured.

use std::fmt;

use rules::{Board, Game, Logic, Mode, Move, Position, Shape, TileKey};
use solver::{Chance, Generator, Progress};

/// Width, height and mines.
#[derive(Clone, Copy)]
pub struct Size(pub usize, pub usize, pub usize);

pub const EXPERT: Size = Size(30, 16, 99);

impl Size {
    pub fn board(self) -> Board {
        Board::unlaid(Shape::rectangle(self.0, self.1).unwrap(), self.2).unwrap()
    }

    pub fn centre(self) -> TileKey {
        TileKey::new((self.0 / 2) as u8, (self.1 / 2) as u8)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}/{}", self.0, self.1, self.2)
    }
}

pub fn generate(board: &Board, first: TileKey, mode: Mode, seed: u64) -> Vec<TileKey> {
    finish(Generator::new(board, first, mode, seed), seed)
}

pub fn generate_with(logic: Logic, board: &Board, first: TileKey, seed: u64) -> Vec<TileKey> {
    finish(Generator::with_logic(board, first, Mode::NoGuess, logic, seed), seed)
}

fn finish(mut generator: Generator, seed: u64) -> Vec<TileKey> {
    loop {
        match generator.advance() {
            Progress::Working(_) => {}
            Progress::Done(mines) => return mines,
            Progress::GaveUp => panic!("the generator gave up on seed {seed}"),
        }
    }
}

/// A classic game after its first click.
pub fn opened(size: Size, seed: u64) -> Game {
    let mut game = Game::new(size.board());
    let mines = generate(&size.board(), size.centre(), Mode::Classic, seed);
    game.lay_mines(&mines, size.centre()).unwrap();
    game.play(Move::Open(size.centre()), 0).unwrap();
    game
}

/// Every proven tile or, if there is none, the least risky tile that is in fact safe.
pub fn round(game: &Game) -> Vec<TileKey> {
    let odds = solver::odds(&game.position()).unwrap();
    let mut tiles: Vec<_> = odds.tiles().filter(|&(_, chance)| chance == Chance::Safe).collect();
    if tiles.is_empty() {
        let safe = odds.tiles().filter(|&(tile, _)| !game.record().board.is_mine(tile));
        tiles.extend(safe.min_by(|a, b| a.1.risk().total_cmp(&b.1.risk())));
    }
    tiles.into_iter().map(|(tile, _)| tile).collect()
}

/// Plays a classic game to its end, and shows `visit` the position before each [`round`].
pub fn play(size: Size, seed: u64, mut visit: impl FnMut(Position)) -> Game {
    let mut game = opened(size, seed);
    while !game.status().is_over() {
        visit(game.position());
        for tile in round(&game) {
            // A cascade earlier in the round may have opened it.
            let _ = game.play(Move::Open(tile), game.record().millis() + 700);
        }
    }
    game
}
