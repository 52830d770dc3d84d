use chess_engine::Idea;
use chess_rules::{Color, Role};
use chess_session::{ActivityKind, Command, Verdict};

use crate::page::{Page, square};

#[test]
fn a_hint_gives_the_piece_then_the_reason_then_the_move_and_then_plays_it() {
    let mut page = Page::open("opponent=friend", "r3k3/8/8/3N4/8/8/6P1/4K3 w - - 0 1");
    let mut step = || {
        page.command(Command::Hint);
        page.consult();
        let hint = page.report().hint.clone()?;
        Some((hint.piece, hint.point.map(|point| point.idea), hint.advised))
    };
    let knight = Some((Role::Knight, square("d5")));
    assert_eq!(step(), Some((knight, None, None)));
    assert_eq!(step(), Some((knight, Some(Idea::Fork), None)));
    assert_eq!(step(), Some((knight, Some(Idea::Fork), Some(("Nc7+".into(), square("c7"))))));
    assert_eq!(step(), None);
    assert_eq!(page.moves(), "Nc7+");
}

#[test]
fn a_puzzles_hint_is_the_authors_move_whatever_the_engine_prefers() {
    let mut page = Page::open("kind=puzzle", "1. h4");
    for _ in 0..4 {
        page.command(Command::Hint);
        page.consult();
    }
    assert!(page.report().is_solved);
}

#[test]
fn a_review_marks_the_blunder_and_the_player_goes_on_from_before_it() {
    let mut page = Page::open("opponent=friend", "");
    page.play("e4 e5 Bc4 Nc6 Qh5 Nf6");
    assert!(!page.offers(Command::Review));
    page.play("Qxf7#");
    page.command(Command::Review);
    page.consult();
    assert_eq!(page.report().review.as_ref().unwrap().counts[1][1], 1);
    assert_eq!(page.session.listing().moves[5].verdict, Some(Verdict::Blunder));
    assert!(page.session.pgn().contains("Nf6 $4 (3... "));

    page.session.go_to(6);
    let (_, better) = page.report().review.clone().unwrap().finding.unwrap();
    assert_eq!(better.point.unwrap().idea, Idea::StopsMate);
    let refutation = page.report().review.clone().unwrap().refutation.unwrap();
    assert_eq!(refutation.advised.unwrap().0, "Qxf7#");
    page.command(Command::Retry);
    assert_eq!(page.moves(), "e4 e5 Bc4 Nc6 Qh5");
    let report = page.report();
    assert_eq!((report.activity, report.board.bottom), (ActivityKind::Contest, Color::Black));
    assert_eq!(page.shelf[0].plies, 7);
}

#[test]
fn a_review_passes_over_null_moves() {
    let mut page = Page::open("", "1. e4 -- 2. d4 *");
    page.command(Command::Review);
    page.consult();
    assert_eq!(page.report().review.as_ref().unwrap().percent, 100);
}
