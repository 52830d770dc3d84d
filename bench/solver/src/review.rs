//! Reviewing a game, and one with about ten times the moves, in several orders of play.

use rules::{Cell, Game, Move, Random, TileKey};
use solver::Reviewer;

use crate::play::{Size, opened, play, round};
use crate::timing::millis;

const SMALL: Size = Size(80, 80, 1280);
const LARGE: Size = Size(255, 255, 13_005);
const GAMES: u64 = 3;

/// The most that ten times the moves may cost.
const TARGET: f64 = 15.0;

type Order = fn(Size, u64) -> Game;

const ORDERS: [(&str, Order); 4] = [
    ("tidy", |size, seed| play(size, seed, drop)),
    ("scattered proofs", |size, seed| scattered(size, seed, open)),
    ("scattered guesses", guessed),
    ("flags, chords and undos", |size, seed| scattered(size, seed, chord_twice)),
];

/// Each round takes a random quarter of the proven tiles, in random order.
fn scattered(size: Size, seed: u64, open: fn(&mut Game, TileKey)) -> Game {
    let random = &mut Random::from_seed(seed);
    let mut game = opened(size, seed);
    while !game.status().is_over() {
        let mut tiles = round(&game);
        let count = tiles.len().div_ceil(4);
        random.choose_front(&mut tiles, count);
        for &tile in &tiles[..count] {
            open(&mut game, tile);
        }
    }
    game
}

/// Every safe tile in random order, whether or not it can be proved.
fn guessed(size: Size, seed: u64) -> Game {
    let mut game = opened(size, seed);
    let board = &game.record().board;
    let mut tiles: Vec<_> = board.shape().keys().filter(|&tile| !board.is_mine(tile)).collect();
    let count = tiles.len();
    Random::from_seed(seed + 1000).choose_front(&mut tiles, count);
    for tile in tiles {
        open(&mut game, tile);
    }
    game
}

fn open(game: &mut Game, tile: TileKey) {
    // A cascade may have opened it.
    let _ = game.play(Move::Open(tile), 0);
}

/// Flags the mines of a number beside the tile and chords it, then undoes that and chords again.
/// The flags are right, but not always provable, so some chords are guesses.
fn chord_twice(game: &mut Game, tile: TileKey) {
    let shape = game.record().board.shape().clone();
    let around = |tile| shape.neighbours(shape.entity(tile).unwrap()).map(|near| shape.key(near));
    let number = around(tile).find(|&near| game.cell(near).is_some_and(Cell::is_open));
    let Some(number) = number.filter(|_| game.cell(tile) == Some(Cell::Closed)) else {
        return open(game, tile);
    };
    for near in around(number) {
        if game.record().board.is_mine(near) && game.cell(near) == Some(Cell::Closed) {
            game.play(Move::Flag(near), 0).unwrap();
        }
    }
    for action in [Move::Chord(number), Move::Undo, Move::Chord(number)] {
        // The first chord may have won.
        let _ = game.play(action, 0);
    }
}

/// Mean milliseconds for one review, out of `times` in a row.
fn review(game: &Game, times: usize) -> f64 {
    let all = || (0..times).map(|_| Reviewer::new(game.record()).count()).sum::<usize>();
    millis(all).0 / times as f64
}

/// The moves of a small game and a large one, and the milliseconds to review each, as means.
fn measure(order: Order) -> [(f64, f64); 2] {
    let mut means = [(0.0, 0.0); 2];
    for seed in 0..GAMES {
        let games = [order(SMALL, seed), order(LARGE, seed)];
        // The two take turns, and for about as long, so that a busy machine slows both alike.
        let mut least = [f64::INFINITY; 2];
        for _ in 0..3 {
            least[0] = least[0].min(review(&games[0], 10));
            least[1] = least[1].min(review(&games[1], 1));
        }
        for (index, (moves, time)) in means.iter_mut().enumerate() {
            *moves += games[index].record().moves.len() as f64 / GAMES as f64;
            *time += least[index] / GAMES as f64;
        }
    }
    means
}

pub fn report() {
    println!("\nReviewing a game of {SMALL}, and one of {LARGE}");
    for (name, order) in ORDERS {
        let [(few, short), (many, long)] = measure(order);
        let ratio = long / short * 10.0 / (many / few);
        let outcome = if ratio <= TARGET { "met" } else { "MISSED" };
        println!("  {name:24} {few:5.0} moves {short:6.1} ms -> {many:5.0} moves {long:6.1} ms");
        println!("  => {ratio:.1}x for ten times the moves (target {TARGET}x, {outcome})");
    }
}
