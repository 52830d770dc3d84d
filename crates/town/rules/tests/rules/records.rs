//! Records as people save and type them.

use fastrand::Rng;
use town_rules::{Fault, Game, LONGEST_RECORD, Refusal};

use crate::support::random_game;

const CLEAN: &str = "town 1 players 2 bots 1 level easy seed 7\n1 send library\n2 send allotments";

#[test]
fn an_untidy_record_reads_like_a_clean_one() {
    for untidy in [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \n\n\t"),
        CLEAN.replace('\n', " / "),
        CLEAN.replace(' ', "\u{a0} "),
        CLEAN.to_uppercase(),
        format!("\u{feff}{CLEAN}\n"),
        format!("Town game of 3/4, with Ann\n{CLEAN}"),
        CLEAN.replace("\n2", "\n# a good/bad move\n2"),
        "town 1 seed 7 players 2\nsend library\nsend allotments".into(),
    ] {
        assert_eq!(Game::read(&untidy).map(|game| game.write()), Ok(CLEAN.into()), "{untidy:?}");
    }
}

#[test]
fn a_bad_record_is_refused_with_its_line_and_cause() {
    let occupied = Fault::Illegal { refusal: Refusal::Occupied };
    for (text, line, fault) in [
        (String::new(), 0, Fault::NoHeading),
        ("1. e4 e5".into(), 0, Fault::NoHeading),
        (" ".repeat(LONGEST_RECORD + 1), 0, Fault::TooLarge),
        (CLEAN.replace("town 1", "town 99"), 1, Fault::Newer),
        (CLEAN.replace("town 1", "town 0"), 1, Fault::BadHeading),
        (CLEAN.replace("players 2", "players 5"), 1, Fault::BadHeading),
        (CLEAN.replace("bots 1", "bots 3"), 1, Fault::BadHeading),
        (CLEAN.replace(" seed 7", ""), 1, Fault::BadHeading),
        (CLEAN.replace("library", "libary"), 2, Fault::Unreadable),
        (CLEAN.replace("library", "hidden"), 2, Fault::Unreadable),
        (CLEAN.replace("library", "allotments"), 3, occupied),
    ] {
        let error = Game::read(&text).unwrap_err();
        assert_eq!((error.line, error.fault), (line, fault));
    }
}

#[test]
fn a_damaged_record_is_read_or_refused_and_never_panics() {
    let record = random_game(3, |_| {}).write();
    let mut random = Rng::with_seed(1);
    let mut refused = 0;
    for _ in 0..500 {
        let mut characters: Vec<_> = record.chars().collect();
        characters.truncate(random.usize(1..characters.len()));
        let place = random.usize(..characters.len());
        characters[place] = random.choice(['0', '9', ' ', '/', '\n', '#', 'é', '町']).unwrap();
        match Game::read(&String::from_iter(characters)) {
            Ok(game) => assert_eq!(Game::read(&game.write()), Ok(game)),
            Err(_) => refused += 1,
        }
    }
    assert!((300..500).contains(&refused), "{refused}");
}
