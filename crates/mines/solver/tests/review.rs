//! Verdicts and risks of moves, against brute force and on whole games.

mod common;

use common::{Layouts, closed_tiles, key, open_tiles, opened, small_position, strewn};
use isomines_solver::{Judgement, MoveVerdict, Reviewer, judge};
use rules::{
    Board, Cell, Game, Level, Mode, Move, Random, Record, Shape, Status, TileKey, TimedMove,
};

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

/// Makes up to `tries` moves of every kind: mostly sound, but with wrong flags, losses and undos.
fn play_at_random(game: &mut Game, tries: usize, random: &mut Random) {
    let tiles: Vec<TileKey> = game.record().board.shape().keys().collect();
    for _ in 0..tries {
        let tile = tiles[random.below(tiles.len())];
        let is_mine = game.record().board.is_mine(tile);
        let slips = random.below(8) == 0;
        let actions = if game.status() == Status::Lost || random.below(12) == 0 {
            vec![Move::Undo; 1 + random.below(2)]
        } else if let Some(Cell::Open(number)) = game.cell(tile) {
            chord(game, tile, number, slips)
        } else if is_mine != slips || game.cell(tile) == Some(Cell::Flag) {
            vec![Move::Flag(tile)]
        } else {
            vec![Move::Open(tile)]
        };
        for action in actions {
            // A move that is refused leaves no trace in the record.
            let _ = game.play(action, 0);
        }
    }
}

/// A chord, after the flags that it needs: on the mines or, if it `slips`, on the first tiles.
fn chord(game: &Game, centre: TileKey, number: u8, slips: bool) -> Vec<Move> {
    let mut moves = Vec::new();
    let position = game.position();
    let closed = position.around(centre).filter(|(_, cell)| !cell.is_open());
    for (index, (tile, cell)) in closed.enumerate() {
        let wants_flag =
            if slips { index < number.into() } else { game.record().board.is_mine(tile) };
        if wants_flag != cell.is_flag() {
            moves.push(Move::Flag(tile));
        }
    }
    moves.push(Move::Chord(centre));
    moves
}

/// What a review finds of each move after the first `skipped`, and what `judge` finds afresh.
fn both_ways(record: &Record, skipped: usize) -> Vec<(Judgement, Judgement)> {
    let mut game = Game::replay(record, skipped).unwrap();
    let moves = &record.moves[skipped..];
    let mut review = Reviewer::from_game(game.clone(), moves.to_vec());
    let judge_both = |timed: &TimedMove| {
        let afresh = judge(&game.position(), timed.action);
        game.play(timed.action, timed.millis).unwrap();
        (review.next().unwrap(), afresh)
    };
    moves.iter().map(judge_both).collect()
}

#[test]
fn a_review_matches_judging_each_move_afresh() {
    let random = &mut Random::from_seed(2);
    let mut verdicts = Vec::new();
    for round in 0..3000 {
        // On small boards the total decides much. On larger ones, groups split and join.
        let longest = if round % 50 == 0 { 24 } else { 7 };
        let (width, height) = (2 + random.below(longest), 3 + random.below(longest));
        let hole = key(random.below(9) as u8, random.below(9) as u8);
        let shape = Shape::new(width, height, &|tile| tile != hole).unwrap();
        let tiles = shape.tile_count();
        let mines = 1 + tiles * (5 + random.below(45)) / 100;
        let mut game = strewn(shape, mines, random.below(tiles / 4), random);
        play_at_random(&mut game, 2 * tiles, random);

        // A review that begins in mid-game meets undos of moves that it never saw.
        let skipped = random.below(2) * random.below(1 + game.record().moves.len());
        for (index, (found, afresh)) in both_ways(game.record(), skipped).into_iter().enumerate() {
            let place = format!("round {round}, move {}", skipped + index);
            assert_eq!(
                (found.verdict, found.safe_tile),
                (afresh.verdict, afresh.safe_tile),
                "{place}"
            );
            if afresh.exact {
                assert!(found.exact && (found.risk - afresh.risk).abs() < 1e-12, "{place}");
            }
            verdicts.push(found.verdict);
        }
    }
    for verdict in [MoveVerdict::Proven, MoveVerdict::ForcedGuess, MoveVerdict::NeedlessGuess] {
        assert!(verdicts.iter().filter(|&&found| found == verdict).count() > 1000, "{verdict:?}");
    }
}

#[test]
fn among_hundreds_of_groups_only_the_risk_is_estimated() {
    let random = &mut Random::from_seed(3);
    let mut game = strewn(Shape::rectangle(100, 100).unwrap(), 2000, 1000, random);
    play_at_random(&mut game, 40, random);
    let mut estimates = 0;
    for (found, afresh) in both_ways(game.record(), 0) {
        assert_eq!((found.verdict, found.safe_tile), (afresh.verdict, afresh.safe_tile));
        if afresh.exact && !found.exact {
            assert!((found.risk - afresh.risk).abs() < 0.005, "{found:?} {afresh:?}");
            estimates += 1;
        }
    }
    assert!(estimates > 10);
}

#[test]
fn in_a_tangle_what_a_review_calls_certain_is_so() {
    let random = &mut Random::from_seed(4);
    let mut game = strewn(Shape::rectangle(40, 40).unwrap(), 560, 350, random);
    play_at_random(&mut game, 40, random);
    let record = game.record();
    let mut game = Game::new(record.board.clone());
    let mut estimates = 0;
    for (timed, found) in record.moves.iter().zip(Reviewer::new(record)) {
        game.play(timed.action, 0).unwrap();
        let ruled_out = if game.status() == Status::Lost { 0.0 } else { 1.0 };
        assert_ne!(found.risk, ruled_out);
        assert!(!found.safe_tile.is_some_and(|tile| record.board.is_mine(tile)));
        estimates += usize::from(!found.exact);
    }
    assert!(estimates > 10);
}

#[test]
fn a_review_tells_the_start_and_how_much_is_cleared() {
    let game = opened(&Level::Beginner.board(), key(4, 4), Mode::Classic, 1);
    let found = Reviewer::new(game.record()).next().unwrap();
    assert_eq!(found.verdict, MoveVerdict::Start);
    assert_eq!(found.cleared, (71 - game.safe_left()) as f32 / 71.0);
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
