//! Enemies stay on their side of every wall.

use fastrand::Rng;
use territory_rules::{Body, Direction, FINE, Fine, Game, Phase, Player, Point, Status};

use crate::support::{any_record, assert_simple, polygon};

#[test]
fn no_speed_takes_a_body_through_a_thin_wall() {
    // Two rooms, with a wall one unit thick between them, and a passage too narrow for the body.
    let rooms = polygon(&[(0, 0), (8, 0), (8, 7), (9, 7), (9, 0), (17, 0), (17, 8), (0, 8)]);
    let mut random = Rng::with_seed(2);
    for _ in 0..500 {
        let velocity = Fine::new(random.i32(-6000..6000), random.i32(-6000..6000));
        let mut body = Body::new(Fine::new(4000, 4000), 900, velocity);
        for _ in 0..100 {
            body.advance(&rooms);
            assert!(body.centre.x < 8 * FINE && rooms.contains(body.centre.cell()), "{body:?}");
        }
    }
}

#[test]
fn no_speed_takes_a_body_across_the_path_unnoticed() {
    let square = polygon(&[(0, 0), (40, 0), (40, 40), (0, 40)]);
    let mut player = Player::new(Point::new(20, 0));
    (0..30).for_each(|_| drop(player.step(&square, Direction::Down)));
    let mut body = Body::new(Fine::new(14_000, 10_000), 500, Fine::new(12_000, 0));
    assert_eq!(body.gap_to(player.path()), Some(5500));
    body.advance(&square);
    assert_eq!((body.centre.x, body.gap_to(player.path())), (26_000, Some(-500)));
}

#[test]
fn a_body_stays_in_a_pocket_that_is_hardly_larger_than_itself_or_smaller() {
    for side in 1..=5 {
        let pocket = polygon(&[(0, 0), (side, 0), (side, side), (0, side)]);
        for centre in [0, side * FINE / 2, side * FINE - 1] {
            let mut body = Body::new(Fine::new(centre, centre), 1900, Fine::new(467, -130));
            for _ in 0..200 {
                body.advance(&pocket);
                assert!(pocket.contains(body.centre.cell()), "{side} {body:?}");
            }
        }
    }
}

#[test]
fn in_random_games_everything_stays_where_it_belongs() {
    let mut random = Rng::with_seed(3);
    let (mut captures, mut losses) = (0, 0);
    for _ in 0..400 {
        let record = any_record(&mut random, 150);
        let mut game = Game::new(record.setup());
        for input in record.inputs() {
            let (land, phase) = (game.land().clone(), game.player().phase());
            game.tick(input);
            let boundary = game.land().boundary();
            if *game.land() != land {
                captures += 1;
                assert_ne!(phase, Phase::Back);
                assert_simple(boundary);
            }
            let player = game.player();
            assert_eq!(boundary.area() + game.land().claimed(), game.land().total());
            assert_eq!(boundary.passes_through(player.at()), player.phase() == Phase::OnPath);
            assert!(game.roamers().all(|(_, body)| boundary.contains(body.centre.cell())));
            assert!(game.gifts().iter().all(|gift| boundary.contains(gift.centre.cell())));
            assert!(game.walkers().iter().all(|walker| boundary.passes_through(walker.at())));
        }
        assert_eq!(record.play(), game);
        losses += usize::from(game.status() == Status::Lost);
    }
    assert!(captures > 500 && losses > 100, "{captures} {losses}");
}
