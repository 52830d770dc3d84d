//! Verdicts and risks of moves, against brute force and on whole games.

mod common;

use common::{Layouts, closed_tiles, key, open_tiles, opened, small_position};
use isomines_solver::{MoveVerdict, Reviewer, judge};
use rules::{Board, Cell, Game, Level, Mode, Move, Random, Shape, TileKey};

#[test]
fn opens_and_chords_are_judged_as_brute_force_would() {
    let random = &mut Random::from_seed(1);
    for _ in 0..1500 {
        let position = small_position(random);
        let all = Layouts::of(&position);
        let has_safe_tile = closed_tiles(&position).iter().any(|&tile| all.risk(&[tile]) == 0.0);
        let is_plain = |tile: &TileKey| position.cell(*tile) == Some(Cell::Closed);
        let opens =
            closed_tiles(&position).into_iter().filter(is_plain).map(|t| (Move::Open(t), vec![t]));
        let chords = open_tiles(&position).into_iter().map(|centre| {
            (
                Move::Chord(centre),
                position.around(centre).map(|near| near.0).filter(is_plain).collect(),
            )
        });
        for (action, tiles) in opens.take(2).chain(chords.take(3)) {
            let (found, risk) = (judge(&position, action), all.risk(&tiles));
            let expected = match risk {
                0.0 => MoveVerdict::Proven,
                _ if has_safe_tile || risk == 1.0 => MoveVerdict::NeedlessGuess,
                _ => MoveVerdict::ForcedGuess,
            };
            assert_eq!(found.verdict, expected, "{action:?} {:?}", position.rows());
            assert!(found.exact && (found.risk - risk).abs() < 1e-12);
            assert_eq!(
                found.safe_tile.map(|t| all.risk(&[t])),
                (risk > 0.0 && has_safe_tile).then_some(0.0)
            );
        }
    }
}

#[test]
fn a_review_matches_judging_each_move_afresh_through_losses_and_undos() {
    let random = &mut Random::from_seed(2);
    for seed in 0..40 {
        let mut game = opened(&Level::Beginner.board(), key(4, 4), Mode::Classic, seed);
        let mut expected = vec![MoveVerdict::Start];
        for _ in 0..200 {
            let (before, tile) =
                (game.position(), key(random.below(9) as u8, random.below(9) as u8));
            let action = [Move::Open(tile), Move::Open(tile), Move::Chord(tile), Move::Undo]
                [random.below(4)];
            let keeps_start = action != Move::Undo || game.final_line().count() > 1;
            if keeps_start && game.play(action, 0).is_ok() {
                expected.push(judge(&before, action).verdict);
            }
        }
        let review: Vec<_> = Reviewer::new(game.record()).collect();
        assert_eq!(review.iter().map(|found| found.verdict).collect::<Vec<_>>(), expected);
        assert_eq!(review.last().unwrap().cleared, (71 - game.safe_left()) as f32 / 71.0);
    }
}

#[test]
fn a_first_click_is_a_guess_unless_it_is_the_start() {
    let board = Board::laid(Shape::rectangle(4, 1).unwrap(), &[key(1, 0)]).unwrap();
    let first_click = |board: Board| {
        let mut game = Game::new(board);
        game.play(Move::Open(key(0, 0)), 0).unwrap();
        let found = Reviewer::new(game.record()).next().unwrap();
        (found.verdict, found.risk, found.safe_tile)
    };
    assert_eq!(first_click(board.clone()), (MoveVerdict::ForcedGuess, 0.25, None));
    let elsewhere = first_click(board.with_start(key(3, 0)).unwrap());
    assert_eq!(elsewhere, (MoveVerdict::NeedlessGuess, 0.25, Some(key(3, 0))));
}

#[test]
fn the_safe_move_that_is_shown_is_not_under_a_flag() {
    let board = Board::laid(Shape::rectangle(3, 3).unwrap(), &[key(0, 1)]).unwrap();
    let mut game = Game::new(board);
    for action in [Move::Open(key(2, 1)), Move::Flag(key(0, 0))] {
        game.play(action, 0).unwrap();
    }
    assert_eq!(judge(&game.position(), Move::Open(key(0, 1))).safe_tile, Some(key(0, 2)));
}
