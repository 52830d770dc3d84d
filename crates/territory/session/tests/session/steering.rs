//! The meadow is 44 by 36, and the player starts at 22, 36.

use territory_rules::Direction::*;
use territory_rules::Phase;
use territory_session::{Command, News, Session};

use crate::page::Page;

fn phase(page: &Page) -> Phase {
    page.session.game().player().phase()
}

/// With the bottom left 6 by 4 claimed, and the player at 0, 32.
fn notched() -> Page {
    let mut page = Page::open("seed=1");
    for (direction, x, y) in [(Left, 6, 36), (Up, 6, 32), (Left, 0, 32)] {
        page.hold_to(direction, x, y);
        page.release(direction);
        page.ticks(8);
    }
    assert_eq!(page.session.game().land().claimed(), 24);
    page
}

#[test]
fn the_briefest_tap_makes_one_step_and_a_held_key_fifteen_a_second() {
    let mut page = Page::open("seed=1");
    page.tap(Left);
    page.ticks(30);
    assert_eq!(page.at(), (21, 36));
    page.press(Left);
    page.ticks(60);
    assert_eq!(page.at(), (6, 36));
}

#[test]
fn a_turn_just_before_a_corner_goes_round_it_and_starts_no_cut() {
    for early in 1..=2 {
        let mut page = Page::open("seed=1");
        page.hold_to(Left, early, 36);
        page.release(Left);
        page.tap(Up);
        page.ticks(30);
        assert_eq!(page.at(), (0, 35));
        assert!(!page.news.contains(&News::CutBegan));
    }
}

#[test]
fn further_from_the_corner_or_from_a_standstill_it_is_a_cut() {
    for (x, rest) in [(3, 0), (1, 10)] {
        let mut page = Page::open("seed=1");
        page.hold_to(Left, x, 36);
        page.release(Left);
        page.ticks(rest);
        page.tap(Up);
        page.ticks(10);
        assert_eq!((page.at(), phase(&page)), ((x, 35), Phase::Pushing));
    }
}

#[test]
fn a_turn_with_no_way_yet_is_remembered_until_its_corner() {
    let mut page = notched();
    page.hold_to(Right, 1, 32);
    page.release(Right);
    page.tap(Down);
    page.ticks(60);
    assert_eq!((page.at(), phase(&page)), ((6, 33), Phase::OnPath));
}

#[test]
fn from_beside_a_corner_the_player_slides_round_it() {
    let mut page = notched();
    page.hold_to(Right, 4, 32);
    page.release(Right);
    page.ticks(20);
    page.tap(Down);
    page.ticks(60);
    assert_eq!(page.at(), (6, 33));
}

#[test]
fn a_turn_just_before_the_far_side_finishes_the_cut_first() {
    let mut page = Page::open("seed=1");
    page.hold_to(Up, 22, 1);
    page.release(Up);
    page.tap(Right);
    page.ticks(20);
    assert_eq!((page.at(), page.report.share), ((23, 0), 500));
}

#[test]
fn a_key_with_no_way_does_not_stop_one_that_is_still_held() {
    let mut page = Page::open("seed=1");
    page.hold_to(Left, 20, 36);
    page.press(Down);
    page.ticks(200);
    assert_eq!(page.at(), (0, 36));
}

#[test]
fn after_turning_back_a_key_that_is_still_held_starts_no_cut() {
    let mut page = Page::open("seed=1");
    page.hold_to(Up, 22, 30);
    page.command(Command::Cancel);
    page.ticks(30);
    page.tap(Down);
    page.ticks(30);
    assert_eq!((page.at(), phase(&page)), ((22, 36), Phase::OnPath));
    page.hold_to(Up, 22, 35);
}

#[test]
fn no_key_is_held_after_a_pause() {
    let mut page = Page::open("seed=1&embed");
    page.hold_to(Left, 20, 36);
    page.command(Command::Pause);
    let paused = page.session.snapshot();
    page.press(Left);
    page.ticks(600);
    assert_eq!(page.session.snapshot(), paused);
    page.command(Command::Go);
    page.ticks(60);
    assert_eq!(page.at(), (20, 36));
    assert!(page.session.game().ticks() > paused.tick + 50);
}

#[test]
fn on_a_page_of_its_own_an_arrow_resumes() {
    let mut page = Page::open("seed=1");
    page.hold_to(Left, 20, 36);
    page.reloaded().hold_to(Left, 10, 36);
}

#[test]
fn a_flick_crosses_the_land_but_never_slips_off_a_corner_into_a_cut() {
    let mut page = notched();
    page.press(Right);
    page.run(|session| session.flick(Right));
    page.ticks(120);
    assert_eq!((page.at(), phase(&page)), ((6, 32), Phase::OnPath));

    page.press(Up);
    page.run(|session| session.flick(Up));
    page.ticks(200);
    assert_eq!(page.at(), (6, 0));
    page.press(Right);
    page.run(|session| session.flick(Right));
    page.ticks(8);
    page.run(Session::stop_gliding);
    page.ticks(60);
    assert_eq!(page.at(), (8, 0));
}

#[test]
fn a_u_turn_within_one_step_keeps_both_its_turns() {
    for wait in 0..4 {
        let mut page = Page::open("seed=1");
        page.hold_to(Up, 22, 30);
        page.ticks(wait);
        page.release(Up);
        page.tap(Right);
        page.press(Down);
        page.ticks(60);
        assert_eq!((page.at(), page.report.share > 0), ((23, 36), true));
    }
}

#[test]
fn on_the_way_back_a_key_that_stays_down_counts_and_a_tap_does_not() {
    for (is_held, phase_after) in [(true, Phase::Pushing), (false, Phase::OnPath)] {
        let mut page = Page::open("seed=1");
        page.hold_to(Up, 22, 26);
        page.command(Command::Cancel);
        page.ticks(5);
        page.press(Up);
        if !is_held {
            page.release(Up);
        }
        page.ticks(20);
        assert_eq!(phase(&page), phase_after);
    }
}

#[test]
fn a_blocked_key_never_sends_the_player_the_opposite_way() {
    let mut page = Page::open("seed=1");
    page.hold_to(Up, 22, 33);
    page.press(Down);
    page.ticks(240);
    let cuts = page.news.iter().filter(|news| **news == News::CutBegan).count();
    assert_eq!((page.at(), cuts), ((22, 36), 1));
}
