use town_rules::{Due, Level};
use town_session::{Command, News, Save, SavedGame};

use crate::page::{PAY_DAY, Page, address};

#[test]
fn a_reload_in_any_phase_shows_the_same_table() {
    let mut page = Page::open("players=2&seed=8");
    let mut dues = Vec::new();
    while page.report.table.phase != "result" {
        let choices = page.session.choices();
        let wanted = ["send surveyor", "send yard", "send school", "send allotments"];
        let text = wanted.into_iter().find(|text| choices.contains(&text.to_string()));
        page.play(text.unwrap_or(&choices[0]));
        page.let_computers_move();
        assert_eq!(page.reopen().report.table, page.report.table);
        dues.extend(page.report.table.players[0].due.as_ref().map(std::mem::discriminant));
    }
    for due in [Due::Send, Due::Build(0), Due::Discard(0), Due::Pick, Due::Sell(0), Due::Wages(0)] {
        assert!(dues.contains(&std::mem::discriminant(&due)), "{due:?}");
    }
}

#[test]
fn a_game_leaves_the_save_only_for_the_shelf() {
    let mut page = Page::open("players=2");
    page.command(Command::NewGame);
    assert!(page.shelf.is_empty(), "nobody moved in it");
    page.play("send library");
    let record = page.record();
    assert!(page.run(|session| session.open("nonsense")).is_err());
    page.run(|session| session.begin(9, 0, Level::Easy));
    assert_eq!(page.record(), record);

    page.run(|session| session.begin(1, 0, Level::Easy));
    let shelved = page.shelf.pop().unwrap();
    assert_eq!((shelved.unfinished, page.report.left_game.as_ref()), (true, Some(&shelved.id)));
    page.play("send hall");
    assert!(page.run(|session| session.resume_shelved(shelved.saved, true)));
    assert_eq!((page.reopen().record(), page.shelf.len()), (record, 1));
    assert!(!page.run(|session| session.resume_shelved(SavedGame::default(), true)));
}

#[test]
fn two_tabs_follow_each_other_and_a_slow_one_undoes_nothing() {
    let mut first = Page::open("players=2");
    first.play("send library");
    let mut second = first.reopen();
    first.let_computers_move();
    first.play("send library");
    second.let_computers_move();

    let record = first.record();
    first.stored.clone_from(&second.stored);
    first.run(|session| session.follow_other_tab(second.stored.clone().unwrap()));
    second.run(|session| session.follow_other_tab(first.stored.clone().unwrap()));
    assert_eq!(
        [first.record(), second.record(), first.reopen().record()],
        [(); 3].map(|()| record.clone())
    );

    second.run(|session| session.follow_other_tab(Save::default()));
    assert_eq!((second.news.last(), second.session.log().len()), (Some(&News::GameLeft), 0));
}

#[test]
fn a_post_says_when_its_game_was_left_for_another() {
    let mut page = Page::open(&format!("#{PAY_DAY}"));
    page.run(|session| session.begin(2, 1, Level::Easy));
    let mut later = page.reopen();
    assert_eq!(later.news.last(), Some(&News::OtherGame));
    later.command(Command::AddressGame);
    assert_eq!(later.report.table.round, 3);
}

#[test]
fn a_released_save_and_shelf_entry_open_whole() {
    let text = include_str!("../../../../../tests/fixtures/town-storage.json");
    let stored: serde_json::Value = serde_json::from_str(text).unwrap();
    let save: Save = serde_json::from_value(stored["save"].clone()).unwrap();
    assert_eq!(serde_json::to_value(save.shelved_game()).unwrap(), stored["shelved"]);
    assert_eq!(Page::start(address(""), Some(save), 0).choice().0, Due::Wages(6));
}
