//! Boards of a chosen depth, hints in steps, and the school's exercises.

mod common;

use common::{BOARD, open, open_game};
use isomines_session::{ActivityKind, Command, HintStep, Mark, News, Size, Way};
use rules::{Level, Logic, Mode, Status, TileKey};
use solver::{Generator, Progress};

const CHAIN: &str = "mines: 8\n1F3..\n12..2\n23..2\nFF32F\n3F211";
/// One number decides three mines.
const THREE: &str = "mines: 4\n3...\n....\n....";

#[test]
fn logic_names_one_board_with_a_seed_whatever_its_reader_prefers() {
    let (board, first) = (Level::Beginner.board(), TileKey::new(4, 4));
    for logic in Logic::ALL {
        let mut page = open(&format!("level=beginner&seed=5&logic={}", logic.name()));
        page.dig(4, 4);
        let mut generator = Generator::with_logic(&board, first, Mode::NoGuess, logic, 5);
        let mines = loop {
            if let Progress::Done(mines) = generator.advance() {
                break mines;
            }
        };
        assert_eq!(page.board().mines(), mines);
    }
    let page = open("");
    page.browser.preferred_mode.set(Mode::Classic);
    assert_eq!(page.go_to("logic=hard", None).report().mode, Some(Mode::NoGuess));
    assert_eq!(open("logic=hard&mode=classic").report().logic, Logic::Any);
}

#[test]
fn a_chosen_logic_holds_through_a_retry_a_reload_and_new_games() {
    let mut page = open("");
    page.session.begin_sized(Size::of(Level::Beginner), Mode::NoGuess, Logic::Hard).unwrap();
    page.dig(4, 4);
    page.command(Command::Retry);
    assert_eq!(page.report().logic, Logic::Hard);
    page.reload();
    page.command(Command::NewGame);
    page.dig(4, 4);
    page.win();
    assert_eq!(page.results().last().unwrap().0, "beginner:no-guess:hard");
}

#[test]
fn a_depth_that_cannot_be_had_gives_way_only_when_asked() {
    let mut page = open("width=20&height=1&mines=1&logic=hard");
    assert_eq!(page.dig(0, 0), [News::GaveUp]);
    page.command(Command::PlayAnyLogic);
    let report = page.report();
    assert_eq!((report.laid, report.mode, report.logic), (true, Some(Mode::NoGuess), Logic::Any));
}

#[test]
fn a_long_proof_comes_a_step_at_a_press_and_marks_its_verdict_only_at_the_end() {
    let mut page = open_game("", CHAIN);
    let has_verdict = |page: &common::Page| {
        page.session.playfield().marks().iter().any(|&(_, mark)| mark == Mark::Safe)
    };
    page.command(Command::Hint);
    assert_eq!(page.report().advice.unwrap().next_step, HintStep::Explain);
    page.command(Command::Hint);
    let count = page.report().advice.unwrap().step.unwrap().count;
    for number in 1..=count {
        let advice = page.report().advice.unwrap();
        assert_eq!((advice.step.unwrap().number, advice.next_step), (number, HintStep::Next));
        assert!(!has_verdict(&page));
        page.command(Command::Hint);
    }
    assert!(count > 2 && page.report().advice.unwrap().step.is_none() && has_verdict(&page));
}

#[test]
fn a_wrong_answer_gives_away_that_tile_alone() {
    let mut page = open_game("kind=puzzle", THREE);
    page.dig(1, 1);
    let advice = page.report().advice.unwrap();
    assert_eq!((advice.decided, advice.proof.unwrap().decided), (vec![TileKey::new(1, 1)], 3));
    page.command(Command::Hint);
    assert_eq!(page.report().done, 1);
}

#[test]
fn a_puzzles_hint_builds_on_the_tiles_that_were_proved_safe() {
    let mut page = open_game("kind=puzzle", "mines: 4\n....\n....\n1111");
    page.dig(2, 1);
    page.command(Command::Hint);
    let proof = page.report().advice.unwrap().proof.unwrap();
    assert_eq!((proof.clues, proof.builds_on_answers), (1, true));
}

#[test]
fn the_pages_own_game_waits_behind_an_exercise() {
    for leave in [Command::BackToGame, Command::NewGame] {
        let mut page = open_game("", BOARD);
        page.dig(4, 4);
        let rows = page.rows();
        assert!(page.session.begin_exercise(THREE, false));
        page.flag(1, 1);
        page.command(Command::Hint);
        let report = page.report();
        assert!(report.is_exercise && report.advice.is_none() && !report.offers.hint);
        assert_eq!((report.done, report.offers.ways), (1, vec![Way::BackToGame]));
        assert_eq!(page.another_tab().rows(), rows);
        page.command(leave);
        assert_eq!((page.report().width, page.rows() == rows), (5, leave == Command::BackToGame));
    }
    let mut page = open_game("", CHAIN);
    assert!(!page.session.begin_exercise(BOARD, true) && page.session.begin_exercise(THREE, true));
    page.command(Command::BackToGame);
    assert_eq!((page.report().activity, page.report().height), (ActivityKind::Analysis, 5));
}

#[test]
fn an_exercise_with_nothing_certain_takes_any_of_the_safest_tiles() {
    let mut page = open("");
    assert!(page.session.begin_exercise("mines: 3\n2....\n.....", true));
    page.dig(1, 1);
    assert!(matches!(page.flag(4, 1)[..], [News::Answered { .. }]));
    assert_eq!((page.report().status, page.report().exact_odds), (Status::Playing, None));
    page.dig(4, 1);
    assert_eq!((page.report().status, page.report().exact_odds), (Status::Won, Some(true)));
}
