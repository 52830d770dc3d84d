use chess_rules::{Reason, Role, Status};
use chess_session::{Command, Denial, Ending, News, Standing};

use crate::page::{Page, square};

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8";

fn friends(game: &str) -> Page {
    Page::open("opponent=friend", game)
}

fn reason(page: &Page) -> Option<Reason> {
    match page.denial()? {
        Denial::Illegal { refusal } => Some(refusal.reason),
        _ => None,
    }
}

#[test]
fn presses_pick_change_put_down_and_move() {
    let mut page = friends("");
    page.press("g1");
    assert_eq!(page.report().board.targets, [square("f3"), square("h3")]);
    page.press("e2 e2");
    assert_eq!(page.report().board.picked, None);
    page.press("e7");
    assert_eq!(reason(&page), Some(Reason::OpponentsPiece));
    page.press("e2 e5");
    assert_eq!(reason(&page), Some(Reason::OutOfReach));
    page.press("d2 e2 e4");
    assert_eq!(page.moves(), "e4");
}

#[test]
fn castling_is_shown_where_a_press_would_castle() {
    for presses in ["e1 g1", "e1 h1"] {
        let mut page = friends("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
        page.press(presses);
        assert_eq!(page.moves(), "O-O");
        assert_eq!(page.report().board.trail, [square("e1"), square("g1")]);
    }
    // Here g1 is the king's ordinary step.
    let mut page = friends("4k3/8/8/8/8/8/8/5K1R w H - 0 1");
    page.press("f1");
    assert!(page.report().board.targets.contains(&square("h1")));
    page.press("g1");
    assert_eq!(page.moves(), "Kg1");
}

#[test]
fn promotion_waits_for_a_choice_and_only_for_a_legal_move() {
    let mut pinned = friends("7k/KP5r/8/8/8/8/8/8 w - - 0 1");
    pinned.press("b7 b8");
    assert_eq!((pinned.report().board.promotion, reason(&pinned)), (None, Some(Reason::Pinned)));

    let mut page = friends("7k/1P6/8/8/8/8/8/K7 w - - 0 1");
    page.press("b7 b8");
    assert_eq!(page.report().board.promotion, Some(square("b8")));
    page.command(Command::Cancel);
    page.session.promote(Role::Queen);
    assert_eq!(page.moves(), "");
    page.press("b7 b8");
    page.session.promote(Role::Rook);
    assert_eq!(page.moves(), "b8=R+");
}

#[test]
fn captures_are_sorted_by_worth_and_count_en_passant() {
    let mut page = friends("");
    page.play("e4 Nf6 e5 d5 exd6 Qxd6 Qf3 Qxh2 Qxf6 exf6 Rxh2");
    let report = page.report();
    assert_eq!(report.white.captured, [Role::Queen, Role::Knight, Role::Pawn]);
    assert_eq!(report.black.captured, [Role::Queen, Role::Pawn, Role::Pawn]);
    assert_eq!((report.white.lead, report.black.lead), (2, 0));
}

#[test]
fn a_repetition_can_be_claimed_with_the_move_or_after_it_and_the_fifth_ends_the_game() {
    let mut page = friends("");
    page.play(SHUFFLE);
    page.play("Nf3 Nf6");
    assert!(!page.offers(Command::ClaimDraw));
    page.play("Ng1");
    page.command(Command::ClaimDraw);
    assert_eq!(page.outcome(), (Standing::Ended(Ending::Claimed), "1/2-1/2".into()));
    assert!(page.moves().ends_with("Ng1 Ng8"));

    page.command(Command::TakeBack);
    assert_eq!(page.outcome(), (Standing::Rules(Status::Threefold), "*".into()));
    assert!(page.offers(Command::ClaimDraw));
    page.play(&[SHUFFLE; 2].join(" "));
    assert_eq!(page.outcome(), (Standing::Rules(Status::Fivefold), "1/2-1/2".into()));
    assert_eq!(page.session.play("e4"), Err(Denial::Over));
    assert!(page.session.choices().is_empty());
}

#[test]
fn friends_resign_and_agree() {
    let mut page = friends("");
    page.play("e4");
    page.command(Command::Resign);
    assert_eq!(page.outcome(), (Standing::Ended(Ending::Resigned), "1-0".into()));
    page.command(Command::TakeBack);
    assert_eq!(page.moves(), "e4");

    page.command(Command::OfferDraw);
    page.play("e5");
    assert!(!page.offers(Command::AcceptDraw));
    page.command(Command::OfferDraw);
    page.command(Command::AcceptDraw);
    assert_eq!(page.outcome(), (Standing::Ended(Ending::Agreed), "1/2-1/2".into()));
}

#[test]
fn the_computer_replies_and_its_reply_is_taken_back_with_the_move() {
    let mut page = Page::open("level=1&side=black", "");
    assert_eq!(page.session.play("e4"), Err(Denial::Waiting));
    page.consult();
    assert!(!page.offers(Command::TakeBack));
    page.play("a6");
    page.consult();
    let played = page.moves();
    assert_eq!(played.split(' ').count(), 3);

    page.command(Command::TakeBack);
    assert_eq!(page.session.snapshot().moves.len(), 1);
    page.play("a6");
    page.consult();
    assert_eq!(page.moves(), played);
}

#[test]
fn an_answer_to_a_position_that_has_gone_is_dropped() {
    let mut page = Page::open("level=1", "");
    page.play("e4");
    let late = chess_engine::answer(&page.session.job().unwrap());
    page.command(Command::TakeBack);
    page.play("d4");
    page.session.take_answer(late);
    assert_eq!(page.moves(), "d4");
    assert!(page.report().needs_engine);
}

#[test]
fn the_computer_takes_a_draw_only_when_it_is_behind() {
    for (side, last) in [("white", News::Ended), ("black", News::DrawDeclined)] {
        let game = "4k3/8/8/8/8/8/8/QR2K3 w - - 0 1";
        let mut page = Page::open(&format!("side={side}"), game);
        if side == "white" {
            page.play("Kd2");
        }
        page.consult();
        page.command(Command::OfferDraw);
        assert_eq!(page.news.last(), Some(&last));
    }
}

#[test]
fn reaching_for_a_piece_in_an_earlier_position_returns_to_the_game() {
    let mut page = friends("");
    page.play("e4 e5");
    page.command(Command::First);
    assert!(!page.report().board.can_move);
    page.press("d2");
    assert_eq!((page.session.snapshot().ply, page.moves().as_str()), (2, "e4 e5"));
}

#[test]
fn playing_on_from_a_game_takes_none_of_it_back_and_none_of_its_names() {
    let game = "[White \"A\"] [BlackElo \"2700\"] 1. e4 e5 2. Nf3 Nc6 1-0";
    let mut page = Page::open("opponent=computer&move=2", game);
    page.play("d4");
    page.command(Command::TakeBack);
    assert!(!page.reopened().offers(Command::TakeBack));
    let report = page.report();
    assert_eq!((&report.white.name, &report.black.rating), (&None, &None));
}

#[test]
fn a_hidden_tab_does_not_move_for_the_computer() {
    let mut page = Page::open("side=black", "");
    page.session.set_page_visible(false);
    assert!(!page.report().needs_engine);
    page.session.set_page_visible(true);
    assert!(page.report().needs_engine);
}
