//! Situations that are set up by hand. The meadow is 44 by 36, and the player starts at 22, 36.

use super::*;
use crate::Direction::{Down, Left, Right, Up};
use crate::{Body, FINE, GRACE_TICKS, GiftKind, Phase, Point, STAGES, STRIDE_TICKS};

fn place(x: i32, y: i32) -> Fine {
    Fine::of(Point::new(x, y))
}

/// The meadow under another stage's rules, with a boss that cannot move unless it attacks.
fn meadow_with(stage: Stage) -> Game {
    let mut game = Game::new(&Setup::of_stage(1, 1));
    game.stage = Box::leak(Box::new(Stage { boss_speed: 0, goal: 99, ..stage }));
    game.boss = Boss::new(place(5, 5), Fine::default());
    game
}

fn meadow() -> Game {
    meadow_with(STAGES[0])
}

fn hold(game: &mut Game, input: Input, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| game.tick(input)).collect()
}

fn go(game: &mut Game, legs: &[(Direction, u32)]) -> Vec<Event> {
    legs.iter().flat_map(|&(way, units)| hold(game, Input::Go(way), units * STRIDE_TICKS)).collect()
}

fn capture_in(events: Vec<Event>) -> Capture {
    let capture = |event| if let Event::Captured(capture) = event { Some(capture) } else { None };
    events.into_iter().find_map(capture).unwrap()
}

fn hits_in(events: &[Event]) -> Vec<Threat> {
    let threat = |event: &Event| if let Event::Hit { by, .. } = event { Some(*by) } else { None };
    events.iter().filter_map(threat).collect()
}

fn still(species: Species, centre: Fine) -> Critter {
    Critter::new(species, centre, Fine::default())
}

fn add_walker(game: &mut Game, far_from: Point, clockwise: bool, ticks: u32) {
    game.walkers.push(Walker::new(game.land.boundary(), far_from, clockwise, ticks));
}

#[test]
fn a_cancelled_cut_is_retraced_and_changes_nothing() {
    let mut game = meadow();
    let land = game.land.clone();
    go(&mut game, &[(Up, 5), (Right, 3)]);
    assert_eq!(game.tick(Input::Cancel), [Event::Cancelled]);
    hold(&mut game, Input::Go(Right), 7);
    assert_eq!(game.player.phase(), Phase::Back);
    game.tick(Input::Wait);
    assert_eq!((game.player.phase(), game.player.at()), (Phase::OnPath, Point::new(22, 36)));
    assert_eq!((game.land, game.lives), (land, 3));
}

#[test]
fn a_cancelled_cut_can_still_be_hit() {
    let mut game = meadow();
    go(&mut game, &[(Up, 20)]);
    game.tick(Input::Cancel);
    game.boss.body.centre = place(22, 30);
    assert_eq!(hits_in(&hold(&mut game, Input::Wait, 30)), [Threat::Boss]);
}

#[test]
fn a_broken_cut_costs_one_life_however_many_touch_it_on_the_way_back() {
    let mut game = meadow();
    go(&mut game, &[(Up, 20)]);
    game.boss.body.centre = place(23, 20);
    game.critters.push(still(Species::Crab, place(22, 33)));
    assert_eq!(hits_in(&hold(&mut game, Input::Wait, 30)).len(), 1);
    assert_eq!((game.lives, game.land.claimed(), game.player.phase()), (2, 0, Phase::OnPath));
}

#[test]
fn grace_ends_and_the_last_life_ends_the_game() {
    let mut game = meadow();
    game.boss.body.centre = place(22, 34);
    go(&mut game, &[(Up, 1)]);
    assert_eq!(game.lives, 2);
    go(&mut game, &[(Up, 2)]);
    hold(&mut game, Input::Wait, GRACE_TICKS - 12);
    assert_eq!(game.lives, 2);
    hold(&mut game, Input::Wait, 12);
    assert_eq!(game.lives, 1);
    hold(&mut game, Input::Wait, GRACE_TICKS);
    assert_eq!(go(&mut game, &[(Up, 1)]).last(), Some(&Event::Ended));
    let ended = game.clone();
    go(&mut game, &[(Left, 3)]);
    assert_eq!((game.status, game), (Status::Lost, ended));
}

#[test]
fn a_cut_that_closes_in_the_tick_of_a_hit_counts() {
    let mut game = meadow();
    go(&mut game, &[(Up, 35)]);
    game.boss.body.centre = place(21, 20);
    let mut late = game.clone();
    assert_eq!(capture_in(game.tick(Input::Go(Up))).land.area(), 22 * 36);
    assert_eq!(game.lives, 3);
    assert_eq!(hits_in(&late.tick(Input::Wait)), [Threat::Boss]);
}

#[test]
fn a_boss_exactly_on_the_path_as_it_closes_keeps_one_side_and_stays_there() {
    for centre in [place(22, 20), place(22, 18), place(30, 18)] {
        let mut game = meadow();
        go(&mut game, &[(Up, 18), (Right, 21)]);
        game.boss = Boss::new(centre, Fine::new(-300, -300));
        game.tick(Input::Go(Right));
        assert_eq!(game.land.boundary().area(), 22 * 18);
        for _ in 0..200 {
            game.tick(Input::Wait);
            assert!(game.land.boundary().contains(game.boss.body.centre.cell()));
        }
    }
}

#[test]
fn a_capture_traps_what_is_on_its_side_and_takes_its_gifts() {
    let mut game = meadow();
    for (species, x) in [(Species::Crab, 8), (Species::Crab, 35), (Species::Shot, 38)] {
        game.critters.push(still(species, place(x, 20)));
    }
    for (kind, x) in [(GiftKind::Gem, 30), (GiftKind::Heart, 34), (GiftKind::Frost, 9)] {
        game.gifts.push(Gift { kind, centre: place(x, 9) });
    }
    let capture = capture_in(go(&mut game, &[(Up, 36)]));
    assert_eq!((capture.trapped.len(), capture.gifts.len()), (1, 2));
    assert_eq!((game.critters.len(), game.gifts.len(), game.lives, game.frost), (1, 1, 4, 0));
    assert_eq!(game.score, 5000 + 12_500 + 500 + 1500);
}

#[test]
fn frost_holds_every_enemy_for_four_seconds() {
    let mut game = meadow();
    game.gifts.push(Gift { kind: GiftKind::Frost, centre: place(23, 35) });
    game.critters.push(Critter::new(Species::Crab, place(9, 9), Fine::new(1, 1)));
    add_walker(&mut game, Point::new(44, 36), true, 8);
    go(&mut game, &[(Up, 2), (Right, 2), (Down, 2)]);
    let frozen = (game.critters.clone(), game.walkers.clone());
    hold(&mut game, Input::Wait, 236);
    assert_eq!((game.critters.clone(), game.walkers.clone()), frozen);
    game.tick(Input::Wait);
    assert!(game.critters != frozen.0 && game.walkers != frozen.1);
}

#[test]
fn one_big_cut_beats_its_parts_and_a_daring_one_beats_a_safe_one() {
    let score_of = |boss: Fine, legs: &[(Direction, u32)]| {
        let mut game = meadow();
        game.boss.body.centre = boss;
        go(&mut game, legs);
        assert_eq!(game.land.share(), 500);
        game.score
    };
    let whole = score_of(place(5, 5), &[(Up, 36)]);
    assert!(whole > score_of(place(5, 5), &[(Right, 11), (Up, 36), (Left, 11), (Down, 36)]));
    assert_eq!(score_of(place(19, 5), &[(Up, 36)]), whole * 3 / 2);
}

#[test]
fn reaching_the_goal_clears_the_stage_and_pays_for_the_lives() {
    let mut game = meadow();
    game.stage = Box::leak(Box::new(Stage { goal: 50, ..*game.stage }));
    assert_eq!(go(&mut game, &[(Up, 36)]).last(), Some(&Event::Ended));
    assert_eq!((game.status, game.score), (Status::Cleared, 17_500 + 3000));
}

#[test]
fn a_walker_cannot_be_passed_at_any_timing() {
    for (ticks, wait) in (4..10).flat_map(|ticks| (120..140).map(move |wait| (ticks, wait))) {
        let mut game = meadow();
        add_walker(&mut game, Point::new(0, 0), true, ticks);
        hold(&mut game, Input::Wait, wait);
        assert_eq!(hits_in(&go(&mut game, &[(Right, 22)])), [Threat::Walker]);
    }
}

#[test]
fn a_walker_whose_edge_has_vanished_wakes_far_from_the_player() {
    let mut game = meadow();
    add_walker(&mut game, Point::new(0, 0), false, 8);
    go(&mut game, &[(Up, 36)]);
    assert_eq!(game.walkers[0].at(), Point::new(0, 36));
    assert!(game.walkers[0].waking() > 100);
}

#[test]
fn a_hunter_turns_round_for_the_shorter_way() {
    let ticks_to_a_hit = |walkers_hunt| {
        let mut game = meadow_with(Stage { walkers_hunt, ..STAGES[0] });
        add_walker(&mut game, Point::new(0, 0), false, 8);
        (0..).find(|_| !game.tick(Input::Wait).is_empty()).unwrap()
    };
    assert!(ticks_to_a_hit(true) < ticks_to_a_hit(false) * 3 / 4);
}

#[test]
fn the_fuse_catches_a_player_who_stops_but_not_one_who_crosses() {
    let mut game = meadow_with(Stage { has_fuse: true, ..STAGES[0] });
    assert_eq!(hits_in(&go(&mut game.clone(), &[(Up, 36)])), []);
    go(&mut game, &[(Up, 10)]);
    assert_eq!(hits_in(&hold(&mut game, Input::Wait, 40)), []);
    assert!(game.fuse().is_some_and(|burnt| burnt > 5 * FINE));
    assert_eq!(hits_in(&hold(&mut game, Input::Wait, 20)), [Threat::Fuse]);
}

#[test]
fn the_boss_stands_still_and_warns_before_each_attack() {
    for (attacks, boss, by) in [
        (&[Attack::Charge], place(8, 33), Threat::Boss),
        (&[Attack::Volley], place(12, 26), Threat::Shot),
    ] {
        let mut game = meadow_with(Stage { attacks, ..STAGES[0] });
        game.boss.body = Body { centre: boss, ..game.boss.body };
        assert!(go(&mut game, &[(Up, 6)]).contains(&Event::Warned(attacks[0])));
        hold(&mut game, Input::Wait, 40);
        assert_eq!((game.boss.body.centre, game.critters.len()), (boss, 0));
        assert_eq!(hits_in(&hold(&mut game, Input::Wait, 120)), [by]);
    }
}

#[test]
fn a_wasp_makes_for_the_cut_and_a_crab_does_not() {
    for (species, hits) in [(Species::Wasp, 1), (Species::Crab, 0)] {
        let mut game = meadow();
        game.critters.push(Critter::new(species, place(30, 25), Fine::new(0, 1)));
        go(&mut game, &[(Up, 15)]);
        assert_eq!(hits_in(&hold(&mut game, Input::Wait, 120)).len(), hits);
    }
}

#[test]
fn an_angry_boss_is_faster_on_less_land() {
    let speed_of = |boss_angers| {
        let mut game = meadow_with(Stage { boss_angers, ..STAGES[0] });
        go(&mut game, &[(Up, 36), (Left, 22), (Down, 22)]);
        game.boss.body.wish.length()
    };
    assert!(speed_of(true) > speed_of(false));
}
