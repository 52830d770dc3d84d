//! What is stored, what is unfinished, and that nothing is lost.

mod common;

use common::{BOARD, PUZZLE, RECORD, open, open_game};
use isomines_session::{AddressProblem, Command, Size, Way};
use rules::{Mode, Move, Status};

#[test]
fn a_reader_who_only_looks_leaves_nothing_in_storage() {
    for mut page in [open(""), open_game("kind=puzzle", PUZZLE), open_game("", RECORD)] {
        page.reload();
        assert_eq!(page.browser.stored_save(), None);
    }
}

#[test]
fn a_game_is_unfinished_from_its_first_opening_to_its_end() {
    let mut page = open_game("", BOARD);
    let is_unfinished =
        |page: &mut common::Page| page.session.save().game.as_ref().unwrap().unfinished;
    page.flag(0, 0);
    assert!(!is_unfinished(&mut page));
    page.dig(4, 4);
    assert!(is_unfinished(&mut page));
    page.win();
    assert!(!is_unfinished(&mut page));
    // It is playing, but its reader has not moved.
    assert!(!is_unfinished(&mut open_game("", "1*..\n....")));
}

#[test]
fn new_twice_keeps_the_game_and_resuming_swaps_two() {
    let mut page = open("level=intermediate");
    page.dig(8, 8);
    let first = page.rows();
    page.command(Command::NewGame);
    page.command(Command::NewGame);
    assert_eq!(page.report().offers.suggested_way, Some(Way::PreviousGame));
    page.dig(2, 2);
    let second = page.rows();
    assert_eq!(page.report().offers.suggested_way, None);
    for expected in [&first, &second, &first] {
        page.resume_previous();
        page.reload();
        assert_eq!(&page.rows(), expected);
    }
}

#[test]
fn a_game_and_its_clock_wait_behind_a_replay_or_a_position() {
    for text in [RECORD, PUZZLE] {
        let mut page = open_game("", BOARD);
        page.dig(4, 4);
        let rows = page.rows();
        page.browser.wait(3000.0);
        page.load(text);
        page.browser.wait(60_000.0);
        assert_eq!(page.report().offers.ways, [Way::BackToGame]);
        assert_eq!(page.another_tab().report().clock.millis, 3000);
        page.command(Command::BackToGame);
        assert_eq!((page.rows(), page.report().clock.millis), (rows, 3000));
    }
}

#[test]
fn a_refusal_changes_nothing() {
    let mut page = open_game("", BOARD);
    page.dig(4, 4);
    let before = (page.report(), page.session.save().clone());
    assert!(page.session.open(b"*..\n..").is_err());
    assert!(
        page.session
            .begin_sized(Size { width: 0, height: 9, mines: 1 }, Mode::Classic, rules::Logic::Any)
            .is_err()
    );
    assert_eq!(page.finish(), []);
    assert_eq!((page.report(), page.session.save().clone()), before);
}

#[test]
fn a_fresh_start_on_the_address_board_outlasts_a_reload() {
    for command in [Command::Retry, Command::AddressBoard] {
        let mut page = open_game("", BOARD);
        page.lose();
        page.command(command);
        page.reload();
        assert_eq!(page.report().status, Status::Ready);
    }
}

#[test]
fn a_new_day_deals_its_own_board_and_keeps_an_unfinished_one() {
    let mut page = open("daily&level=expert");
    page.make_move(Move::Open(page.board().start().unwrap()));
    let rows = page.rows();
    page.reload();
    assert_eq!(page.rows(), rows);
    page.browser.day.set(1);
    page.reload();
    assert_eq!(page.report().daily.as_deref(), Some("day 1"));
    assert_eq!(page.session.outbox().problems, [AddressProblem::NewDay]);
    page.resume_previous();
    page.reload();
    assert_eq!(page.rows(), rows);
}

#[test]
fn an_unreadable_game_is_set_aside_before_anything_replaces_it() {
    for (good, bad, newer) in [("open 4,4", "open 44,4", false), ("record 1", "record 2", true)] {
        let mut page = open("");
        page.dig(4, 4);
        let spoiled = page.browser.stored.take().unwrap().replace(good, bad);
        page.browser.stored.replace(Some(spoiled.clone()));
        assert_eq!(page.another_tab().report().status, Status::Ready);
        assert_eq!(*page.browser.set_aside.borrow(), [(spoiled, newer)]);
    }
}

#[test]
fn a_tab_follows_another_and_never_writes_its_older_game_over_it() {
    let mut first = open_game("", BOARD);
    first.dig(4, 4);
    let mut second = first.another_tab();
    second.dig(1, 0);
    let stored = first.browser.stored_save().unwrap();
    first.browser.wait(500.0);
    first.session.save_clock(Some(&stored));
    first.finish();
    assert_eq!(first.browser.stored_save().unwrap(), stored);

    first.session.follow_other_tab(stored.clone());
    assert_eq!(first.rows(), second.rows());
    assert_eq!(first.finish().len(), 1);
    first.session.follow_other_tab(stored);
    assert_eq!(first.finish(), []);
}

#[test]
fn a_clock_that_another_tab_stores_late_takes_no_move_back() {
    let mut first = open_game("", BOARD);
    first.dig(4, 4);
    let mut second = first.another_tab();
    let last_heard = first.browser.stored_save();
    first.dig(1, 0);
    let rows = first.rows();
    first.browser.wait(500.0);
    second.session.save_clock(last_heard.as_ref());
    second.finish();
    assert_eq!(first.another_tab().rows(), second.rows(), "it has stored the older game");

    first.follow();
    second.follow();
    assert_eq!([first.rows(), second.rows()], [rows.clone(), rows]);
}

#[test]
fn a_clock_that_another_tab_stores_late_loses_no_new_game() {
    let mut page = open("");
    page.dig(4, 4);
    let older = page.browser.stored.borrow().clone();
    page.command(Command::NewGame);
    page.browser.wait(500.0);
    page.dig(4, 4);
    let rows = page.rows();
    page.browser.stored.replace(older);
    page.follow();
    page.resume_previous();
    assert_eq!(page.rows(), rows);
}

#[test]
fn only_answers_to_the_authors_puzzle_are_kept() {
    let mut page = open_game("kind=puzzle", PUZZLE);
    page.flag(0, 1);
    page.dig(1, 1);
    page.load("mines: 2\n...\n...\n121");
    for x in 0..3 {
        page.dig(x, 0);
    }
    page.reload();
    assert_eq!((page.report().done, page.rows()[1].as_str()), (2, "F.."));
    page.command(Command::NewGame);
    page.reload();
    assert_eq!(page.report().done, 0);
}

#[test]
fn answers_from_two_tabs_are_all_kept() {
    let mut first = open_game("kind=puzzle", PUZZLE);
    let mut second = first.another_tab();
    first.flag(0, 1);
    second.follow();
    second.dig(1, 1);
    first.follow();
    assert_eq!(first.report().done, 2);
    first.reload();
    assert_eq!(first.report().done, 2);
}

#[test]
fn start_over_can_be_taken_back_and_keeps_to_the_puzzle_on_the_board() {
    let mut page = open_game("kind=puzzle", PUZZLE);
    page.flag(0, 1);
    page.command(Command::NewGame);
    assert_eq!((page.report().done, page.report().offers.ways), (0, vec![Way::RestoreAnswers]));
    page.command(Command::RestoreAnswers);
    page.reload();
    assert_eq!(page.report().done, 1);

    page.load("mines: 1\n..\n1.\n0.");
    let loaded = page.rows();
    page.dig(1, 2);
    page.command(Command::NewGame);
    assert_eq!((page.rows(), page.report().done), (loaded, 0));
}

#[test]
fn the_released_spelling_of_a_save_is_read_and_written() {
    let json = r#"{"mode":"classic","day":"2027-03-04","game":{"record":"a","millis":1,"paused":true,"unfinished":true,"counted":false,"given":true},"previous":null,"answers":[[0,1,true]]}"#;
    let save: isomines_session::Save = serde_json::from_str(json).unwrap();
    let mut written = serde_json::to_value(save).unwrap();
    for name in ["id", "playedAt"] {
        written["game"].as_object_mut().unwrap().remove(name);
    }
    for name in ["left", "savedAt", "logic"] {
        written.as_object_mut().unwrap().remove(name);
    }
    assert_eq!(written, serde_json::from_str::<serde_json::Value>(json).unwrap());
}
