use chess_session::{Command, Denial, Ending, Standing};

use crate::page::Page;

fn times(page: &mut Page) -> (Option<u32>, Option<u32>) {
    // Any change brings a report with the time in it.
    page.command(Command::Rotate);
    let report = page.report();
    (report.white.millis, report.black.millis)
}

#[test]
fn clocks_start_with_a_persons_first_move_and_gain_the_increment() {
    let mut page = Page::open("clock=1+2&side=black&level=1", "");
    page.consult();
    page.wait(600_000);
    page.play("a6");
    page.wait(500);
    page.consult();
    page.wait(10_000);
    assert_eq!(times(&mut page), (Some(61_500), Some(52_000)));
    assert!(page.session.pgn().contains("[TimeControl \"60+2\"]"));
}

#[test]
fn a_clock_stands_while_the_page_is_hidden_and_goes_on_after_a_reload() {
    let mut page = Page::open("clock=1&opponent=friend", "");
    page.play("e4");
    page.wait(1000);
    page.session.set_page_visible(false);
    page.wait(900_000);
    page.session.set_page_visible(true);
    page.wait(2345);
    let mut page = page.reopened();
    page.wait(1000);
    assert_eq!(times(&mut page), (Some(60_000), Some(55_655)));
}

#[test]
fn time_loses_only_to_a_side_that_could_mate() {
    for (game, first, result) in [
        ("8/8/8/8/1B6/p7/8/k2K4 w - - 0 1", "Kc1", "1-0"),
        ("7k/8/8/8/8/7q/8/K7 w - - 0 1", "Kb1", "1/2-1/2"),
    ] {
        let mut page = Page::open("clock=1&opponent=friend", game);
        page.play(first);
        page.wait(59_999);
        assert!(!page.outcome().0.is_over());
        page.wait(1);
        assert_eq!(page.outcome(), (Standing::Ended(Ending::Timeout), result.into()));
        assert_eq!(page.session.play("a2"), Err(Denial::Over));
        assert_eq!(page.reopened().outcome(), page.outcome());
    }
}

#[test]
fn taking_back_gives_the_time_back() {
    let mut page = Page::open("clock=1&opponent=friend", "");
    page.play("e4");
    page.wait(5000);
    page.play("e5");
    page.wait(60_000);
    page.command(Command::TakeBack);
    assert_eq!(times(&mut page), (Some(60_000), Some(60_000)));
    assert!(page.report().black.is_clock_running);
}

#[test]
fn a_scores_own_times_show_move_by_move_and_do_not_count_in_a_new_contest() {
    let game = "1. e4 {[%clk 0:00:09]} e5 {[%clk 0:00:08]} 2. d4 {[%clk 0:00:01]} *";
    assert_eq!(times(&mut Page::open("move=2", game)), (Some(9000), Some(8000)));
    let mut contest = Page::open("opponent=friend&clock=1", game);
    assert_eq!(times(&mut contest), (Some(60_000), Some(60_000)));
}
