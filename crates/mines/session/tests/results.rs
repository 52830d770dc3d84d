//! The clock, and which endings count.

mod common;

use common::{BOARD, Page, open, open_game};
use isomines_session::Command;
use notation::Format;
use rules::{Status, TileKey};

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
        assert_eq!(page.results(), [(category.into(), true, Some(2500))]);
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
    assert_eq!(page.results(), [("beginner:no-guess".into(), false, None)]);
}

#[test]
fn help_or_a_board_that_could_be_known_sets_no_time() {
    for command in [Command::Hint, Command::Odds, Command::Undo, Command::Retry] {
        let mut page = begun("level=beginner");
        page.command(command);
        page.reload();
        page.win();
        assert_eq!(page.results(), [("beginner:no-guess".into(), true, None)], "{command:?}");
    }
    for query in ["level=beginner&seed=12", "level=beginner&daily"] {
        let mut page = open(query);
        page.command(Command::Hint);
        page.command(Command::Hint);
        page.win();
        assert!(!page.report().summary.unwrap().assisted);
        assert_eq!(page.results(), [("beginner:no-guess".into(), true, None)], "{query}");
    }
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
