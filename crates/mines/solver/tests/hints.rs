//! Each hint's clues alone prove it, none is needless, and its reason tells the truth.

mod common;

use common::{Layouts, closed_tiles, key, open_tiles, position, small_position, strewn};
use isomines_solver::{Hint, Impossible, Reason, Verdict, explain, hint};
use rules::{Cell, Position, Random, Shape, TileKey};

fn check_proof(position: &Position, hint: &Hint) {
    let context = format!("{} {:?} {hint:?}", position.mine_count, position.rows());
    let (all, risk) = (Layouts::of(position), f64::from(hint.verdict == Verdict::Mine));
    let given =
        |clues: &[TileKey], total| Layouts::given(position, clues, &hint.known_mines, total);
    let layouts = given(&hint.clues, hint.uses_total);
    for &tile in hint.also.iter().chain([&hint.tile]) {
        assert_eq!(layouts.risk(&[tile]), risk, "{context}");
        assert!(!hint.known_mines.contains(&tile), "{context}");
    }
    for &mine in &hint.known_mines {
        assert!(position.cell(mine) == Some(Cell::Flag) && all.risk(&[mine]) == 1.0, "{context}");
    }
    for needless in 0..hint.clues.len() {
        let fewer = [&hint.clues[..needless], &hint.clues[needless + 1..]].concat();
        assert_ne!(given(&fewer, hint.uses_total).risk(&[hint.tile]), risk, "{context}");
    }
    if hint.uses_total {
        assert_ne!(given(&open_tiles(position), false).risk(&[hint.tile]), risk, "{context}");
    }
    assert_eq!(hint.wrong_flag, risk == 0.0 && position.cell(hint.tile) == Some(Cell::Flag));

    let region = all.bits(|tile| hint.region.contains(&tile));
    let in_region = |clues: &[TileKey]| {
        let counts = given(clues, false).fitting.into_iter().map(|l| (l & region).count_ones());
        (counts.clone().min().unwrap() as usize, counts.max().unwrap() as usize)
    };
    let shows = |clue: usize, number| position.cell(hint.clues[clue]) == Some(Cell::Open(number));
    let needs = |clue: usize, number: u8| {
        let known = hint.known_mines.iter().filter(|mine| mine.steps_to(hint.clues[clue]) == 1);
        number - known.count() as u8
    };
    let is_true = match hint.reason {
        Reason::Satisfied { number } => shows(0, number) && needs(0, number) == 0,
        Reason::Crowded { number } => {
            shows(0, number) && usize::from(needs(0, number)) == hint.region.len()
        }
        Reason::PairSafe { first, second, shared, elsewhere } => {
            let outside = position.around(hint.clues[0]).filter(|(tile, cell)| {
                !cell.is_open() && !hint.region.contains(tile) && !hint.known_mines.contains(tile)
            });
            outside.count() == elsewhere.into()
                && (shows(0, first) && shows(1, second) && needs(1, second) == shared)
                && in_region(&hint.clues[..1]).0 == shared.into()
        }
        Reason::PairMine { first, second, shared, needs: left } => {
            (shows(0, first) && shows(1, second) && needs(1, second) == left)
                && in_region(&hint.clues[..1]).1 == shared.into()
        }
        Reason::Set { count, ways } => {
            let mut distinct: Vec<u32> = layouts.fitting.iter().map(|l| l & region).collect();
            distinct.sort_unstable();
            distinct.dedup();
            count == hint.clues.len() && count > 2 && ways == Some(distinct.len() as u32)
        }
        Reason::Total { left, fewest, most } => {
            left + hint.known_mines.len() == position.mine_count
                && in_region(&hint.clues) == (fewest, most)
        }
        Reason::Guess { .. } => false,
    };
    assert!(is_true, "{context}");
}

#[test]
fn every_hint_is_proved_by_its_own_clues_or_is_the_safest_guess() {
    let random = &mut Random::from_seed(1);
    let mut kinds = std::collections::HashSet::new();
    for _ in 0..4000 {
        let position = small_position(random);
        let all = Layouts::of(&position);
        let risks = closed_tiles(&position).into_iter().map(|tile| all.risk(&[tile]));
        let least = risks.fold(1.0, f64::min);
        let Some(hint) = hint(&position).unwrap() else {
            assert_eq!(least, 1.0);
            continue;
        };
        kinds.insert(std::mem::discriminant(&hint.reason));
        if let Reason::Guess { risk, exact } = hint.reason {
            assert!(exact && least > 0.0 && (risk - least).abs() < 1e-9);
            assert!((all.risk(&[hint.tile]) - least).abs() < 1e-9);
        } else {
            check_proof(&position, &hint);
        }
    }
    assert_eq!(kinds.len(), 7, "every kind of reason came up");
}

#[test]
fn exactly_the_certain_tiles_are_explained() {
    let random = &mut Random::from_seed(2);
    for _ in 0..800 {
        let position = small_position(random);
        let all = Layouts::of(&position);
        for tile in closed_tiles(&position) {
            let found = explain(&position, tile).unwrap();
            assert_eq!(found.is_some(), [0.0, 1.0].contains(&all.risk(&[tile])));
            if let Some(found) = found {
                assert_eq!(found.tile, tile);
                check_proof(&position, &found);
            }
        }
    }
}

fn hint_for(mines: usize, rows: &[&str]) -> Hint {
    hint(&position(mines, rows)).unwrap().unwrap()
}

#[test]
fn a_mine_is_shown_before_it_is_relied_on() {
    let first = hint_for(2, &["1.1..", "111.."]);
    assert_eq!((first.tile, first.reason), (key(1, 0), Reason::Crowded { number: 1 }));
    let second = hint_for(2, &["1F1..", "111.."]);
    assert_eq!((second.verdict, second.reason), (Verdict::Safe, Reason::Satisfied { number: 1 }));
    assert_eq!(second.known_mines, [key(1, 0)]);
}

#[test]
fn a_mine_that_leads_nowhere_is_passed_over() {
    let found = hint_for(3, &["....-.1", "1121-11"]);
    assert_eq!(found.clues.len(), 2, "{found:?}");
}

#[test]
fn a_wrong_flag_comes_before_simpler_steps() {
    let found = hint_for(2, &["..F.-0.", "11..-.."]);
    assert_eq!((found.tile, found.wrong_flag), (key(2, 0), true));
}

#[test]
fn a_flag_that_cannot_be_proved_is_not_trusted() {
    let found = hint_for(1, &["F.", "11"]);
    assert_eq!((found.tile, found.reason), (key(1, 0), Reason::Guess { risk: 0.5, exact: true }));
}

#[test]
fn an_impossible_position_gets_no_hint() {
    assert_eq!(hint(&position(1, &["2.", ".."])), Err(Impossible));
    assert_eq!(explain(&position(1, &["2.", ".."]), key(1, 1)), Err(Impossible));
}

#[test]
fn hints_stay_true_where_the_odds_are_estimates() {
    let game = strewn(Shape::rectangle(80, 80).unwrap(), 1700, 1700, &mut Random::from_seed(3));
    let found = hint(&game.position()).unwrap().unwrap();
    assert_ne!(found.verdict, Verdict::Guess);
    assert_eq!(found.verdict == Verdict::Mine, game.record().board.is_mine(found.tile));
}
