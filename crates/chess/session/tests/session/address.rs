use chess_rules::Color;
use chess_session::{ActivityKind, Command, News, OpenError, TimeControl};

use crate::page::{Page, address, square};

const GAME: &str = "1. e4 e5 2. Nf3 Nc6 1-0";
const POSITION: &str = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";

#[test]
fn what_opens_follows_from_the_text_and_the_parameters() {
    use ActivityKind::{Analysis, Contest, Figure, Puzzle};
    for (query, game, activity, plies, ply) in [
        ("", "", Contest, 0, 0),
        ("opponent=none", "", Analysis, 0, 0),
        ("", POSITION, Contest, 0, 0),
        ("", GAME, Analysis, 4, 4),
        ("move=1", GAME, Analysis, 4, 1),
        ("move=99", GAME, Analysis, 4, 4),
        ("opponent=friend", GAME, Analysis, 4, 4),
        ("opponent=friend", "1. e4 e5 *", Contest, 2, 2),
        ("opponent=computer&move=2", GAME, Contest, 2, 2),
        ("kind=figure", GAME, Figure, 4, 0),
        ("kind=Figure &move=last", GAME, Figure, 4, 4),
        ("kind=figure", "1. e4 e5 2. Ke3", Figure, 2, 2),
        ("kind=puzzle&move=2", GAME, Puzzle, 2, 2),
    ] {
        let mut page = Page::open(query, game);
        let snapshot = page.session.snapshot();
        let found = (page.report().activity, snapshot.moves.len(), snapshot.ply);
        assert_eq!(found, (activity, plies, ply), "{query} {game}");
    }
}

#[test]
fn a_bad_value_is_named_and_chooses_nothing() {
    for pair in ["level=9", "level=0", "side=red", "clock=fast", "move=-1", "number=0", "marks=z9"]
    {
        let page = Page::open(pair, "");
        let Some(News::BadParameter { parameter }) = page.news.first() else { panic!("{pair}") };
        assert_eq!(format!("{}={}", parameter.name, parameter.value), pair);
        assert_eq!(address(pair, "").key_parameters(), []);
    }
}

#[test]
fn a_clock_reads_as_people_write_it() {
    for (text, initial, increment) in [
        ("5+3", 300_000, 3000),
        ("5 3", 300_000, 3000),
        ("10", 600_000, 0),
        (".5 + 0,25", 30_000, 250),
    ] {
        assert_eq!(
            TimeControl::read(text),
            Some(TimeControl { initial_millis: initial, increment_millis: increment }),
            "{text}"
        );
    }
    for text in ["", "0+5", "5+3+1", "601", "5+601", "-1", "5.x", "99999999999"] {
        assert_eq!(TimeControl::read(text), None, "{text}");
    }
}

#[test]
fn a_seed_below_960_is_that_chess960_position() {
    let page = Page::open("variant=chess960&seed=0", "");
    assert!(page.session.fen().starts_with("bbqnnrkr/"));
}

#[test]
fn marks_are_drawn_on_the_position_that_opens() {
    let mut page = Page::open("kind=figure&move=1&marks=g8f6", GAME);
    assert_eq!(page.report().board.marks[0].to, square("f6"));
    page.command(Command::Next);
    assert_eq!(page.report().board.marks, []);
}

#[test]
fn an_embed_shows_no_other_game_in_place_of_a_bad_one() {
    for (query, game) in
        [("", "hello"), ("", "8/8/8/8/8/8/8/8 w"), ("kind=puzzle", ""), ("number=2", GAME)]
    {
        let mut embed = Page::open(&format!("embed=1&{query}"), game);
        assert!(embed.report().broken.is_some(), "{query} {game}");
        assert_eq!(embed.report().offers, []);

        let mut page = Page::open(query, game);
        assert!(matches!(page.news.last(), Some(News::BadGame { .. })));
        assert_eq!(page.report().activity, ActivityKind::Contest);
    }
}

#[test]
fn a_file_opens_at_its_first_game_and_names_a_fault_in_another() {
    let mut page = Page::open("", "");
    page.session.open(b"[White \"A\"] 1. e4 * [White \"B\"] 1. d4 d5 2. Kd3 c5 *").unwrap();
    assert_eq!((page.report().place, page.moves().as_str()), (Some((1, 2)), "e4"));
    let Some(News::Faulty { fault }) = page.news.last() else { panic!() };
    assert_eq!((fault.game, fault.move_number, fault.turn), (2, 2, Color::White));

    page.command(Command::NextGame);
    assert_eq!(page.moves(), "d4 d5");
    assert_eq!(page.report().white.name.as_deref(), Some("B"));
}

#[test]
fn what_is_past_a_limit_is_refused_and_the_game_stays() {
    let mut page = Page::open("opponent=friend", "");
    page.play("e4");
    assert_eq!(page.session.open(&vec![b' '; 4 * 1024 * 1024 + 1]), Err(OpenError::TooLarge));
    assert_eq!(
        page.session.open("1. e4 *\n".repeat(20_001).as_bytes()),
        Err(OpenError::TooManyGames)
    );
    assert_eq!(page.session.open(b" \r\n"), Err(OpenError::NoGame));
    assert_eq!(page.moves(), "e4");
}

#[test]
fn a_link_opens_what_was_on_the_board() {
    for (query, game) in [
        ("side=black&move=3", "[White \"A?\"] 1. e4 {Yes} e5 (1... c5) 2. Nf3 Nc6 1-0"),
        ("variant=chess960&seed=5&opponent=friend", ""),
        ("kind=puzzle&move=1", GAME),
        ("", ""),
    ] {
        let mut page = Page::open(query, game);
        let link = page.session.link_to_game();
        let pairs: Vec<_> =
            link.query.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let mut linked = Page::open(&pairs.join("&"), &link.game);
        assert_eq!(linked.session.pgn(), page.session.pgn());
        assert_eq!(linked.session.fen(), page.session.fen());
        assert_eq!(linked.report().board.bottom, page.report().board.bottom);
    }
}

#[test]
fn a_save_is_named_by_what_is_meant_and_not_by_its_spelling() {
    let key = |query| address(query, "").key_parameters();
    assert_eq!(
        key("clock=5+3&side=Black&level=03"),
        key("level=3&side=black&clock=5.0 3&kind=play")
    );
    assert_ne!(key("clock=5+3"), key("clock=5+2"));
}

#[test]
fn only_a_contest_has_an_opponent() {
    for kind in ["figure", "puzzle", "play"] {
        let mut page = Page::open(&format!("kind={kind}"), GAME);
        assert_eq!(page.report().terms.opponent, chess_session::Opponent::None);
    }
}

#[test]
fn what_the_reader_opens_keeps_its_variations_whatever_the_opponent() {
    let mut page = Page::open("opponent=friend", "");
    page.session.open(b"1. e4 (1. d4) *").unwrap();
    assert_eq!(page.session.listing().moves.len(), 2);
}

#[test]
fn the_chooser_goes_with_a_new_game_and_a_copy_leads_back_to_its_original() {
    let mut page = Page::open("kind=figure", "1. e4 * 1. d4 *");
    page.command(Command::NextGame);
    page.command(Command::Analyse);
    page.command(Command::AddressGame);
    assert_eq!(page.moves(), "d4");

    let mut page = Page::open("", "1. e4 * 1. d4 *");
    page.command(Command::NextGame);
    page.command(Command::NewGame);
    assert_eq!((page.report().place, page.reopened().report().place), (None, None));
}
