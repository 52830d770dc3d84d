use chess_session::{Command, News, Start, Terms};

use crate::page::Page;

#[test]
fn only_looking_stores_nothing() {
    let mut page = Page::open("", "1. e4 e5 *");
    page.command(Command::First);
    page.reopened();
    assert_eq!(page.stored, None);
}

#[test]
fn an_analysis_comes_back_within_its_variation() {
    let mut page = Page::open("move=0", "1. e4 e5 *");
    page.play("d4 d5");
    page.command(Command::Previous);
    page.command(Command::Rotate);
    let mut again = page.reopened();
    assert_eq!(again.session.snapshot(), page.session.snapshot());
    assert_eq!(again.report().board.bottom, page.report().board.bottom);
}

#[test]
fn every_way_to_another_game_shelves_this_one() {
    let ways: [fn(&mut Page); 5] = [
        |page| page.command(Command::NewGame),
        |page| page.command(Command::Analyse),
        |page| page.session.begin(Terms::default(), Start::Chess960),
        |page| page.session.begin(Terms::default(), Start::Shown),
        |page| page.session.open(b"1. d4").unwrap(),
    ];
    for leave in ways {
        let mut page = Page::open("opponent=friend", "");
        page.play("e4 e5");
        leave(&mut page);
        let left = page.report().left_game.clone();
        let [shelved] = &page.shelf.clone()[..] else { panic!("{:?}", page.shelf) };
        assert!(shelved.unfinished);
        assert_eq!(left.as_ref(), Some(&shelved.id));

        assert!(page.session.resume_shelved(shelved.saved.clone(), true));
        page.play("Nf3");
        assert_eq!(page.reopened().moves(), "e4 e5 Nf3");
        assert_eq!(page.shelf.len(), 1, "a game with no move is not shelved");
    }
}

#[test]
fn a_page_that_resumes_another_game_says_so_and_offers_its_own() {
    let mut page = Page::open("", "1. e4 *");
    page.session.open(b"1. d4").unwrap();
    let mut page = page.reopened();
    assert_eq!((page.news.last(), page.moves().as_str()), (Some(&News::OtherGame), "d4"));
    page.command(Command::AddressGame);
    assert_eq!(page.moves(), "e4");
}

#[test]
fn two_tabs_show_one_game_and_a_deleted_one_leaves_both() {
    let mut one = Page::open("opponent=friend", "");
    one.play("e4");
    let mut other = one.reopened();
    other.play("e5");
    let stored = other.stored.clone().unwrap();
    one.session.follow_other_tab(stored.clone());
    assert_eq!(one.moves(), "e4 e5");

    let id = stored.game.as_ref().unwrap().id.clone();
    one.session.follow_other_tab(stored.without_game(&id).unwrap());
    one.report();
    assert_eq!((one.moves().as_str(), one.shelf.len()), ("", 0));
}

#[test]
fn a_clock_that_another_tab_stores_late_takes_no_move_back() {
    let mut page = Page::open("opponent=friend&clock=5", "");
    page.play("e4");
    let older = page.stored.clone().unwrap();
    page.play("e5");
    page.stored = Some(older.clone());
    page.session.follow_other_tab(older);
    page.report();
    assert_eq!([page.moves(), page.reopened().moves()], ["e4 e5", "e4 e5"]);
}

#[test]
fn a_clock_that_another_tab_stores_late_loses_no_new_game() {
    let mut page = Page::open("opponent=friend&clock=5", "");
    page.play("e4");
    let older = page.stored.clone().unwrap();
    page.command(Command::NewGame);
    page.wait(500);
    page.play("d4");
    let newer = page.stored.clone().unwrap().game.unwrap();
    page.session.follow_other_tab(older);
    assert_eq!(page.report().left_game, Some(newer.id.clone()));
    assert!(page.shelf.iter().any(|game| game.id == newer.id));
}

#[test]
fn a_damaged_game_is_not_readable() {
    let mut page = Page::open("", "");
    page.play("e4");
    let good = page.stored.unwrap();
    assert!(good.is_readable());
    for (pgn, level) in [("1. e5", 3), ("", 3), ("1. e4 (1. d4) *", 3), ("1. e4 *", 9)] {
        let mut save = good.clone();
        let game = save.game.as_mut().unwrap();
        (game.pgn, game.terms.level) = (pgn.into(), level);
        assert!(!save.is_readable(), "{pgn} {level}");
    }
}

#[test]
fn a_game_with_the_most_tags_can_still_be_saved() {
    let tags: String = (0..200).map(|number| format!("[Tag{number} \"x\"]\n")).collect();
    let mut page = Page::open("", &format!("{tags}\n1. e4 *"));
    page.play("e5");
    assert_eq!(page.reopened().moves(), "e4 e5");
}

#[test]
fn a_game_that_was_begun_from_a_figure_is_offered_after_a_reload() {
    let mut page = Page::open("kind=figure", "1. e4 *");
    page.command(Command::Analyse);
    page.play("d4");
    let id = page.stored.clone().unwrap().game.unwrap().id;
    assert_eq!(page.reopened().report().left_game, Some(id));
}

#[test]
fn a_save_is_finished_unless_a_contest_or_a_puzzle_goes_on() {
    for (query, game, is_finished) in [
        ("opponent=friend", "", false),
        ("opponent=none", "", true),
        ("kind=puzzle", "1. e4 e5 2. d4", false),
        ("kind=puzzle", "1. e4", true),
    ] {
        let mut page = Page::open(query, game);
        page.play("e4");
        assert_eq!(page.stored.unwrap().is_finished(), is_finished, "{query} {game}");
    }
}
