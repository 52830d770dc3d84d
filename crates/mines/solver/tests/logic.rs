//! A board of a chosen depth needs that depth, and no more.

mod common;

use common::{key, unlaid};
use isomines_solver::{Generator, Progress, Reason, Verdict, hint};
use rules::{Board, Game, Level, Logic, Mode, Move, Random, Shape, Status, TileKey};

fn generate(board: &Board, first: TileKey, logic: Logic, seed: u64) -> Option<Vec<TileKey>> {
    let mut generator = Generator::with_logic(board, first, Mode::NoGuess, logic, seed);
    loop {
        match generator.advance() {
            Progress::Working(_) => {}
            Progress::Done(mines) => return Some(mines),
            Progress::GaveUp => return None,
        }
    }
}

/// Wins by following hints, and counts those that take two numbers and those that take more.
fn pairs_and_deep_steps(board: &Board, first: TileKey, logic: Logic, seed: u64) -> (usize, usize) {
    let mut game = Game::new(board.clone());
    game.lay_mines(&generate(board, first, logic, seed).unwrap(), first).unwrap();
    game.play(Move::Open(first), 0).unwrap();
    let (mut pairs, mut deep_steps) = (0, 0);
    while game.status() != Status::Won {
        let hint = hint(&game.position()).unwrap().unwrap();
        match hint.reason {
            Reason::Satisfied { .. } | Reason::Crowded { .. } | Reason::Total { left: 0, .. } => {}
            Reason::PairSafe { .. } | Reason::PairMine { .. } => pairs += 1,
            Reason::Set { .. } | Reason::Total { .. } => deep_steps += 1,
            Reason::Guess { .. } => panic!("a guess in {:#?}", game.position().rows()),
        }
        for &tile in [hint.tile].iter().chain(&hint.also) {
            let action = if hint.verdict == Verdict::Mine { Move::Flag } else { Move::Open };
            // An earlier cascade may have opened it.
            let _ = game.play(action(tile), 0);
        }
    }
    (pairs, deep_steps)
}

#[test]
fn played_by_hints_each_depth_is_what_it_says() {
    let random = &mut Random::from_seed(1);
    let ring = Shape::new(15, 15, &|tile| tile.steps_to(key(7, 7)) > 2).unwrap();
    let others = [unlaid(9, 9, 22), unlaid(40, 4, 30), Board::unlaid(ring, 40).unwrap()];
    for board in Level::ALL.map(Level::board).into_iter().chain(others) {
        let tiles: Vec<TileKey> = board.shape().keys().collect();
        for seed in 0..40 {
            let first = tiles[random.below(tiles.len())];
            let played = |logic| pairs_and_deep_steps(&board, first, logic, seed);
            assert_eq!(played(Logic::Easy), (0, 0), "easy, seed {seed}");
            let (pairs, deep_steps) = played(Logic::Medium);
            assert!(pairs > 0 && deep_steps == 0, "medium, seed {seed}: {pairs}, {deep_steps}");
            let fewest = if Level::of(&board) == Some(Level::Expert) { 3 } else { 1 };
            assert!(played(Logic::Hard).1 >= fewest, "hard, seed {seed}");
        }
    }
}

#[test]
fn large_and_dense_boards_are_found_at_every_depth() {
    for board in [unlaid(30, 16, 150), unlaid(100, 100, 2000), unlaid(255, 255, 13_000)] {
        for logic in Logic::ALL {
            assert!(generate(&board, key(5, 5), logic, 1).is_some(), "{logic:?}");
        }
    }
}

#[test]
fn it_gives_up_where_no_board_is_that_deep() {
    // A lone mine is always found by one number.
    for logic in [Logic::Medium, Logic::Hard] {
        assert_eq!(generate(&unlaid(20, 1, 1), key(0, 0), logic, 1), None);
    }
}

#[test]
fn a_cramped_or_sparse_board_settles_for_any_one_pocket() {
    for board in [unlaid(5, 5, 4), unlaid(9, 9, 3), unlaid(120, 3, 70), unlaid(30, 16, 170)] {
        for seed in 1..=6 {
            let first = board.shape().centre();
            assert!(pairs_and_deep_steps(&board, first, Logic::Hard, seed).1 > 0);
        }
    }
}

/// Links name boards by these. A change that moves them breaks that promise.
#[test]
fn seeds_give_the_same_boards_at_each_depth_in_every_release() {
    let fingerprint = |logic| {
        let boards = Level::ALL.map(Level::board).into_iter().chain([unlaid(9, 9, 3)]);
        let mines = boards.flat_map(|board| {
            (0..10).flat_map(move |seed| generate(&board, key(3, 2), logic, seed).unwrap())
        });
        mines.fold(0u32, |hash, mine| {
            hash.wrapping_mul(31) ^ u32::from_le_bytes([mine.x, mine.y, 0, 0])
        })
    };
    assert_eq!(
        [Logic::Easy, Logic::Medium, Logic::Hard].map(fingerprint),
        [3109185323, 727881963, 3971981603]
    );
}
