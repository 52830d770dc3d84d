//! No-guess boards are what they claim, evenly mined, and the same for a seed in every release.

mod common;

use common::{generate, key, opened, unlaid};
use isomines_solver::{Chance, Verdict, daily_seed, hint, odds};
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
    // About one seed in 50,000 first drafts such a board. These do.
    for seed in [31_095, 101_582, 184_020] {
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

#[test]
fn dense_and_long_boards_are_found_dependably() {
    for board in [unlaid(9, 9, 28), unlaid(30, 16, 168), unlaid(255, 9, 504), unlaid(9, 255, 504)] {
        for seed in 0..40 {
            assert!(generate(&board, key(0, 0), Mode::NoGuess, seed).is_some());
        }
    }
}

#[test]
fn away_from_the_start_no_region_is_a_tenth_off_the_rest() {
    for (width, height, mines, boards) in
        [(9, 9, 28, 6000), (30, 16, 99, 2000), (30, 16, 170, 1500)]
    {
        let board = unlaid(width.into(), height.into(), mines);
        let first = board.shape().centre();
        let mut counts = board.shape().components(|_| 0.0);
        for mine in
            (0..boards).flat_map(|seed| generate(&board, first, Mode::NoGuess, seed).unwrap())
        {
            counts[board.shape().entity(mine).unwrap()] += 1.0;
        }
        let density = |is_in: &dyn Fn(TileKey) -> bool| {
            let tiles = board.shape().keys().zip(counts.values());
            let counted: Vec<f64> = tiles
                .filter(|&(at, _)| at.steps_to(first) > 1 && is_in(at))
                .map(|tile| *tile.1)
                .collect();
            counted.iter().sum::<f64>() / counted.len() as f64
        };
        let check = |is_in: &dyn Fn(TileKey) -> bool| {
            let ratio = density(is_in) / density(&|tile| !is_in(tile));
            assert!((ratio - 1.0).abs() < 0.1, "{width}x{height}/{mines}: {ratio}");
        };
        check(&|TileKey { x, y }| x == 0 || y == 0 || x == width - 1 || y == height - 1);
        check(&|tile| tile.x < 3 || tile.x >= width - 3);
        for centre in board.shape().keys().filter(|&centre| centre.steps_to(first) > 2) {
            check(&|tile| tile.steps_to(centre) <= 2);
        }
    }
}

fn fingerprint(mines: &[TileKey]) -> u32 {
    let mix = |hash: u32, mine: &TileKey| {
        hash.wrapping_mul(31) ^ u32::from_le_bytes([mine.x, mine.y, 0, 0])
    };
    mines.iter().fold(0, mix)
}

/// Links and daily boards depend on these. A change that moves them breaks that promise.
#[test]
fn seeds_give_the_same_boards_in_every_release() {
    let ring = Shape::new(15, 15, &|tile| tile.steps_to(key(7, 7)) > 2).unwrap();
    let others = [unlaid(30, 16, 170), unlaid(100, 100, 2200), Board::unlaid(ring, 60).unwrap()];
    let boards = Level::ALL.map(Level::board).into_iter().chain(others);
    let found = boards.map(|board| {
        let seeds = (0..20).chain([u64::MAX]);
        let mines =
            seeds.flat_map(|seed| generate(&board, key(3, 2), Mode::NoGuess, seed).unwrap());
        fingerprint(&mines.collect::<Vec<_>>())
    });
    let pinned =
        [577961721, 4170777517, 3391606000, 1395030576, 1437114315, 3207809217, 3966842446];
    assert_eq!(found.collect::<Vec<_>>(), pinned);
    let daily = [
        (60129562144, key(2, 2)),
        (42949692960, key(4, 3)),
        (171798711840, key(10, 11)),
        (425201782304, key(7, 6)),
    ];
    assert_eq!(Level::ALL.map(|level| daily_seed(20_000, level)), daily);
}

#[test]
fn every_daily_board_exists_and_differs() {
    let mut seen = std::collections::HashSet::new();
    for level in Level::ALL {
        for (seed, start) in (20_000..20_400).map(|day| daily_seed(day, level)) {
            assert!(seen.insert(generate(&level.board(), start, Mode::NoGuess, seed).unwrap()));
        }
    }
}
