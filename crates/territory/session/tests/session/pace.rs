//! Time: live at any frame rate, step by step, and in a replay.

use fastrand::Rng;
use territory_rules::Direction::{self, *};
use territory_rules::{Attack, Phase, Record, Status, Threat, Way};
use territory_session::{Command, News, Outlook, Pace};

use crate::page::{CLEARING, Page, TICK};

/// The same presses at the same moments, with frames that come this far apart.
fn record_at(frame_millis: f64, seed: u64) -> Record {
    let mut page = Page::open("stage=8&seed=5");
    let mut random = Rng::with_seed(seed);
    let mut next_frame = frame_millis;
    for _ in 0..150 {
        let direction = Direction::ALL[random.usize(..4)];
        match random.u8(..8) {
            0 if page.report.is_going => page.command(Command::Cancel),
            1..3 => page.release(direction),
            _ => page.press(direction),
        }
        let next_input = page.clock.get() + f64::from(random.u16(1..400));
        while next_frame < next_input {
            page.clock.set(next_frame);
            page.frame(0.0);
            next_frame += frame_millis;
        }
        page.clock.set(next_input);
    }
    page.command(Command::Pause);
    assert_eq!(page.session.record().play(), *page.session.game());
    page.session.record().clone()
}

#[test]
fn the_frame_rate_does_not_change_the_game() {
    for seed in 0..20 {
        let at_sixty = record_at(1000.0 / 60.0, seed);
        assert!(at_sixty.ticks() > 200);
        for hertz in [7.0, 30.0, 144.0] {
            assert_eq!(record_at(1000.0 / hertz, seed), at_sixty, "{hertz} Hz");
        }
    }
}

#[test]
fn a_long_stall_is_not_played_unseen() {
    let mut page = Page::open("seed=1");
    page.press(Up);
    page.frame(60_000.0);
    page.frame(TICK);
    assert_eq!(page.session.game().ticks(), 16);
    assert_eq!(page.session.record().play(), *page.session.game());
}

#[test]
fn a_moving_world_alone_sends_no_report() {
    let mut page = Page::open("seed=1");
    page.command(Command::Go);
    page.ticks(2);
    let reports = page.reports;
    page.ticks(250);
    assert_eq!(page.reports, reports);
}

#[test]
fn step_by_step_a_press_is_one_unit_and_its_time_and_nothing_else_moves_the_world() {
    let mut page = Page::open("seed=1&pace=step");
    let before = page.session.snapshot();
    page.press(Up);
    let after = page.session.snapshot();
    assert_eq!((after.player, after.tick), ((22, 35), 4));
    assert_ne!(after.boss, before.boss);
    page.ticks(100);
    assert_eq!(page.session.snapshot(), after);

    page.command(Command::Wait);
    page.steps(&[(Up, 9)]);
    page.command(Command::Cancel);
    assert_eq!((page.at(), page.report.phase, page.report.share), ((22, 36), Phase::OnPath, 0));
    let home = page.session.snapshot();
    page.press(Down);
    assert_eq!((page.session.snapshot(), page.news.last()), (home, Some(&News::Blocked)));
}

#[test]
fn a_run_with_any_step_in_it_competes_with_those_played_by_steps() {
    let mut page = Page::open("seed=1");
    assert_eq!(page.session.contest(), "live:stage:1");
    page.hold_to(Up, 22, 35);
    page.run(|session| session.set_pace(Pace::Step));
    page.steps(&[(Up, 35), CLEARING[1], (Down, 30)]);
    page.run(|session| session.set_pace(Pace::Live));
    page.command(Command::Go);
    page.hold_to(Down, 31, 36);
    assert_eq!(page.report.status, Status::Cleared);
    assert_eq!(page.scores, [("step:stage:1".into(), page.report.score)]);
}

#[test]
fn the_outlook_has_the_ways_and_the_most_pressing_danger_first() {
    let mut page = Page::open("stage=2&seed=1&pace=step");
    page.steps(&[(Up, 3), (Right, 2)]);
    let outlook = Outlook::of(page.session.game());
    let ways: Vec<_> = outlook.ways.iter().map(|way| (way.direction, way.way, way.units)).collect();
    assert_eq!((outlook.x, outlook.y), (26, 37));
    let expected =
        [(Up, Way::Cut, 37), (Right, Way::Cut, 22), (Down, Way::Cut, 3), (Left, Way::Retract, 2)];
    assert_eq!(ways, expected);
    assert_eq!(outlook.distant[0].threat, Threat::Boss);

    page.command(Command::Cancel);
    while !Outlook::of(page.session.game()).near.iter().any(|danger| danger.gap == Some(1)) {
        page.command(Command::Wait);
    }
    assert_eq!(page.report.lives, 3);
    (0..3).for_each(|_| page.command(Command::Wait));
    assert!(page.news.contains(&News::Hit { by: Threat::Walker }));
}

#[test]
fn a_replay_opens_at_its_end_plays_from_its_start_and_counts_for_nothing() {
    let mut played = Page::open("seed=1&pace=step");
    played.steps(&CLEARING);
    let end = played.session.snapshot();
    let mut page = Page::open(&format!("#{}", played.session.record()));
    assert_eq!(page.session.snapshot(), end);

    page.command(Command::Go);
    page.ticks(59);
    let second = page.session.snapshot();
    page.press(Left);
    page.ticks(400);
    assert_eq!((page.session.snapshot(), page.report.is_going), (end, false));
    page.run(|session| session.seek(1));
    assert_eq!(page.session.snapshot(), second);
    assert_eq!((page.scores.len(), &page.stored), (0, &None));

    page.command(Command::Again);
    assert_eq!((page.report.status, page.session.snapshot().seed), (Status::Ready, 1));
}

#[test]
fn the_outlook_counts_the_steps_to_a_charge_and_then_tells_of_it() {
    let mut page = Page::open("stage=5&seed=2&pace=step");
    page.steps(&[(Up, 6)]);
    let Some((Attack::Charge, steps)) = Outlook::of(page.session.game()).warning else { panic!() };
    for _ in 0..steps {
        assert!(!Outlook::of(page.session.game()).is_boss_charging);
        page.command(Command::Wait);
    }
    assert!(Outlook::of(page.session.game()).is_boss_charging);
}

#[test]
fn any_arrow_starts_the_run_at_either_pace() {
    for url in ["pace=live", "pace=step"] {
        let mut page = Page::open(url);
        page.press(Down);
        assert_eq!([page.report.status, page.session.snapshot().status], [Status::Playing; 2]);
    }
}
