use territory_rules::Direction::*;
use territory_rules::{Phase, Status};
use territory_session::{Command, News, Session};

use crate::page::{CLEARING, DAY, Page};

#[test]
fn a_reload_resumes_in_mid_cut_and_waits() {
    let mut page = Page::open("stage=3");
    page.hold_to(Up, 24, 41);
    let game = page.session.game().clone();
    let mut page = page.reloaded();
    page.ticks(60);
    assert_eq!(*page.session.game(), game);
    assert_eq!((page.report.phase, page.report.is_going), (Phase::Pushing, false));
}

#[test]
fn a_crash_costs_at_most_five_seconds_and_no_capture() {
    let mut page = Page::open("seed=1");
    page.hold_to(Up, 22, 0);
    assert_eq!(page.another_tab().report.share, 500);
    page.ticks(1000);
    assert!(page.another_tab().session.game().ticks() + 300 >= page.session.game().ticks());
}

#[test]
fn a_reader_who_only_looks_stores_nothing() {
    assert_eq!(Page::open("daily").reloaded().stored, None);
}

#[test]
fn an_ending_is_scored_once() {
    let mut page = Page::open("seed=1&pace=step");
    page.steps(&CLEARING);
    page.command(Command::Watch);
    page.ticks(400);
    page.command(Command::StopWatching);
    assert_eq!(page.scores.len(), 1);
    let page = page.reloaded();
    assert_eq!((page.report.status, page.scores.len()), (Status::Cleared, 0));
}

#[test]
fn a_run_that_is_left_by_mistake_is_on_the_shelf_to_its_last_tick() {
    let mut page = Page::open("");
    page.hold_to(Left, 9, 36);
    let game = page.session.game().clone();
    page.command(Command::Again);
    page.command(Command::Again);
    let [shelved] = &page.shelf.clone()[..] else { panic!("{:?}", page.shelf) };
    assert_eq!(page.report.left_run.as_ref(), Some(&shelved.id));
    assert!(page.run(|session| session.resume_shelved(&shelved.saved, true)));
    assert_eq!((page.report.left_run.clone(), page.reloaded().session.game()), (None, &game));
}

#[test]
fn a_second_tab_follows_the_first_and_never_takes_it_back() {
    let mut first = Page::open("seed=1&pace=step");
    first.steps(&[(Up, 3)]);
    let mut second = first.another_tab();
    let old = first.stored.clone().unwrap();
    first.steps(&[(Up, 3)]);
    second.run(|session| session.follow_other_tab(first.stored.clone().unwrap()));
    first.run(|session| session.follow_other_tab(old));
    assert_eq!((first.at(), second.at()), ((22, 30), (22, 30)));
}

#[test]
fn a_run_that_is_deleted_elsewhere_does_not_come_back() {
    let mut page = Page::open("pace=step");
    page.steps(&[(Left, 3)]);
    let save = page.stored.clone().unwrap();
    let id = save.run.clone().unwrap().id;
    page.run(|session| session.follow_other_tab(save.without_run(&id).unwrap()));
    assert_eq!((page.report.status, page.news.last()), (Status::Ready, Some(&News::GameLeft)));
    assert_eq!(page.shelf, []);
}

#[test]
fn yesterdays_daily_run_goes_to_the_shelf_and_can_be_finished() {
    let mut page = Page::open("daily&pace=step");
    page.steps(&[(Left, 2)]);
    page.clock.set(DAY);
    let mut page = page.reloaded();
    assert_eq!((page.report.title.day, page.shelf[0].title.day), (Some(20_001), Some(20_000)));
    let saved = page.shelf[0].saved.clone();
    page.run(|session| session.resume_shelved(&saved, true));
    page.steps(&[(Left, 1)]);
    assert_eq!(page.reloaded().report.title.day, Some(20_000));
}

#[test]
fn a_replays_link_resumes_an_attempt_at_it_and_afterwards_shows_the_replay_again() {
    let mut page = Page::open("pace=step#territory1.1.1.live.stage.U8.8");
    page.command(Command::Again);
    page.steps(&CLEARING[..1]);
    let mut page = page.reloaded();
    assert!(page.report.replay.is_none() && page.news.contains(&News::OtherGame));
    page.steps(&CLEARING[1..]);
    let page = page.reloaded();
    assert!(page.report.replay.is_some());
    assert_eq!(page.shelf[0].status, Status::Cleared);
}

#[test]
fn the_daily_page_shows_todays_stage_whatever_was_played_there_before() {
    let ways: [fn(&mut Session); 2] =
        [|session| session.command(Command::Daily), |session| session.choose_stage(2)];
    for way in ways {
        let mut page = Page::open("daily&pace=step");
        page.run(way);
        page.steps(&[(Left, 2)]);
        page.clock.set(5.0 * DAY);
        let page = page.reloaded();
        assert_eq!((page.report.title.day, page.shelf.len()), (Some(20_005), 1));
    }
}

#[test]
fn a_link_to_a_stage_says_when_a_later_one_is_resumed() {
    for (url, is_told) in [("stage=1&seed=1", true), ("stage=4", true), ("stage=1", false)] {
        let mut page = Page::open(url);
        page.run(|session| session.choose_stage(2));
        let page = page.reloaded();
        assert_eq!(
            (page.news.contains(&News::OtherGame), page.report.has_left_address),
            (is_told, is_told)
        );
    }
}

#[test]
fn a_broken_embed_shelves_the_run_that_a_script_began_there() {
    let mut page = Page::open("embed&pace=step#?");
    page.run(|session| session.open("###/###/###")).unwrap();
    page.steps(&[(Left, 2)]);
    let page = page.reloaded();
    assert_eq!((page.report.broken.is_some(), page.shelf.len()), (true, 1));
}

#[test]
fn the_run_under_a_replay_follows_another_tab_and_the_replay_stays() {
    let mut first = Page::open("seed=1&pace=step");
    first.steps(&CLEARING[..1]);
    let mut second = first.another_tab();
    first.run(|session| session.open("territory1.1.1.live.stage.U8.8")).unwrap();
    second.steps(&CLEARING[1..]);
    first.run(|session| session.follow_other_tab(second.stored.clone().unwrap()));
    assert!(first.report.replay.is_some());
    first.command(Command::Again);
    assert_eq!(first.shelf[0].status, Status::Cleared);
}
