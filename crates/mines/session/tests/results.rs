//! The clock, and which endings count.

mod common;

use common::{BOARD, Page, open, open_game};
use isomines_session::Counted::{Finish, Loss, Win};
use isomines_session::{Command, Counted, Subject};
use notation::Format;
use rules::{Level, Move, Status, TileKey};

fn begun(query: &str) -> Page {
    let mut page = open(query);
    page.dig(4, 4);
    page.browser.wait(2500.0);
    page
}

#[test]
fn an_honest_win_counts_with_its_time() {
    for (query, category) in [
        ("level=beginner", "beginner:no-guess"),
        ("width=12&height=8&mines=20&mode=classic", "12x8/20:classic"),
    ] {
        let mut page = begun(query);
        page.win();
        page.reload();
        assert_eq!(page.results(), [(category.into(), Win, Some(2500))]);
    }
}

#[test]
fn only_the_first_ending_counts() {
    let mut page = begun("level=beginner");
    page.lose();
    page.reload();
    page.command(Command::Undo);
    page.win();
    assert_eq!(page.report().status, Status::Won);
    assert_eq!(page.results(), [("beginner:no-guess".into(), Loss, None)]);
}

/// What was counted, without its category.
fn counted(page: &Page) -> Vec<(Counted, Option<u32>)> {
    page.results().into_iter().map(|(_, result, time)| (result, time)).collect()
}

fn begun_daily() -> Page {
    let mut page = open("level=beginner&daily");
    page.make_move(Move::Open(page.board().start().unwrap()));
    page
}

#[test]
fn help_adds_no_win_even_after_a_retry() {
    for command in [Command::Hint, Command::Odds, Command::Undo] {
        for retries in [false, true] {
            let mut page = begun("level=beginner");
            page.command(command);
            if retries {
                page.command(Command::Retry);
            }
            page.reload();
            page.win();
            assert_eq!(counted(&page), [(Finish, None)], "{command:?}");
        }
    }
}

#[test]
fn a_board_that_could_be_known_sets_no_time() {
    let mut page = begun("level=beginner");
    page.command(Command::Retry);
    page.win();
    assert_eq!(counted(&page), [(Win, None)]);
    for query in ["level=beginner&seed=12", "level=beginner&daily"] {
        // A hint at the first click tells nothing.
        let mut page = open(query);
        page.command(Command::Hint);
        page.command(Command::Hint);
        page.win();
        assert_eq!(counted(&page), [(Win, None)], "{query}");
    }
}

#[test]
fn a_retry_after_a_loss_adds_nothing() {
    let mut page = begun("level=beginner");
    page.lose();
    for _ in 0..2 {
        page.command(Command::Retry);
        page.reload();
        page.win();
        assert!(page.report().summary.unwrap().seen);
    }
    assert_eq!(counted(&page), [(Loss, None)]);
}

#[test]
fn mines_that_a_retry_showed_are_known_in_the_game_before_it() {
    let mut page = begun("level=beginner");
    page.command(Command::Retry);
    page.lose();
    page.resume_previous();
    page.win();
    assert_eq!(counted(&page), [(Loss, None)]);
}

#[test]
fn a_link_to_a_live_board_is_no_way_to_see_its_mines_unnoticed() {
    let page = begun("level=beginner");
    let id = page.browser.my_games()[0].id.clone();
    let link = page.session.link(Subject::Position).unwrap();
    let mut copy = page.go_to("", Some(&link));
    copy.lose();
    copy.resume(&id);
    copy.win();
    assert_eq!(counted(&copy), []);
}

#[test]
fn a_review_of_an_unfinished_game_from_the_shelf_is_help() {
    let mut page = begun("level=beginner");
    page.session.replay_shelved(&page.browser.my_games()[0].saved);
    page.command(Command::Review);
    page.command(Command::BackToGame);
    page.win();
    assert_eq!(counted(&page), [(Finish, None)]);
}

#[test]
fn playing_on_from_the_end_of_a_live_games_replay_is_that_game() {
    let mut page = begun("level=beginner");
    page.session.replay_shelved(&page.browser.my_games()[0].saved);
    page.session.seek(1);
    page.command(Command::PlayOn);
    page.lose();
    assert_eq!((counted(&page), page.browser.my_games().len()), (vec![(Loss, None)], 1));
}

#[test]
fn a_daily_keeps_its_facts_on_every_page_and_its_result_after_a_retry() {
    let mut page = begun_daily();
    page.command(Command::Hint);
    page.win();
    page = page.go_to("", None);
    page.session.begin_daily(Level::Beginner);
    page.finish();
    for _ in 0..2 {
        page.win();
        let report = page.report();
        let summary = report.summary.unwrap();
        assert!(summary.assisted && summary.retried && report.offers.daily_result);
        page.command(Command::Retry);
    }
    assert_eq!(counted(&page), [(Finish, None)]);
}

#[test]
fn a_retry_that_has_no_move_yet_learns_of_a_loss_on_another_page() {
    let mut page = begun("level=beginner");
    let id = page.browser.my_games()[0].id.clone();
    page.command(Command::Retry);
    let retry = page.browser.stored.borrow().clone();
    let mut elsewhere = page.another_tab().go_to("", None);
    elsewhere.resume(&id);
    elsewhere.lose();
    page.browser.stored.replace(retry);
    page.reload();
    page.win();
    assert_eq!(counted(&page), [(Loss, None)]);
}

#[test]
fn a_second_window_never_turns_the_clock_back() {
    let mut first = begun("level=beginner");
    first.browser.wait(15_000.0);
    let mut second = first.another_tab();
    first.session.save_clock(first.browser.stored_save().as_ref());
    first.finish();
    second.follow();
    second.make_move(Move::Flag(second.board().mines()[0]));
    first.follow();
    first.browser.wait(500.0);
    second.win();
    assert_eq!(counted(&first), [(Win, Some(18_000))]);

    // Even if the second moves before it has heard of the time.
    let mut first = begun("level=beginner");
    let mut second = first.another_tab();
    second.make_move(Move::Flag(second.board().mines()[0]));
    first.follow();
    assert_eq!(first.session.snapshot().seconds, 2.5);
}

#[test]
fn the_clock_stops_when_the_first_move_is_undone() {
    let mut page = begun("level=beginner");
    page.command(Command::Undo);
    assert_eq!(page.report().clock.running_since, None);
}

#[test]
fn a_file_that_shows_the_mines_of_a_live_game_is_help() {
    for format in Format::ALL {
        let mut page = begun("level=beginner");
        page.session.note_export(format);
        page.finish();
        page.reload();
        page.win();
        let scrambled = matches!(format, Format::Line | Format::Record | Format::Link);
        assert_eq!(page.report().summary.unwrap().assisted, !scrambled, "{format:?}");
    }
}

#[test]
fn a_typed_layout_or_a_board_with_holes_does_not_count() {
    for game in [BOARD, "mines: 2\n-....\n.....\n.....\n.....\n....."] {
        let mut page = open_game("", game);
        page.dig(4, 4);
        page.win();
        assert_eq!((page.report().status, page.results()), (Status::Won, vec![]));
    }
}

#[test]
fn the_clock_runs_only_while_the_player_can_see_a_game_under_way() {
    let mut page = open_game("", "1*..\n....");
    let seconds_after_one_more = |page: &Page| {
        page.browser.wait(1000.0);
        page.session.snapshot().seconds
    };
    assert_eq!(seconds_after_one_more(&page), 0.0);
    page.flag(1, 0);
    assert_eq!(seconds_after_one_more(&page), 1.0);
    page.session.set_page_visible(false);
    assert_eq!(seconds_after_one_more(&page), 1.0);
    page.session.set_page_visible(true);
    page.command(Command::Pause);
    assert_eq!(seconds_after_one_more(&page), 1.0);
    page.command(Command::Pause);
    assert_eq!(seconds_after_one_more(&page), 2.0);
    page.win();
    assert_eq!(seconds_after_one_more(&page), 2.0);
}

#[test]
fn a_loss_points_at_the_start_that_was_left_closed() {
    let mut page = open_game("", "start: 4,0\n.*...");
    page.dig(1, 0);
    let fatal_move = page.report().summary.unwrap().fatal_move.unwrap();
    assert_eq!(fatal_move.safe_tile, Some(TileKey::new(4, 0)));
}
