use fastrand::Rng;
use territory_rules::RecordError::*;
use territory_rules::{MOST_TICKS, Record, Status};

use crate::support::any_record;

#[test]
fn a_record_reads_back_whatever_its_case_and_spacing_and_needs_no_escape_in_a_url() {
    let mut random = Rng::with_seed(5);
    for presses in 0..300 {
        let record = any_record(&mut random, presses % 30);
        let text = record.to_string();
        assert!(text.chars().all(|sign| sign.is_ascii_alphanumeric() || "._-".contains(sign)));
        let untidy = format!("\u{feff} {}.\r\n", text.to_uppercase().replace('L', "\n L"));
        for text in [text, untidy] {
            assert!(Record::is_meant_by(&text));
            assert_eq!(Record::read(&text).as_ref(), Ok(&record));
        }
    }
}

#[test]
fn a_record_that_is_cut_short_anywhere_is_refused() {
    let text = any_record(&mut Rng::with_seed(6), 20).to_string();
    for length in "territory1.1".len()..text.len() {
        assert_eq!(Record::read(&text[..length]), Err(CutShort), "{}", &text[..length]);
    }
}

#[test]
fn damage_is_named() {
    for (text, error) in [
        ("territory2.1.7.live.stage.U4.4", Newer),
        ("territory1.11.7.live.stage.U4.4", BadSetup),
        ("territory1.1.-7.live.stage.U4.4", BadSetup),
        ("territory1.1.7.fast.stage.U4.4", BadSetup),
        ("territory1.1.7.live.daily.U4.4", BadSetup),
        ("territory1.3.200000000.live.daily.W1.1", BadSetup),
        ("territory1.1.7.live.xxx_x-x_xxx.U4.4", BadSetup),
        ("territory1.1.7.live.stage.Q4.4", BadInputs),
        ("territory1.1.7.live.stage.é4.4", BadInputs),
        ("territory1.1.7.live.stage.U.4", BadInputs),
        ("territory1.1.7.live.stage.W4W4294967295.3", TooLong),
        ("territory1.1.7.live.stage.W72001.72001", TooLong),
    ] {
        assert_eq!(Record::read(text), Err(error), "{text}");
    }
    assert!(!Record::is_meant_by("Territory 1.\n###\n###\n###"));
}

#[test]
fn no_damage_to_a_record_panics() {
    let mut random = Rng::with_seed(7);
    let mut readable = 0;
    for _ in 0..3000 {
        let mut signs: Vec<char> = any_record(&mut random, 5).to_string().chars().collect();
        let place = random.usize(..signs.len());
        signs[place] = random.choice("0123456789._-xWUC 섬".chars().collect::<Vec<_>>()).unwrap();
        if let Ok(record) = Record::read(&String::from_iter(signs)) {
            readable += usize::from(record.play().ticks() > 0);
        }
    }
    assert!(readable > 100);
}

#[test]
fn time_runs_out_with_the_longest_record() {
    let record = Record::read("territory1.1.7.live.stage.W72000.72000").unwrap();
    let game = record.play();
    assert_eq!((game.ticks(), game.status(), game.lives()), (MOST_TICKS, Status::Lost, 3));
}
