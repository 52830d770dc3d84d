//! The opponent. `./build.sh bench chess-levels` measures the steps between the levels.

use std::collections::HashSet;

use chess_engine::{LEVELS, Task};
use chess_rules::{Color, Game, Position, Status};

use crate::support::{ask, game, legal, play, play_out};

#[test]
fn every_level_varies_its_opening_by_the_seed_alone() {
    let start = Game::new(Position::standard());
    for level in 1..=LEVELS {
        let first_move =
            |seed| ask(&start, Task::Play { level, seed, millis_left: Some(500) }).chosen;
        assert_eq!(first_move(1), first_move(1));
        assert!((0..12).map(first_move).collect::<HashSet<_>>().len() > 1, "level {level}");
    }
}

#[test]
fn a_higher_level_wins_with_either_colour() {
    for (seed, levels, loser) in [(0, [5, 1], Color::Black), (1, [1, 5], Color::White)] {
        let game = play_out(Game::new(Position::chess960(seed as u16)), levels, seed, 300);
        assert_eq!((game.status(), game.position().turn()), (Status::Checkmate, loser));
    }
}

#[test]
fn the_lowest_level_mates_a_bare_king() {
    for pieces in ["Q3K3", "R3K3"] {
        let start = game(&format!("8/8/8/3k4/8/8/8/{pieces} w - - 0 1"), "");
        assert_eq!(play_out(start, [1, 5], 0, 100).status(), Status::Checkmate, "{pieces}");
    }
}

#[test]
fn the_lowest_level_misses_far_defenders_more_than_near_ones() {
    let grabs = |fen, level| {
        let game = game(fen, "");
        (0..100)
            .filter(|&seed| ask(&game, play(level, seed)).chosen == legal(&game, "d1d2"))
            .count()
    };
    let near = "6k1/5ppp/8/8/8/2p5/3n1PPP/3Q2K1 w - - 0 20";
    let far = "3r2k1/5ppp/8/8/8/8/3n1PPP/3Q2K1 w - - 0 20";
    assert!(grabs(far, 1) > 2 * grabs(near, 1));
    assert_eq!(grabs(far, 5), 0);
}

#[test]
fn with_no_time_left_the_top_level_sees_less() {
    let game = game("r5k1/5Npp/8/8/8/1Q6/6PP/6K1 w - - 0 20", "");
    let score = |millis_left| ask(&game, Task::Play { level: LEVELS, seed: 0, millis_left }).score;
    assert_eq!(score(Some(60_000)), chess_engine::MATE - 5);
    assert!(score(Some(0)) < 2000);
}
