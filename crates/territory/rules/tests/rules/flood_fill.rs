//! Random cuts, against a model that has only cells.

use fastrand::Rng;
use territory_rules::{Arena, Direction, Land, Path, Player, Point, TILE, Way};

use crate::support::{any_arena, any_direction, assert_simple};

const CUTS: usize = 100_000;
/// Larger than any arena here, with a margin.
const SIDE: i32 = 28;

/// Which cells are free.
#[derive(Debug, PartialEq)]
struct Cells(Vec<bool>);

fn all_cells() -> impl Iterator<Item = Point> {
    (0..SIDE * SIDE).map(|index| Point::new(index % SIDE - 1, index / SIDE - 1))
}

fn index_of(cell: Point) -> usize {
    ((cell.y + 1) * SIDE + cell.x + 1) as usize
}

impl Cells {
    fn of(arena: &Arena) -> Self {
        let tile = |cell: Point| Point::new(cell.x.div_euclid(TILE), cell.y.div_euclid(TILE));
        Self(all_cells().map(|cell| arena.has_tile(tile(cell))).collect())
    }

    fn free(&self) -> Vec<Point> {
        all_cells().filter(|&cell| self.0[index_of(cell)]).collect()
    }

    /// What can be reached from `boss` without crossing the path.
    fn filled_from(&self, boss: Point, path: &Path) -> Self {
        let mut walls = vec![[false; 4]; self.0.len()];
        for (from, to) in path.segments() {
            let direction = from.direction_to(to);
            for units in 0..from.steps_to(to) {
                let [left, right] = from.moved(direction, units).cells_beside(direction);
                walls[index_of(left)][left.direction_to(right) as usize] = true;
                walls[index_of(right)][right.direction_to(left) as usize] = true;
            }
        }
        let mut reached = vec![false; self.0.len()];
        let mut waiting = vec![boss];
        while let Some(cell) = waiting.pop() {
            let index = index_of(cell);
            if self.0[index] && !reached[index] {
                reached[index] = true;
                let open = Direction::ALL.into_iter().filter(|&way| !walls[index][way as usize]);
                waiting.extend(open.map(|way| cell.moved(way, 1)));
            }
        }
        Self(reached)
    }

    /// How many unit sides lie between a free cell and another.
    fn coast(&self) -> i32 {
        let is_coast = |cell: Point, way| !self.0[index_of(cell.moved(way, 1))];
        let sides = |cell| Direction::ALL.into_iter().filter(move |&way| is_coast(cell, way));
        self.free().into_iter().flat_map(sides).count() as i32
    }
}

/// Wanders, with turns and retractions, until a cut is finished.
fn any_cut(player: &mut Player, land: &Land, cells: &Cells, random: &mut Rng) -> Path {
    loop {
        // A long path has mostly shut itself in.
        if player.path().corners().len() > 14 || random.u8(..40) == 0 {
            while let Some(back) = player.path().way_back() {
                assert_eq!(player.step(land.boundary(), back), None);
            }
        }
        let direction = any_direction(random);
        for _ in 0..random.u8(1..6) {
            if player.path().corners().is_empty() {
                let sides = player.at().cells_beside(direction);
                let free = sides.iter().filter(|&&cell| cells.0[index_of(cell)]).count();
                let expected = [Way::Blocked, Way::Along, Way::Cut][free];
                assert_eq!(player.way(land.boundary(), direction), expected);
            }
            if let Some(path) = player.step(land.boundary(), direction) {
                return path;
            }
        }
    }
}

#[test]
fn random_cuts_agree_with_a_flood_fill() {
    let mut random = Rng::with_seed(1);
    let (mut cuts, mut one_unit_cuts, mut most_corners) = (0, 0, 0);
    while cuts < CUTS {
        let arena = any_arena(&mut random);
        let mut cells = Cells::of(&arena);
        let mut land = Land::new(arena.outline());
        let mut player = Player::new(land.boundary().corners()[0]);
        let mut free = cells.free();
        assert_eq!(land.total() as usize, free.len());

        while free.len() > 1 {
            let path = any_cut(&mut player, &land, &cells, &mut random);
            let boss = free[random.usize(..free.len())];
            let taken = land.capture(path.corners(), boss).unwrap();
            let free_before = free.len() as u32;
            cells = cells.filled_from(boss, &path);
            free = cells.free();

            let boundary = land.boundary();
            assert_simple(boundary);
            assert_simple(&taken);
            assert!(boundary.contains(boss) && !taken.contains(boss));
            assert!(boundary.passes_through(player.at()));
            assert_eq!(boundary.area() as usize, free.len());
            assert_eq!(boundary.area() + taken.area(), free_before);
            assert_eq!(boundary.area() + land.claimed(), land.total());
            // Every unit of the outline is coast, with the free side on its right, and none is missed.
            let mut length = 0;
            for (from, to) in boundary.edges() {
                let direction = from.direction_to(to);
                for units in 0..from.steps_to(to) {
                    let sides = from.moved(direction, units).cells_beside(direction);
                    assert_eq!(sides.map(|cell| cells.0[index_of(cell)]), [false, true]);
                    length += 1;
                }
            }
            assert_eq!(length, cells.coast());

            cuts += 1;
            one_unit_cuts += usize::from(path.length() == 1);
            most_corners = most_corners.max(boundary.corners().len());
        }
    }
    assert!(one_unit_cuts > 1000 && most_corners > 30, "{one_unit_cuts} {most_corners}");
}
