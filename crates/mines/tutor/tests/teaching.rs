//! Patterns get their names, and every step of a walk is true.

use isomines_tutor::{Inference, Pattern, Step, pattern, walk};
use rules::{Cell, Game, Level, Logic, Mode, Move, Position, Shape, Status, TileKey};
use solver::{Generator, Hint, Progress, Reason, Verdict, explain, hint};

fn position(mines: usize, rows: &[&str]) -> Position {
    let shape = Shape::rectangle(rows[0].len(), rows.len()).unwrap();
    Position::new(shape.clone(), mines, |entity| {
        let tile = shape.key(entity);
        match rows[usize::from(tile.y)].as_bytes()[usize::from(tile.x)] {
            b'.' => Cell::Closed,
            b'F' => Cell::Flag,
            digit => Cell::Open(digit - b'0'),
        }
    })
}

fn transposed(position: &Position) -> Position {
    let (width, height) = (position.shape.width().into(), position.shape.height().into());
    let shape = Shape::rectangle(height, width).unwrap();
    Position::new(shape.clone(), position.mine_count, |entity| {
        let tile = shape.key(entity);
        position.cell(TileKey::new(tile.y, tile.x)).unwrap()
    })
}

#[test]
fn patterns_are_named_along_rows_and_columns() {
    use Pattern::*;
    let cases: [(usize, &[&str], (u8, u8), _); 8] = [
        (1, &["..1", "..1", "111"], (1, 1), Some((Corner, false))),
        (4, &["...", "...", "3.."], (1, 1), None),
        (3, &[".....", ".....", "11111"], (2, 1), Some((OneOne, false))),
        (5, &[".....", ".....", "..221", "..100", "..100"], (2, 1), Some((OneTwo, false))),
        (4, &[".....", ".....", "11211"], (3, 1), Some((OneTwoOne, false))),
        (5, &["........", "........", "11122111"], (4, 1), Some((OneTwoTwoOne, false))),
        (3, &[".....", ".....", "..1..", "11111"], (2, 1), Some((Hole, false))),
        (4, &[".....", ".....", "22111", "F1000", "11000"], (2, 1), Some((OneOne, true))),
    ];
    for (mines, rows, (x, y), expected) in cases {
        let along_rows = position(mines, rows);
        let along_columns = transposed(&along_rows);
        for (position, tile) in [(along_rows, (x, y)), (along_columns, (y, x))] {
            let proof = explain(&position, TileKey::new(tile.0, tile.1)).ok().flatten();
            let proof = proof.unwrap_or_else(|| panic!("no proof in {rows:?}"));
            let named = pattern(&position, &proof).map(|named| (named.pattern, named.reduced));
            assert_eq!(named, expected, "{rows:?}");
        }
    }
}

/// What a step's clue lacks, and its tiles that are neither known nor supposed.
fn reading(
    position: &Position,
    hint: &Hint,
    before: &[(TileKey, bool)],
    clue: TileKey,
) -> (i32, Vec<TileKey>) {
    let Some(Cell::Open(number)) = position.cell(clue) else { panic!("{clue:?} is closed") };
    let closed = position.around(clue).filter(|(_, cell)| !cell.is_open()).map(|(tile, _)| tile);
    let (mines, rest): (Vec<_>, Vec<_>) = closed
        .partition(|&tile| hint.known_mines.contains(&tile) || before.contains(&(tile, true)));
    let undecided = rest.into_iter().filter(|&tile| !before.contains(&(tile, false)));
    (i32::from(number) - mines.len() as i32, undecided.collect())
}

/// Reads a walk as a player would, and fails at any step that does not follow.
fn check(position: &Position, hint: &Hint, steps: &[Step]) {
    assert_eq!(steps[0].supposed, [(hint.tile, hint.verdict == Verdict::Safe)]);
    let mut open_cases = Vec::new();
    let mut is_broken = false;
    for (before, step) in steps.iter().zip(&steps[1..]) {
        let before = &before.supposed;
        let readings: Vec<_> =
            step.clues.iter().map(|&clue| reading(position, hint, before, clue)).collect();
        assert_eq!(is_broken, step.inference == Inference::OtherCase);
        is_broken = step.added == 0;
        match step.inference {
            Inference::Follows { mine, .. } => {
                let (need, tiles) = &readings[0];
                assert_eq!(*need, if mine { tiles.len() as i32 } else { 0 });
                let added = tiles.iter().map(|&tile| (tile, mine));
                assert!(before.iter().copied().chain(added).eq(step.supposed.iter().copied()));
            }
            Inference::FirstCase => open_cases.push(step.supposed.clone()),
            Inference::OtherCase => {
                let mut other = open_cases.pop().unwrap();
                other.last_mut().unwrap().1 = false;
                assert_eq!(step.supposed, other);
            }
            Inference::Breaks { over, .. } => {
                let (need, tiles) = &readings[0];
                assert!(if over { *need < 0 } else { *need > tiles.len() as i32 });
            }
            Inference::OverTotal { mines, left } | Inference::UnderTotal { mines, left } => {
                let placed = hint.known_mines.len() + before.iter().filter(|tile| tile.1).count();
                assert_eq!(left, position.mine_count as i32 - placed as i32);
                let mut rest: Vec<_> = position
                    .tiles()
                    .filter(|(_, cell)| !cell.is_open())
                    .map(|(tile, _)| tile)
                    .collect();
                rest.retain(|tile| {
                    !hint.known_mines.contains(tile) && before.iter().all(|other| other.0 != *tile)
                });
                for tile in readings.iter().flat_map(|(_, tiles)| tiles) {
                    rest.remove(rest.iter().position(|other| other == tile).expect("no overlap"));
                }
                let needed: i32 = readings.iter().map(|(need, _)| need).sum();
                if matches!(step.inference, Inference::OverTotal { .. }) {
                    assert!(mines == needed && mines > left);
                } else {
                    assert!(mines == needed + rest.len() as i32 && mines < left);
                }
            }
            Inference::Suppose { .. } => panic!("a second beginning"),
        }
    }
    assert!(is_broken && open_cases.is_empty());
}

#[test]
fn every_deep_hint_of_a_hard_board_has_a_sound_walk() {
    let (board, first) = (Level::Expert.board(), TileKey::new(15, 8));
    let (mut deep, mut walked) = (0, 0);
    for seed in 0..60 {
        let mut generator = Generator::with_logic(&board, first, Mode::NoGuess, Logic::Hard, seed);
        let mines = loop {
            if let Progress::Done(mines) = generator.advance() {
                break mines;
            }
        };
        let mut game = Game::new(board.clone());
        game.lay_mines(&mines, first).unwrap();
        game.play(Move::Open(first), 0).unwrap();
        while game.status() != Status::Won {
            let position = game.position();
            let hint = hint(&position).unwrap().unwrap();
            let steps = walk(&position, &hint);
            let is_deep =
                matches!(hint.reason, Reason::Set { .. } | Reason::Total { left: 1.., .. });
            deep += usize::from(is_deep);
            if !steps.is_empty() {
                assert!(is_deep);
                check(&position, &hint, &steps);
                walked += 1;
            }
            for &tile in [hint.tile].iter().chain(&hint.also) {
                let action = if hint.verdict == Verdict::Mine { Move::Flag } else { Move::Open };
                let _ = game.play(action(tile), 0);
            }
        }
    }
    assert!(deep >= 180);
    assert_eq!(walked, deep);
}
