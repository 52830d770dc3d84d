use fastrand::Rng;
use territory_rules::{Arena, Direction, Input, Point, Polygon, Record, Setup};

pub fn points(pairs: &[(i32, i32)]) -> Vec<Point> {
    pairs.iter().map(|&(x, y)| Point::new(x, y)).collect()
}

pub fn polygon(corners: &[(i32, i32)]) -> Polygon {
    Polygon::new(points(corners))
}

pub fn any_direction(random: &mut Rng) -> Direction {
    Direction::ALL[random.usize(..4)]
}

/// Rows with a few random tiles of water. Those that are no arena are drawn again.
pub fn any_arena(random: &mut Rng) -> Arena {
    loop {
        if let Ok(arena) = Arena::read(&any_rows(random).join("\n")) {
            return arena;
        }
    }
}

pub fn any_rows(random: &mut Rng) -> Vec<String> {
    let (width, height) = (random.usize(3..7), random.usize(3..7));
    let mut sign = || if random.u8(..5) == 0 { '.' } else { '#' };
    (0..height).map(|_| (0..width).map(|_| sign()).collect()).collect()
}

pub fn any_setup(random: &mut Rng) -> Setup {
    let (number, seed) = (random.u8(1..=10), random.u32(..));
    match random.u8(..4) {
        0 => Setup::daily(seed % 100_000),
        1 => Setup::on_arena(any_arena(random), number, seed),
        _ => Setup::of_stage(number, seed),
    }
}

/// Someone who presses keys at random.
pub fn any_record(random: &mut Rng, presses: usize) -> Record {
    let mut record = Record::new(any_setup(random));
    record.is_stepped = random.bool();
    for _ in 0..presses {
        let input = match random.u8(..12) {
            0 => Input::Wait,
            1 => Input::Cancel,
            _ => Input::Go(any_direction(random)),
        };
        (0..random.u8(1..60)).for_each(|_| record.push(input));
    }
    record
}

/// Every edge is level or upright, every corner turns, and the outline passes no point twice.
pub fn assert_simple(polygon: &Polygon) {
    let edges: Vec<_> = polygon.edges().collect();
    let mut passed = Vec::new();
    for (index, &(from, to)) in edges.iter().enumerate() {
        let (_, after) = edges[(index + 1) % edges.len()];
        assert!((from.x == to.x) != (from.y == to.y), "{polygon:?}");
        assert!((from.x == to.x) != (to.x == after.x), "{polygon:?}");
        passed.extend((0..from.steps_to(to)).map(|units| from.moved(from.direction_to(to), units)));
    }
    let count = passed.len();
    passed.sort_by_key(|point| (point.x, point.y));
    passed.dedup();
    assert_eq!(passed.len(), count, "{polygon:?}");
}
