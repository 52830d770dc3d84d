//! Computers, and people who share a device.

use town_rules::{Card, Refusal};
use town_session::{Command, Denial, Mark, Pause, Session, Task};

use crate::page::Page;

#[test]
fn computers_pause_for_a_person_but_not_for_a_script_and_wait_while_nobody_looks() {
    let mut page = Page::open("players=2&seed=1");
    page.press("library library");
    assert_eq!((&page.report.task, page.report.computer), (&Task::Wait, Some(Pause::Long)));
    let too_soon = Denial::Illegal { refusal: Refusal::NotYourTurn };
    assert_eq!(page.run(|session| session.play("send library")), Err(too_soon));

    page.run(|session| session.set_page_visible(false));
    page.run(Session::move_computer);
    assert_eq!((page.report.computer, page.session.log().len()), (None, 1));
    page.run(|session| session.set_page_visible(true));
    page.let_computers_move();
    page.play("send library");
    assert_eq!(page.report.computer, Some(Pause::None));
}

#[test]
fn a_computers_move_at_a_rounds_end_leaves_the_players_choice_alone() {
    let mut page = Page::open("players=2&seed=1");
    page.play("send allotments");
    page.let_computers_move();
    page.play("send library");
    while page.report.table.phase != "round-end" {
        page.run(Session::move_computer);
    }
    page.press("goods");
    page.let_computers_move();
    assert_eq!(page.marked(Mark::Given), "goods");
}

#[test]
fn on_one_device_no_hand_shows_until_its_player_has_it() {
    let mut page = Page::open("players=2&bots=0&seed=1");
    assert_eq!((&page.report.task, page.hand()), (&Task::HandOver { seat: 0 }, String::new()));
    page.press("library library");
    page.command(Command::Hint);
    assert_eq!((page.stored.is_none(), page.marked(Mark::Chosen)), (true, String::new()));

    page.command(Command::Uncover);
    page.press("library library");
    assert_eq!((&page.report.task, page.hand()), (&Task::HandOver { seat: 1 }, String::new()));
    let drawn = |page: &Page| page.session.log()[0][1].cards.count(Card::HIDDEN);
    assert_eq!(drawn(&page), 1);
    page.command(Command::Uncover);
    assert_eq!((page.report.viewer, drawn(&page)), (Some(1), 1));
    assert_eq!(page.reopen().report.task, Task::HandOver { seat: 1 });
}

#[test]
fn a_script_plays_through_the_hand_over_screen() {
    let mut page = Page::open("players=3&bots=0&seed=1");
    while let Some(text) = page.session.choices().pop() {
        page.play(&text);
    }
    assert_eq!(page.report.table.phase, "result");
    let over = Denial::Illegal { refusal: Refusal::GameOver };
    assert_eq!(page.run(|session| session.play("confirm")), Err(over));
    assert_eq!(page.run(|session| session.play("dance")), Err(Denial::Unreadable));
}
