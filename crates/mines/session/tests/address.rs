//! What a URL means.

mod common;

use std::rc::Rc;

use common::{BOARD, Browser, PUZZLE, Page, RECORD, address, open, open_game};
use isomines_session::{ActivityKind, AddressProblem, Command, Subject, Way};
use rules::{BoardError, Mode};

fn size(page: &Page) -> (u8, u8, usize) {
    let report = page.report();
    (report.width, report.height, report.mines)
}

#[test]
fn a_game_wins_over_daily_and_that_over_a_size_and_that_over_the_level() {
    assert_eq!(size(&open("unknown=1")), (10, 10, 14));
    assert_eq!(size(&open("level= Expert &height=20")), (30, 20, 99));
    assert_eq!(size(&open("level=beginner&width=20&daily")), (9, 9, 10));
    assert_eq!(size(&open_game("daily", BOARD)), (5, 5, 4));
}

#[test]
fn a_bad_value_is_named_and_then_treated_as_absent() {
    let queries = [
        "mode=clasic",
        "level=hard",
        "width=-1",
        "width=+5",
        "height=4294967305",
        "mines=",
        "seed=18446744073709551616",
        "daily=maybe",
        "view=3d",
        "kind=quiz",
        "move=-1",
    ];
    for query in queries {
        let mut page = open(query);
        let [AddressProblem::BadParameter { parameter }] = &page.session.outbox().problems[..]
        else {
            panic!("{query} was accepted")
        };
        assert_eq!(format!("{}={}", parameter.name, parameter.value), query);
        assert_eq!(address(query, None).key_parameters(), address("", None).key_parameters());
        assert_eq!(size(&page), (10, 10, 14));
    }
}

#[test]
fn what_cannot_be_shown_is_reported_over_a_board_of_the_level() {
    let error = BoardError::MineCount { found: 80, most: 72 };
    let mut crowded = open("level=beginner&mines=80");
    assert_eq!(crowded.session.outbox().problems, [AddressProblem::BadSize { error }]);
    assert_eq!(size(&crowded), (9, 9, 10));
    assert_eq!(open("kind=puzzle").session.outbox().problems, [AddressProblem::NeedsGame]);
    let mut ragged = open_game("", "*..\n..");
    assert!(matches!(ragged.session.outbox().problems[..], [AddressProblem::BadGame { .. }]));
}

#[test]
fn the_key_parameters_have_the_released_order_and_spelling() {
    let query =
        "kind=PLAY&view=flat&daily=1&seed=007&mode=Classic&mines=09&height=8&width=7&level=expert";
    let pairs = address(query, None).key_parameters();
    let spelled: Vec<_> = pairs.iter().map(|(name, value)| format!("{name}={value}")).collect();
    assert_eq!(
        spelled.join("&"),
        "level=expert&width=7&height=8&mines=9&mode=classic&seed=7&daily=true&kind=play"
    );
    assert_eq!(address("daily=0", None).key_parameters(), [("kind", "play".to_string())]);
}

#[test]
fn a_seed_names_one_board_whatever_mode_its_reader_prefers() {
    let mode = |query| {
        let browser = Rc::new(Browser::default());
        browser.preferred_mode.set(Mode::Classic);
        Page::new(address(query, None), browser).report().mode
    };
    assert_eq!(mode(""), Some(Mode::Classic));
    assert_eq!(mode("seed=1"), Some(Mode::NoGuess));
    assert_eq!(mode("seed=1&mode=classic"), Some(Mode::Classic));
}

#[test]
fn the_kind_and_the_content_choose_the_activity() {
    let cases = [
        ("play", BOARD, ActivityKind::Play),
        ("play", PUZZLE, ActivityKind::Analysis),
        ("play", RECORD, ActivityKind::Replay),
        ("puzzle", PUZZLE, ActivityKind::Puzzle),
        ("puzzle", "*.*\nooo", ActivityKind::Puzzle),
        ("figure", BOARD, ActivityKind::Analysis),
        ("figure", RECORD, ActivityKind::Replay),
    ];
    for (kind, game, activity) in cases {
        assert_eq!(open_game(&format!("kind={kind}"), game).report().activity, activity);
    }
}

#[test]
fn a_seed_is_for_its_own_board_and_there_is_a_way_back_to_that() {
    let mut page = open("level=expert&seed=5");
    page.dig(8, 8);
    let first = page.board();

    page.command(Command::NewGame);
    page.reload();
    assert_eq!(page.session.outbox().problems, [AddressProblem::OtherGame]);
    assert_eq!(page.report().offers.ways, [Way::PreviousGame, Way::AddressBoard]);
    page.dig(8, 8);
    assert_ne!(page.board(), first);
    page.command(Command::AddressBoard);
    page.dig(8, 8);
    assert_eq!(page.board(), first);
}

#[test]
fn a_link_from_before_the_first_click_gives_its_reader_the_same_mines() {
    let mut page = open("level=expert");
    assert_eq!(page.session.link(Subject::Board), None);
    page.command(Command::LayMines);
    let reader = open_game("", &page.session.link(Subject::Board).unwrap());
    assert!(reader.board().is_laid() && page.report().has_start);
    assert_eq!(reader.board(), page.board());
}

#[test]
fn an_embed_that_cannot_show_its_game_shows_no_other_but_a_bad_parameter_is_as_released() {
    let embed = |query, game| {
        let mut address = address(query, game);
        address.is_embed = true;
        Page::new(address, Rc::default())
    };
    for mut page in [embed("", Some("*..\n..")), embed("kind=puzzle", None)] {
        assert!(page.report().broken.is_some() && !page.report().offers.other_games);
        assert_eq!(page.dig(0, 0), []);
        assert_eq!(page.browser.stored_save(), None);
        page.load(PUZZLE);
        assert_eq!(page.report().broken, None);
    }
    assert_eq!(embed("level=hard", None).report().broken, None);
}

#[test]
fn each_link_opens_what_it_was_made_of() {
    let mut page = open_game("", BOARD);
    let untouched = page.rows();
    page.dig(4, 4);
    page.flag(0, 0);
    let follow = |subject| open_game("", &page.session.link(subject).unwrap());
    assert_eq!(follow(Subject::Board).rows(), untouched);
    assert_eq!(follow(Subject::Position).rows(), page.rows());
    let mut replay = follow(Subject::Game);
    replay.session.seek(2);
    assert_eq!(replay.rows(), page.rows());
}

#[test]
fn a_record_opens_at_the_move_that_is_asked_for() {
    for (query, done) in [("", 0), ("move=2", 2), ("move=Last", 4), ("kind=figure&move=99", 4)] {
        assert_eq!(open_game(query, RECORD).report().done, done, "{query}");
    }
    let mut page = open_game("move=2", RECORD);
    page.session.open(RECORD.as_bytes()).unwrap();
    assert_eq!((page.report().done, page.report().shows_address), (0, false));

    let puzzle = open_game("kind=puzzle&move=1", RECORD).report();
    assert_eq!((puzzle.activity, puzzle.shows_address), (ActivityKind::Puzzle, true));
}

#[test]
fn a_listing_has_the_comment_at_its_start_and_the_places_of_all() {
    let page = open_game("", &RECORD.replace("\n2.000", "\n# Two.\n2.000"));
    let [before, at] = [1, 2].map(|skipped| page.session.playfield().listing(skipped, 0));
    assert_eq!((before.comment.as_str(), at.comment.as_str()), ("", "Two."));
    assert_eq!(before.commented, [2]);
}
