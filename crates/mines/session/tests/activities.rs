//! What moves and commands mean in each activity, and what is offered there.

mod common;

use common::{BOARD, PUZZLE, Page, RECORD, open, open_game};
use isomines_session::{
    ActivityKind, Answer, Command, Cue, Ending, HintStep, MistakeKind, News, NoAdvice, OpenError,
    PuzzleError, Subject,
};
use rules::{Mode, Move, Refusal, Status, TileKey};

/// The names of the offers that are true.
fn offered(page: &Page) -> String {
    let offers = serde_json::to_value(page.report().offers).unwrap();
    let offers = offers.as_object().unwrap().iter();
    let mut names: Vec<_> =
        offers.filter(|(_, on)| **on == true).map(|(name, _)| &name[..]).collect();
    names.sort_unstable();
    names.join(" ")
}

fn answer(news: &[News]) -> Option<Answer> {
    match news.first()? {
        News::Answered { answer, .. } => Some(*answer),
        _ => None,
    }
}

#[test]
fn a_game_offers_what_suits_each_moment() {
    let mut page = open_game("", BOARD);
    assert_eq!(offered(&page), "hint odds otherGames record");
    assert_eq!(page.report().offers.links, [Subject::Board]);
    page.dig(4, 4);
    assert_eq!(offered(&page), "hint odds otherGames pause record retry undo");
    page.command(Command::Pause);
    assert_eq!(offered(&page), "hint otherGames pause record retry undo");
    assert_eq!(page.dig(1, 0), []);
    page.command(Command::Pause);
    page.lose();
    assert_eq!(offered(&page), "otherGames record retry review undo");
    page.command(Command::Undo);
    page.win();
    assert_eq!(offered(&page), "otherGames record retry review");
    assert_eq!(page.report().offers.links, [Subject::Board, Subject::Game]);
}

#[test]
fn the_other_activities_offer_less() {
    assert_eq!(offered(&open_game("", PUZZLE)), "hint odds otherGames");
    assert_eq!(offered(&open_game("kind=puzzle", PUZZLE)), "hint");
    assert_eq!(offered(&open_game("", RECORD)), "hint odds otherGames playOn record review");
    assert_eq!(offered(&open_game("kind=figure", RECORD)), "hint odds record review");
}

#[test]
fn a_live_game_cannot_be_reviewed() {
    let mut page = open_game("", BOARD);
    page.dig(4, 4);
    assert_eq!(page.command(Command::Review), []);
    assert_eq!(page.report().activity, ActivityKind::Play);
}

#[test]
fn a_first_click_waits_for_its_deal_and_can_be_cancelled() {
    let mut page = open("level=expert");
    page.session.make_move(Move::Open(TileKey::new(8, 8)));
    assert!(page.report().offers.cancel);
    assert_eq!(page.command(Command::Cancel), []);
    assert!(!page.report().laid);
    page.flag(8, 8);
    assert_eq!(page.dig(8, 8), [News::Refused { refusal: Refusal::Flagged }]);
    assert!(matches!(page.dig(2, 2)[..], [News::Moved { opened: 9.., .. }]));
}

#[test]
fn a_board_too_full_for_logic_is_never_passed_off_as_fair() {
    let mut page = open("width=30&height=30&mines=600&seed=1");
    assert_eq!(page.dig(15, 15), [News::GaveUp]);
    assert_eq!(page.report().status, Status::Ready);
    page.command(Command::PlayClassic);
    assert_eq!((page.report().status, page.report().mode), (Status::Playing, Some(Mode::Classic)));
}

#[test]
fn a_position_takes_flags_and_a_figure_nothing() {
    let mut page = open_game("", PUZZLE);
    page.flag(0, 0);
    assert_eq!(page.dig(1, 0), [News::Refused { refusal: Refusal::NoMinefield }]);
    assert_eq!((page.rows()[0].as_str(), page.report().mines_left), ("F..", 2));
    assert_eq!(open_game("kind=figure", PUZZLE).flag(0, 0), []);
}

#[test]
fn in_a_puzzle_only_a_proof_counts() {
    let mut page = open_game("kind=puzzle", PUZZLE);
    assert_eq!(answer(&page.dig(0, 0)), Some(Answer::Guess { percent: 33 }));
    assert_eq!(answer(&page.flag(1, 1)), Some(Answer::Wrong));
    assert_eq!(page.report().advice.unwrap().decided, [TileKey::new(1, 1)]);
    assert_eq!(answer(&page.dig(1, 1)), Some(Answer::Right { mine: false }));
    assert_eq!(page.dig(1, 1), []);
    page.command(Command::Odds);
    assert_eq!(page.report().exact_odds, None);
    page.flag(0, 1);
    page.flag(2, 1);
    assert_eq!(page.report().status, Status::Won);
    let Some(Cue::Changed { change, .. }) = page.session.outbox().cues.last() else { panic!() };
    assert_eq!(change.ending, Some(Ending::Won));
    assert_eq!(page.dig(0, 0), []);
}

#[test]
fn a_puzzles_author_is_told_what_is_wrong() {
    let cases = [
        ("mines: 1\n..\n31", PuzzleError::Impossible),
        ("mines: 1\n..\n11", PuzzleError::NothingToProve),
        ("mines: 1\nF.\n11", PuzzleError::UnprovenFlag { tile: TileKey::new(0, 0) }),
    ];
    let mut page = open_game("kind=puzzle", PUZZLE);
    for (rows, error) in cases {
        assert_eq!(page.session.open(rows.as_bytes()), Err(OpenError::Puzzle(error)));
    }
}

#[test]
fn hints_take_three_presses_and_win_with_the_odds_kept_true() {
    let mut page = open("level=intermediate&seed=12");
    page.dig(8, 8);
    page.command(Command::Odds);
    let mut press = || {
        page.command(Command::Hint);
        page.report().advice.map(|advice| advice.next_step)
    };
    assert_eq!(
        [press(), press(), press()],
        [Some(HintStep::Explain), Some(HintStep::Follow), None]
    );
    while page.report().status == Status::Playing {
        let playfield = page.session.playfield();
        let fresh = solver::odds(playfield.position()).unwrap();
        // They give way to a hint, whose marks look like theirs.
        assert_eq!(playfield.odds().is_none(), playfield.has_advice());
        assert!(playfield.odds().is_none_or(|odds| odds.tiles().eq(fresh.tiles())));
        page.command(Command::Hint);
    }
    assert_eq!((page.report().status, page.report().exact_odds), (Status::Won, None));
}

#[test]
fn a_replay_plays_in_time_and_goes_round_its_mistakes() {
    let mut page = open_game("", RECORD);
    assert_eq!((page.session.play_until(1500), page.report().done), (Some(2000), 2));
    assert_eq!((page.session.play_until(9000), page.report().done), (None, 4));
    assert_eq!(page.command(Command::Review), [News::Reviewed]);
    assert!(
        page.session.playfield().listing(0, 4).moves.iter().all(|listed| listed.review.is_some())
    );
    assert_eq!(page.session.playfield().listing(3, 9).moves[0].millis, 3000);
    let mut show_mistake = || {
        page.command(Command::ShowMistake);
        (page.report().done, page.report().advice.unwrap().mistake.unwrap().number)
    };
    assert_eq!([show_mistake(), show_mistake(), show_mistake()], [(3, 2), (1, 1), (3, 2)]);

    let rows = page.rows();
    page.command(Command::PlayOn);
    assert_eq!((page.report().activity, page.rows()), (ActivityKind::Play, rows));
    assert!(!page.session.save().game.as_ref().unwrap().record.contains("Ada"));
}

#[test]
fn there_are_no_odds_before_a_first_click_that_is_safe() {
    let mut page = open("");
    assert_eq!(page.command(Command::Odds), [News::NoAdvice { cause: NoAdvice::TooEarly }]);
    assert_eq!(page.report().exact_odds, None);
}

#[test]
fn an_impossible_position_says_so_when_it_opens() {
    assert!(open_game("", "mines: 1\n...\n151").report().impossible);
    assert!(!open_game("", PUZZLE).report().impossible);
}

#[test]
fn a_chord_on_a_wrong_flag_names_that_flag() {
    let mut page = open("level=intermediate&mode=classic&seed=5");
    page.dig(8, 8);
    page.flag(8, 6);
    page.make_move(Move::Chord(TileKey::new(8, 7)));
    page.command(Command::Review);
    page.command(Command::ShowMistake);
    let mistake = page.report().advice.unwrap().mistake.unwrap();
    assert_eq!(
        (mistake.kind, mistake.wrong_flag, mistake.move_number),
        (MistakeKind::Chord, Some(TileKey::new(8, 6)), 3)
    );
}

#[test]
fn opening_a_provable_mine_is_explained_by_that_mines_proof() {
    let mut page = open_game("", "...\n*.*\nooo");
    page.dig(0, 1);
    page.command(Command::Review);
    page.command(Command::ShowMistake);
    let advice = page.report().advice.unwrap();
    assert_eq!(advice.mistake.unwrap().kind, MistakeKind::KnownMine);
    assert!(advice.decided.contains(&TileKey::new(0, 1)));
}

#[test]
fn a_no_guess_game_is_known_as_one_from_its_position_link_and_its_review() {
    let mut page = open("level=expert&seed=12");
    page.dig(8, 8);
    assert!(open_game("", &page.session.link(Subject::Position).unwrap()).report().needs_no_guess);
    page.lose();
    page.command(Command::Review);
    page.session.seek(1);
    page.command(Command::PlayOn);
    assert!(page.report().needs_no_guess);
    assert!(!open_game("", "*.\noo").report().needs_no_guess);
}

#[test]
fn a_report_stays_equal_while_time_passes() {
    let mut page = open_game("", BOARD);
    page.dig(4, 4);
    let before = page.report();
    page.browser.wait(5000.0);
    assert_eq!(page.report(), before);
}

#[test]
fn a_report_does_not_grow_with_the_board() {
    // Both mines are by the numbers, so the total clears every other tile.
    let report_length = |width: usize, height: usize| {
        let closed_rows = format!("{}\n", ".".repeat(width)).repeat(height - 1);
        let rows = format!("mines: 2\n{closed_rows}1{}1", ".".repeat(width - 2));
        let mut page = open_game("", &rows);
        page.command(Command::Hint);
        page.command(Command::Hint);
        let proof = page.report().advice.unwrap().proof.unwrap();
        assert!(proof.uses_total && proof.tiles == width * height - 8);
        serde_json::to_string(&page.report()).unwrap().len()
    };
    assert!(report_length(200, 200) < report_length(30, 16) + 20);
}
