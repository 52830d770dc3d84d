//! Putting a move together by presses.

use town_rules::{Card, Due, Game, Level, Refusal};
use town_session::{Command, Lesson, Mark, News, Task};

use crate::page::{PAY_DAY, Page};

/// The hand is a sawmill, masons, a bakery and goods.
const FIRST_TURN: &str = "players=1&seed=11";

#[test]
fn a_workplace_is_read_at_the_first_press_and_taken_at_the_second() {
    let mut page = Page::open(FIRST_TURN);
    page.press("library allotments");
    assert_eq!((page.marked(Mark::Chosen), page.stored.is_none()), ("allotments".into(), true));
    page.press("allotments");
    assert!(page.record().ends_with("\n1 send allotments"));

    page.press("allotments");
    assert_eq!(page.report.focus.unwrap().refusal, Some(Refusal::Occupied));
    assert_eq!(page.marked(Mark::Barred), "allotments");
    assert_eq!((page.choice(), page.news.last()), ((Due::Send, false, None), Some(&News::Refused)));
}

#[test]
fn a_payment_begins_with_goods_and_can_be_changed_until_it_is_confirmed() {
    let mut page = Page::open(FIRST_TURN);
    page.press("yard");
    assert_eq!(page.marked(Mark::Barred), "goods");
    page.press("masons");
    assert_eq!(page.marked(Mark::Given), "goods");
    page.command(Command::Confirm);
    let too_few = Refusal::WrongCount { needed: 2, chosen: 1 };
    assert_eq!(page.choice(), (Due::Build(0), false, Some(too_few)));

    page.press("bakery sawmill");
    assert_eq!(page.marked(Mark::Given), "sawmill bakery", "the earliest gives way");
    page.press("sawmill goods");
    assert!(page.stored.is_none());
    page.command(Command::Confirm);
    assert!(page.record().ends_with("\n1 send yard\n1 build masons goods bakery"));
}

#[test]
fn cancel_takes_back_the_building_and_then_the_worker() {
    let mut page = Page::open(FIRST_TURN);
    page.press("yard masons");
    page.command(Command::Cancel);
    assert_eq!((page.marked(Mark::Chosen), page.marked(Mark::Given)), ("yard".into(), "".into()));
    page.command(Command::Cancel);
    assert_eq!(page.choice(), (Due::Send, false, None));
    assert!(!page.report.offers.contains(&Command::Cancel));
}

#[test]
fn a_worker_that_a_script_has_sent_cannot_be_taken_back() {
    let mut page = Page::open(FIRST_TURN);
    page.play("send yard");
    page.press("library bakery");
    page.command(Command::Cancel);
    page.command(Command::Cancel);
    assert_eq!(page.choice().0, Due::Build(0));
}

#[test]
fn a_sale_says_what_is_wrong_with_it_as_it_is_chosen() {
    let mut page = Page::open(&format!("#{PAY_DAY}"));
    assert_eq!(page.choice(), (Due::Sell(6), false, None));
    page.press("architect joinery");
    let needless = Refusal::SaleTooLarge { card: Card::named("joinery").unwrap() };
    assert_eq!(page.choice(), (Due::Sell(6), false, Some(needless)));
    page.press("architect");
    page.command(Command::Confirm);
    assert_eq!(page.choice(), (Due::Wages(6), true, None));
}

#[test]
fn a_hint_puts_together_what_the_stronger_computer_would_do() {
    for seed in 0..6 {
        let mut page = Page::open(&format!("players=1&seed={seed}"));
        page.finish();
        let hinted = Game::read(&page.record()).unwrap();
        let mut game = Game::new(hinted.setup());
        while let Some(action) = town_bots::choose(&game.state().view(Some(0)), Level::Hard) {
            game.play(0, action).unwrap();
        }
        assert_eq!(hinted, game);
    }
}

#[test]
fn the_guide_follows_a_first_round_and_then_ends() {
    let mut page = Page::open("players=2&seed=11");
    page.run(|session| session.set_guided(true));
    let mut lessons = Vec::new();
    let mut note = |page: &Page| {
        let pointed = page.pieces().into_iter().find(|piece| piece.is_pointed);
        lessons.push((page.report.lesson.unwrap(), pointed.map_or("", |piece| piece.card.id())));
    };
    for step in
        ["yard", "bakery", "confirm", "wait", "library", "confirm", "wait", "confirm", "wait"]
    {
        note(&page);
        match step {
            "confirm" => page.command(Command::Confirm),
            "wait" => page.let_computers_move(),
            id => page.press(id),
        }
    }
    note(&page);
    use Lesson::{Build, MoreCards, Pay, Send, Shops, Turns, Wages, Welcome};
    assert_eq!(lessons[..2], [(Welcome, "yard"), (Build, "sawmill")]);
    assert_eq!(lessons[2..8], [Pay, Turns, MoreCards, Send, Turns, Wages].map(|it| (it, "")));
    assert_eq!(lessons.last(), Some(&(Shops, "")));
    page.press("library library");
    assert_eq!((page.report.lesson, page.news.last()), (None, Some(&News::GuideEnded)));

    let mut latecomer = Page::open(&format!("#{PAY_DAY}"));
    latecomer.run(|session| session.set_guided(true));
    latecomer.play("sell masons");
    assert!(latecomer.report.lesson.is_none() && !latecomer.news.contains(&News::GuideEnded));

    let mut builder = Page::open(FIRST_TURN);
    builder.run(|session| session.set_guided(true));
    builder.play("send yard, build masons goods bakery");
    assert_eq!(builder.report.lesson, Some(Lesson::OwnBuilding));
}

#[test]
fn a_finished_game_is_stepped_through_with_open_hands() {
    let mut page = Page::open("players=2&seed=3");
    page.finish();
    let (result, whole_log) = (page.report.table.clone(), page.session.log());
    assert!(whole_log.iter().flatten().all(|event| event.cards.count(Card::HIDDEN) == 0));
    page.command(Command::First);
    assert_eq!((page.hand(), page.session.log().len()), (Page::open("players=2&seed=3").hand(), 0));
    page.command(Command::Next);
    assert_eq!((page.report.viewer, page.session.log().len()), (Some(0), 1));
    page.command(Command::Next);
    assert_eq!(page.report.viewer, Some(1));
    page.command(Command::Previous);
    assert!(matches!(page.report.task, Task::Review { stop: 1, .. }));
    assert!(page.session.choices().is_empty());
    assert_eq!(page.report.ending.as_ref().unwrap().scores[0], result.players[0].score);
    page.command(Command::Last);
    assert_eq!((&page.report.table, page.session.log()), (&result, whole_log));
}

#[test]
fn the_goods_are_one_stack_of_which_a_press_gives_one_more_or_one_fewer() {
    let mut page = Page::open(FIRST_TURN);
    page.play("send allotments");
    let stack = |page: &Page| page.report.table.hand.last().map(|it| (it.count, it.given));
    page.press("yard masons");
    assert_eq!((page.hand(), stack(&page)), ("sawmill masons bakery goods".into(), Some((3, 2))));
    for (pressed, given) in [("goods", 1), ("goods", 2), ("bakery sawmill", 0), ("goods goods", 2)]
    {
        page.press(pressed);
        assert_eq!(stack(&page), Some((3, given)), "{pressed}");
    }
}

#[test]
fn cutting_the_hand_has_an_entry_of_its_own_in_the_log() {
    let mut page = Page::open(FIRST_TURN);
    page.play("send allotments, send library, discard goods");
    assert_eq!(page.session.log().iter().map(Vec::len).collect::<Vec<_>>(), [2, 2, 1]);
}
