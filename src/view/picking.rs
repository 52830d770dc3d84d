//! Which tile is drawn under a point.

use macroquad::math::Vec2;
use rules::{Position, TileKey};
use stage::{Camera, ScreenPoint};

use super::{TURF_HEIGHT, height_of};

/// Follows the line of sight from turf height down to the sand, and returns the first tile that
/// it meets: by a top face, or by the side of raised turf.
pub fn pick(camera: &Camera, position: &Position, point: ScreenPoint) -> Option<TileKey> {
    let top = camera.unproject(point, TURF_HEIGHT).0;
    let floor = camera.unproject(point, 0.0).0;
    // The line is shorter than a tile, so it crosses each grid axis at most once.
    let crossing = ((top.floor().max(floor.floor()) - top) / (floor - top)).abs();
    let between = if crossing.x < crossing.y { floor.with_y(top.y) } else { floor.with_x(top.x) };
    let raised = |tile: &TileKey| position.cell(*tile).is_some_and(|cell| height_of(cell) > 0.0);
    let turf = [top, between].into_iter().filter_map(tile_at).find(raised);
    turf.or(tile_at(floor)).filter(|&tile| position.cell(tile).is_some())
}

fn tile_at(point: Vec2) -> Option<TileKey> {
    TileKey::default().offset(point.x.floor() as i32, point.y.floor() as i32)
}

#[cfg(test)]
mod tests {
    use macroquad::math::vec2;
    use rules::{Cell, Random, Shape};

    use super::*;
    use stage::GridPoint;

    /// Walks down the line of sight in tiny steps until it is inside a tile.
    fn march(camera: &Camera, position: &Position, point: ScreenPoint) -> Option<TileKey> {
        (0..=2000).rev().find_map(|step| {
            let height = TURF_HEIGHT * step as f32 / 2000.0;
            let tile = tile_at(camera.unproject(point, height).0)?;
            (height <= height_of(position.cell(tile)?)).then_some(tile)
        })
    }

    #[test]
    fn picking_agrees_with_ray_marching_under_any_camera() {
        let mut random = Random::from_seed(1);
        let mut between =
            |low: f32, high: f32| low + (high - low) * random.below(9973) as f32 / 9973.0;
        let shape = Shape::new(6, 5, &|tile| tile != TileKey::new(2, 2)).unwrap();
        let (mut by_side, mut differing) = (0, 0);
        for _ in 0..4000 {
            let cell = |_| if between(0.0, 1.0) < 0.5 { Cell::Closed } else { Cell::Open(1) };
            let position = Position::new(shape.clone(), 1, cell);
            let camera = Camera {
                yaw: between(0.0, 6.3),
                pitch: between(0.6, 0.99),
                zoom: between(5.0, 90.0),
                focus: GridPoint(vec2(between(0.0, 6.0), between(0.0, 5.0))),
                centre: ScreenPoint(vec2(300.0, 200.0)),
            };
            let point =
                camera.project(GridPoint(vec2(between(-1.0, 7.0), between(-1.0, 6.0))), 0.0);
            let picked = pick(&camera, &position, point);
            differing += usize::from(picked != march(&camera, &position, point));
            by_side += usize::from(picked.is_some_and(|tile| {
                let height = height_of(position.cell(tile).unwrap());
                tile_at(camera.unproject(point, height).0) != Some(tile)
            }));
        }
        assert_eq!(differing, 0);
        assert!(by_side > 50, "only {by_side} points fell on a side");
    }
}
