//! No-guess boards are what they claim, evenly mined, and the same for a seed in every release.

mod common;

use common::{generate, key, opened, unlaid};
use isomines_solver::{Chance, Verdict, hint, odds};
use rules::{Board, Game, Level, Mode, Move, Random, Shape, Status, TileKey, scatter};

fn follow_hints(mut game: Game) {
    while game.status() != Status::Won {
        let hint = hint(&game.position()).unwrap().unwrap();
        let action = match hint.verdict {
            Verdict::Safe if !hint.wrong_flag => Move::Open(hint.tile),
            Verdict::Safe | Verdict::Mine => Move::Flag(hint.tile),
            Verdict::Guess => panic!("a guess in {:#?}", game.position().rows()),
        };
        game.play(action, 0).unwrap();
    }
}

#[test]
fn following_hints_wins_from_any_first_click() {
    let random = &mut Random::from_seed(1);
    let ring = Shape::new(15, 15, &|tile| tile.steps_to(key(7, 7)) > 2).unwrap();
    let custom = [unlaid(9, 9, 28), unlaid(16, 16, 89), unlaid(30, 16, 170), unlaid(40, 3, 20)];
    let boards = Level::ALL.map(Level::board).into_iter().chain(custom);
    for board in boards.chain([Board::unlaid(ring, 50).unwrap(), unlaid(4, 3, 3)]) {
        let tiles: Vec<TileKey> = board.shape().keys().collect();
        for seed in 0..12 {
            let first = if seed == 0 { tiles[0] } else { tiles[random.below(tiles.len())] };
            let game = opened(&board, first, Mode::NoGuess, seed);
            assert!(game.record().board.mines().iter().all(|mine| mine.steps_to(first) > 1));
            follow_hints(game);
        }
    }
}

#[test]
fn the_largest_board_needs_no_guess() {
    let mut game = opened(&unlaid(255, 255, 14_305), key(0, 254), Mode::NoGuess, 1);
    while game.status() != Status::Won {
        let (left, odds) = (game.safe_left(), odds(&game.position()).unwrap());
        for (tile, _) in odds.tiles().filter(|&(_, chance)| chance == Chance::Safe) {
            // An earlier cascade may have opened it.
            let _ = game.play(Move::Open(tile), 0);
        }
        assert!(game.safe_left() < left);
    }
}

#[test]
fn a_level_is_never_won_by_its_first_click() {
    let board = Level::Beginner.board();
    for seed in 0..20_000 {
        assert_eq!(opened(&board, key(4, 4), Mode::NoGuess, seed).status(), Status::Playing);
    }
}

#[test]
fn classic_is_the_plain_scatter() {
    let (board, first) = (Level::Expert.board(), key(3, 3));
    let expected = scatter(board.shape(), 99, first, &mut Random::from_seed(5));
    assert_eq!(generate(&board, first, Mode::Classic, 5), Some(expected));
}

#[test]
fn it_gives_up_where_no_board_is_fair() {
    // The far island never shows a number, and can hold neither all the mines nor none.
    let islands = Shape::new(9, 3, &|tile| tile.x != 3).unwrap();
    assert_eq!(generate(&Board::unlaid(islands, 5).unwrap(), key(1, 1), Mode::NoGuess, 1), None);
    assert_eq!(generate(&unlaid(9, 9, 10), key(9, 9), Mode::NoGuess, 1), None);
}
