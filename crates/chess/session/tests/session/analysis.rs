use chess_session::{Command, Denial};

use crate::page::Page;

#[test]
fn a_new_move_is_a_variation_and_a_known_one_is_a_step() {
    let mut page = Page::open("move=1", "1. e4 e5 2. Nf3 1-0");
    page.play("e5 Bc4 Nc6");
    page.command(Command::First);
    page.play("d4");
    assert!(page.session.pgn().ends_with("1. e4 (1. d4) 1... e5 2. Nf3 (2. Bc4 Nc6) 1-0\n"));
    let listed = page.session.listing().moves;
    let depths: Vec<_> = listed.iter().map(|listed| (listed.san.as_str(), listed.depth)).collect();
    assert_eq!(depths, [("e4", 0), ("d4", 1), ("e5", 0), ("Nf3", 0), ("Bc4", 1), ("Nc6", 1)]);

    page.command(Command::Variation);
    assert_eq!(page.report().last_move.as_ref().unwrap().san, "e4");
}

#[test]
fn taking_back_removes_only_a_move_that_nothing_follows() {
    let mut page = Page::open("move=1", "1. e4 (1. d4) (1. c4 c5) e5 *");
    assert!(!page.offers(Command::TakeBack));
    page.command(Command::Variation);
    page.command(Command::TakeBack);
    assert!(page.session.pgn().ends_with("1. e4 (1. c4 c5) 1... e5 *\n"));
}

#[test]
fn variations_stop_at_the_depth_that_a_save_can_be_read_with() {
    let mut page = Page::open("opponent=none", "");
    let mut random = fastrand::Rng::with_seed(1);
    let denial = (0..200).find_map(|_| {
        let mut choices = page.session.choices();
        choices.retain(|choice| !choice.contains(['x', '+', '#']));
        random.shuffle(&mut choices);
        page.play(&choices[0]);
        page.command(Command::Previous);
        page.session.play(&choices[1]).err()
    });
    assert_eq!(denial, Some(Denial::Full));
    assert_eq!(page.reopened().session.pgn(), page.session.pgn());
}

#[test]
fn a_figure_takes_no_moves_but_its_copy_does() {
    let mut page = Page::open("kind=figure", "1. e4 e5 *");
    assert_eq!(page.session.play("d4"), Err(Denial::Figure));
    page.command(Command::Analyse);
    page.play("d4");
    page.command(Command::AddressGame);
    assert_eq!(page.session.listing().moves.len(), 2);
    assert_eq!(page.reopened().session.listing().moves.len(), 2);
}

#[test]
fn a_result_goes_when_the_main_line_ends_otherwise() {
    assert_eq!(Page::open("", "1. e4 Ke5 2. d4 1-0").outcome().1, "*");
    let mut page = Page::open("", "1. e4 1-0");
    page.play("e5");
    assert_eq!(page.outcome().1, "*");
}

#[test]
fn the_main_line_that_was_opened_cannot_be_taken_back() {
    let mut page = Page::open("", "1. e4 *");
    page.play("e5");
    let mut page = page.reopened();
    page.command(Command::TakeBack);
    assert!(!page.offers(Command::TakeBack));
}
