//! Exact odds on played expert positions, beside ms_toollib's two methods.

use rules::{Cell, Position, TileKey};

use crate::play::{EXPERT, play};
use crate::timing::{Times, best_of_three, print_ratio};

const GAMES: u64 = 40;
const TARGET: f64 = 5.0;

/// ms_toollib's number for a closed tile.
const CLOSED: i32 = 10;

type Rows = Vec<Vec<i32>>;

fn rows(position: &Position) -> Rows {
    let cell = |x, y| match position.cell(TileKey::new(x, y)) {
        Some(Cell::Open(number)) => number.into(),
        _ => CLOSED,
    };
    (0..position.shape.height())
        .map(|y| (0..position.shape.width()).map(|x| cell(x, y)).collect())
        .collect()
}

/// Both methods expect `mark_board` to have applied the cheap rules first.
fn toollib<T>(positions: &[Position], method: fn(&Rows, f64) -> T) -> Times {
    let time = |position: &Position| {
        let rows = rows(position);
        best_of_three(|| {
            let mut rows = rows.clone();
            ms_toollib::mark_board(&mut rows, false).unwrap();
            method(&rows, position.mine_count as f64)
        })
    };
    positions.iter().map(time).collect()
}

pub fn positions() -> Vec<Position> {
    let mut positions = Vec::new();
    (0..GAMES).for_each(|seed| _ = play(EXPERT, seed, |position| positions.push(position)));
    positions
}

pub fn ours(positions: &[Position]) -> Times {
    positions.iter().map(|at| best_of_three(|| solver::odds(at))).collect()
}

pub fn report() {
    let positions = positions();
    assert!(positions.iter().all(|position| solver::odds(position).unwrap().exact));
    println!(
        "\nExact odds on {} positions of {GAMES} expert games: median / worst in ms",
        positions.len()
    );

    let csp = toollib(&positions, ms_toollib::cal_probability_csp);
    let enumerated = toollib(&positions, ms_toollib::cal_probability_enum);
    let ours = ours(&positions);
    let hints: Times = positions.iter().map(|at| best_of_three(|| solver::hint(at))).collect();
    for (name, times) in [
        ("ms_toollib cal_probability_csp", &csp),
        ("ms_toollib cal_probability_enum", &enumerated),
        ("Isomines", &ours),
        ("Isomines, odds and a hint", &hints),
    ] {
        println!("  {name:36} {:9.4} / {:.3}", times.median(), times.worst());
    }
    print_ratio("at the median", csp.median().min(enumerated.median()) / ours.median(), TARGET);
    print_ratio("at the worst", csp.worst().min(enumerated.worst()) / ours.worst(), TARGET);
}
