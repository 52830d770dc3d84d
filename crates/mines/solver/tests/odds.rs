//! Odds against brute force, against closed forms, and past the work limit.

mod common;

use common::{Layouts, closed_tiles, key, open_tiles, position, small_position, strewn};
use isomines_solver::{Chance, Impossible, odds};
use rules::{Cell, Position, Random, Shape};

#[test]
fn odds_and_impossibility_agree_with_brute_force() {
    let random = &mut Random::from_seed(1);
    let mut impossible = 0;
    for _ in 0..5000 {
        let mut position = small_position(random);
        let open = open_tiles(&position);
        match random.below(6) {
            0 => position.mine_count = random.below(12),
            1 if !open.is_empty() => position.set(open[0], Cell::Open(random.below(5) as u8)),
            _ => {}
        }
        let layouts = Layouts::of(&position);
        let Ok(odds) = odds(&position) else {
            assert!(layouts.fitting.is_empty(), "{:?}", position.rows());
            impossible += 1;
            continue;
        };
        assert!(odds.exact && !layouts.fitting.is_empty(), "{:?}", position.rows());
        assert!(open_tiles(&position).iter().all(|&tile| odds.chance(tile).is_none()));
        for tile in closed_tiles(&position) {
            let (chance, expected) = (odds.chance(tile).unwrap(), layouts.risk(&[tile]));
            assert!((chance.risk() - expected).abs() < 1e-12, "{:?}", position.rows());
            assert_eq!(
                (chance == Chance::Safe, chance == Chance::Mine),
                (expected == 0.0, expected == 1.0)
            );
        }
    }
    assert!(impossible > 500, "{impossible}");
}

#[test]
fn a_total_beyond_any_board_is_impossible() {
    assert_eq!(odds(&position(usize::MAX, &["1.", ".."])).err(), Some(Impossible));
}

/// Strips of `.1.1.`: each holds either its middle mine, or both its end mines.
fn strips(count: usize, mines: usize) -> Position {
    let shape = Shape::new(255, 255, &|tile| {
        let strip = usize::from(tile.y / 2) * 42 + usize::from(tile.x / 6);
        tile.y > 100 || tile.y % 2 == 0 && tile.x % 6 < 5 && tile.x < 252 && strip < count
    });
    let shape = shape.unwrap();
    Position::new(shape.clone(), mines, |entity| match shape.key(entity) {
        tile if tile.y <= 100 && tile.x % 2 == 1 => Cell::Open(1),
        _ => Cell::Closed,
    })
}

#[test]
fn weights_far_beyond_a_float_keep_odds_and_certainty_apart() {
    let free = 154 * 255;
    // One spare mine: it is on a free tile, or doubles one of the strips.
    let found = odds(&strips(600, 601)).unwrap();
    assert!(found.exact);
    assert!((found.chance(key(0, 0)).unwrap().risk() * f64::from(free + 600) - 1.0).abs() < 1e-9);
    assert_eq!(odds(&strips(600, 600)).unwrap().chance(key(0, 200)), Some(Chance::Safe));
    // Here the binomials span some 2,000 digits, and no tile is certain.
    let found = odds(&strips(600, 1250)).unwrap();
    assert!(found.exact && found.tiles().all(|(_, chance)| matches!(chance, Chance::Between(_))));
    let sum: f64 = found.tiles().map(|(_, chance)| chance.risk()).sum();
    assert!((sum - 1250.0).abs() < 1e-6, "{sum}");
}

#[test]
fn past_the_work_limit_odds_are_estimates_and_certainty_is_still_true() {
    let game = strewn(Shape::rectangle(100, 100).unwrap(), 2500, 3000, &mut Random::from_seed(2));
    let (found, board) = (odds(&game.position()).unwrap(), &game.record().board);
    assert!(!found.exact);
    // Of the tiles given about 10%, about 10% are mines, and so on.
    let mut bands = [(0.0, 0.0, 0.0); 5];
    for (tile, chance) in found.tiles() {
        match chance {
            Chance::Between(risk) => {
                let (tiles, expected, mines) = &mut bands[(risk * 5.0) as usize];
                (*tiles, *expected) = (*tiles + 1.0, *expected + risk);
                *mines += f64::from(board.is_mine(tile));
            }
            certain => assert_eq!(certain == Chance::Mine, board.is_mine(tile)),
        }
    }
    for (tiles, expected, mines) in bands {
        assert!((expected - mines).abs() / tiles < 0.1, "{bands:?}");
    }
}
