//! How the cost of a cut grows with the boundary.

use std::hint::black_box;
use std::time::Instant;

use territory_rules::{Direction, Land, Player, Point, Polygon};

const DEPTH: i32 = 20;
const ROUNDS: usize = 15;

/// A strip whose far side has teeth, four corners to each.
fn comb(corners: i32) -> Polygon {
    let teeth = corners / 4;
    let mut points = Vec::new();
    for x in (0..teeth).map(|tooth| tooth * 4) {
        points.extend([(x, 0), (x + 2, 0), (x + 2, 2), (x + 4, 2)]);
    }
    points.extend([(teeth * 4, DEPTH), (0, DEPTH)]);
    Polygon::new(points.into_iter().map(|(x, y)| Point::new(x, y)).collect())
}

/// Every step across the middle of the comb, and the capture.
fn microseconds(corners: i32) -> f64 {
    let whole = Land::new(comb(corners));
    let repeats = 200_000 / corners;
    let start = Instant::now();
    for _ in 0..repeats {
        let mut land = black_box(&whole).clone();
        let mut player = Player::new(Point::new(corners / 2 + 1, DEPTH));
        let path = (0..DEPTH).find_map(|_| player.step(land.boundary(), Direction::Up));
        let taken = land.capture(path.expect("it reaches the teeth").corners(), Point::new(0, 5));
        black_box(taken.expect("its ends are on the boundary"));
    }
    start.elapsed().as_secs_f64() * 1e6 / f64::from(repeats)
}

pub fn measure() {
    let sizes = [48, 480, 4800];
    let mut best = [f64::MAX; 3];
    for _ in 0..ROUNDS {
        for (best, corners) in best.iter_mut().zip(sizes) {
            *best = best.min(microseconds(corners));
        }
    }
    println!("\nA cut, natively. Target: at most about 10× for ten times the corners.");
    for index in 1..sizes.len() {
        let (few, many) = (best[index - 1], best[index]);
        let (from, to) = (sizes[index - 1], sizes[index]);
        println!("{to:5} corners {many:7.1} µs, beside {from:4} {few:6.1} µs  {:5.1}×", many / few);
    }
}
