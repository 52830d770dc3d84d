//! The cuts that break such code, one by one.

use territory_rules::{Direction, Land, Path, Phase, Player, Point, Polygon, Way};

use crate::support::{assert_simple, points, polygon};

const SQUARE: [(i32, i32); 4] = [(0, 0), (10, 0), (10, 10), (0, 10)];
const ELBOW: [(i32, i32); 6] = [(0, 0), (5, 0), (5, 5), (10, 5), (10, 10), (0, 10)];

fn sorted(polygon: &Polygon) -> Vec<(i32, i32)> {
    let mut corners: Vec<_> = polygon.corners().iter().map(|point| (point.x, point.y)).collect();
    corners.sort_unstable();
    corners
}

/// The claimed area and the corners that are left. They are the same whichever way the path is
/// drawn, and wherever the list of corners wraps.
fn cut(corners: &[(i32, i32)], path: &[(i32, i32)], boss: (i32, i32)) -> (u32, usize) {
    let mut results = Vec::new();
    for first in 0..corners.len() {
        for path in [points(path), points(path).into_iter().rev().collect()] {
            let mut land = Land::new(polygon(&[&corners[first..], &corners[..first]].concat()));
            land.capture(&path, Point::new(boss.0, boss.1)).unwrap();
            assert_simple(land.boundary());
            results.push((land.claimed(), sorted(land.boundary())));
        }
    }
    results.dedup();
    assert_eq!(results.len(), 1, "{results:?}");
    (results[0].0, results[0].1.len())
}

fn walk(player: &mut Player, boundary: &Polygon, keys: &str) -> Option<Path> {
    let direction = |key| Direction::ALL["URDL".find(key).unwrap()];
    keys.chars().fold(None, |_, key| player.step(boundary, direction(key)))
}

#[test]
fn both_ends_on_one_edge() {
    let notch = [(2, 0), (2, 3), (6, 3), (6, 0)];
    assert_eq!(cut(&SQUARE, &notch, (8, 8)), (12, 8));
    assert_eq!(cut(&SQUARE, &notch, (3, 1)), (88, 4));
}

#[test]
fn ends_on_neighbouring_edges_and_across_the_wrap() {
    assert_eq!(cut(&SQUARE, &[(0, 3), (4, 3), (4, 0)], (8, 8)), (12, 6));
    assert_eq!(cut(&SQUARE, &[(0, 3), (4, 3), (4, 0)], (0, 0)), (88, 4));
}

#[test]
fn an_end_on_a_concave_corner_leaves_no_straight_corner() {
    assert_eq!(cut(&ELBOW, &[(5, 5), (5, 10)], (1, 1)), (25, 4));
    assert_eq!(cut(&ELBOW, &[(5, 5), (0, 5)], (9, 9)), (25, 4));
    assert_eq!(cut(&ELBOW, &[(5, 5), (3, 5), (3, 0)], (9, 9)), (10, 6));
}

#[test]
fn both_ends_on_corners() {
    let steps = [(0, 0), (4, 0), (4, 4), (9, 4), (9, 8), (4, 8), (4, 12), (0, 12)];
    assert_eq!(cut(&steps, &[(4, 4), (4, 8)], (0, 0)), (20, 4));
}

#[test]
fn a_cut_one_unit_from_the_boundary() {
    assert_eq!(cut(&SQUARE, &[(1, 0), (1, 10)], (1, 5)), (10, 4));
    assert_eq!(cut(&SQUARE, &[(1, 0), (1, 10)], (0, 5)), (90, 4));
}

#[test]
fn in_a_corridor_one_step_inward_is_a_whole_cut() {
    let corridor = polygon(&[(0, 0), (10, 0), (10, 1), (0, 1)]);
    let mut player = Player::new(Point::new(4, 0));
    let path = walk(&mut player, &corridor, "D").unwrap();
    assert_eq!(path.corners(), points(&[(4, 0), (4, 1)]));
    assert_eq!(player.phase(), Phase::OnPath);
    assert_eq!(cut(&[(0, 0), (10, 0), (10, 1), (0, 1)], &[(4, 0), (4, 1)], (7, 0)), (4, 4));
}

#[test]
fn a_step_across_a_thin_wall_of_claimed_land_is_blocked() {
    let slit = polygon(&[(0, 0), (4, 0), (4, 6), (5, 6), (5, 0), (9, 0), (9, 9), (0, 9)]);
    assert_eq!(Player::new(Point::new(4, 3)).way(&slit, Direction::Right), Way::Blocked);
}

#[test]
fn a_path_cannot_run_into_itself_or_its_start() {
    let square = polygon(&SQUARE);
    let mut player = Player::new(Point::new(5, 0));
    assert_eq!(walk(&mut player, &square, "DDDRRULLLL"), None);
    assert_eq!(player.path().corners(), points(&[(5, 0), (5, 3), (7, 3), (7, 2), (6, 2)]));

    let elbow = polygon(&ELBOW);
    let mut player = Player::new(Point::new(5, 5));
    assert_eq!(walk(&mut player, &elbow, "LDRU"), None);
    assert_eq!((player.at(), player.phase()), (Point::new(5, 6), Phase::Pushing));
}

#[test]
fn doubling_back_takes_the_path_back_and_claims_nothing() {
    let square = polygon(&SQUARE);
    let mut player = Player::new(Point::new(5, 0));
    walk(&mut player, &square, "DDRRLL");
    assert_eq!(player.path().corners(), points(&[(5, 0), (5, 2)]));
    assert_eq!(walk(&mut player, &square, "UU"), None);
    assert_eq!((player.phase(), player.path().corners()), (Phase::OnPath, &[][..]));
}

#[test]
fn repeated_and_straight_corners_are_dropped_even_at_the_wrap() {
    let untidy = [(5, 0), (10, 0), (10, 0), (10, 4), (10, 10), (0, 10), (0, 0), (2, 0), (5, 0)];
    assert_eq!(sorted(&polygon(&untidy)), sorted(&polygon(&SQUARE)));
}

#[test]
fn a_ray_that_is_level_with_corners_counts_each_once() {
    let arch = polygon(&[(0, 0), (4, 0), (4, 4), (3, 4), (3, 1), (1, 1), (1, 4), (0, 4)]);
    let row =
        |y| (-1..5).map(|x| if arch.contains(Point::new(x, y)) { '#' } else { '.' }).collect();
    let rows: Vec<String> = (0..5).map(row).collect();
    assert_eq!(rows, [".####.", ".#..#.", ".#..#.", ".#..#.", "......"]);
}

#[test]
fn a_path_that_does_not_end_on_the_boundary_changes_nothing() {
    let mut land = Land::new(polygon(&SQUARE));
    for path in [&[(5, 0), (5, 5)][..], &[(5, 0)], &[]] {
        assert_eq!(land.capture(&points(path), Point::new(1, 1)), None);
    }
    assert_eq!(land, Land::new(polygon(&SQUARE)));
}
