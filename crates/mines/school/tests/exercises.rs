//! The solver checks every lesson, and a sample of the endless puzzles.

use isomines_school::{Exercise, Topic, lesson, puzzle_at, puzzle_on};
use rules::{Cell, Position, Random, TileKey};

/// Tries every layout of the tiles that touch a number, with no help from the solver.
fn certain_tiles(position: &Position) -> Vec<TileKey> {
    let closed: Vec<TileKey> =
        position.tiles().filter(|(_, cell)| !cell.is_open()).map(|(tile, _)| tile).collect();
    let (touched, free): (Vec<_>, Vec<_>) =
        closed.iter().partition(|&&tile| position.around(tile).any(|(_, cell)| cell.is_open()));
    let mut seen = vec![[false; 2]; touched.len() + 1];
    lay(position, &touched, free.len(), &mut Vec::new(), &mut seen);
    let index = |tile| touched.iter().position(|&other| other == tile).unwrap_or(touched.len());
    closed.into_iter().filter(|&tile| seen[index(tile)] != [true; 2]).collect()
}

/// The last entry of `seen` is for the `free` tiles, which touch no number.
fn lay(
    position: &Position,
    tiles: &[TileKey],
    free: usize,
    laid: &mut Vec<bool>,
    seen: &mut [[bool; 2]],
) {
    let may_fit = |(clue, cell): (TileKey, Cell)| {
        let Cell::Open(number) = cell else { return true };
        let near =
            |range: std::ops::Range<usize>| range.filter(|&at| tiles[at].steps_to(clue) == 1);
        let mines = near(0..laid.len()).filter(|&at| laid[at]).count();
        (mines..=mines + near(laid.len()..tiles.len()).count()).contains(&number.into())
    };
    if !position.tiles().all(may_fit) {
        return;
    }
    if laid.len() < tiles.len() {
        for is_mine in [false, true] {
            laid.push(is_mine);
            lay(position, tiles, free, laid, seen);
            laid.pop();
        }
        return;
    }
    let left = position.mine_count.checked_sub(laid.iter().filter(|&&is_mine| is_mine).count());
    if let Some(left) = left.filter(|&left| left <= free) {
        laid.iter().zip(&mut *seen).for_each(|(&is_mine, seen)| seen[usize::from(is_mine)] = true);
        seen[tiles.len()][0] |= left < free;
        seen[tiles.len()][1] |= left > 0;
    }
}

fn check(exercise: &Exercise) {
    let text = exercise.text();
    let mut expected = exercise.answers.clone();
    expected
        .extend(exercise.position.tiles().filter(|(_, cell)| cell.is_flag()).map(|(tile, _)| tile));
    expected.sort_by_key(|tile| (tile.y, tile.x));
    assert_eq!(certain_tiles(&exercise.position), expected, "{text}");
    assert_eq!(
        Exercise::read(&text).map(|read| read.position).as_ref(),
        Some(&exercise.position),
        "{text}"
    );
}

#[test]
fn every_exercise_takes_its_lessons_reasoning_and_nothing_harder() {
    for topic in Topic::ALL {
        assert!(lesson(topic).len() >= 3);
        for text in lesson(topic) {
            let exercise = Exercise::read(text).unwrap_or_else(|| panic!("{text}"));
            assert_eq!(exercise.topic, topic, "{text}");
            assert!(exercise.answers.len() <= 8, "{text}");
            check(&exercise);
        }
    }
}

#[test]
fn a_best_guess_is_clearly_the_best_and_not_most_of_the_board() {
    for text in lesson(Topic::Guessing) {
        let odds = solver::odds(&Exercise::read(text).unwrap().position).unwrap();
        let mut risks: Vec<u8> =
            odds.tiles().map(|(_, chance)| solver::percent(chance.risk())).collect();
        risks.sort_unstable();
        let best = risks.iter().filter(|&&risk| risk == risks[0]).count();
        assert!(risks[best] - risks[0] >= 10 && best < risks.len() - 2, "{text}: {risks:?}");
    }
}

#[test]
fn puzzles_have_their_topic_and_exactly_their_answers() {
    let random = &mut Random::from_seed(1);
    for &topic in Topic::provable() {
        let puzzles: Vec<_> = (0..25).map(|_| puzzle_on(topic, random)).collect();
        for (turn, puzzle) in puzzles.iter().enumerate() {
            assert_eq!(puzzle.topic, topic);
            assert!((1..=7).contains(&puzzle.answers.len()));
            check(puzzle);
            check(&puzzle.turned(turn as u32 % 8));
        }
        let texts: std::collections::HashSet<_> = puzzles.iter().map(Exercise::text).collect();
        assert!(texts.len() >= 23, "{topic:?} repeats itself");
    }
}

#[test]
fn puzzles_keep_near_the_players_rating() {
    let random = &mut Random::from_seed(2);
    for rating in (600..=1500).step_by(150) {
        let mean = (0..40).map(|_| puzzle_at(rating, random).rating).sum::<i32>() / 40;
        assert!((mean - rating).abs() < 150, "{mean} for {rating}");
    }
}
