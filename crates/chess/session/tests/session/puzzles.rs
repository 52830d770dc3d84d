use chess_rules::Color;
use chess_session::{Command, Denial, News, OpenError};

use crate::page::Page;

const FORK: &str = "[FEN \"6k1/1r3ppp/8/8/3n4/2Q5/P4PPP/6K1 b - - 0 1\"] \
    1... Ne2+ {Both.} (1... Nf3+ {It is taken.}) 2. Kf1 Nxc3";
/// Either rook can begin the ladder.
const LADDER: &str = "[FEN \"7k/8/8/8/8/8/R7/1R2K3 w - - 0 1\"] 1. Ra7 Kg8 2. Rb8#";

fn puzzle(game: &str) -> Page {
    Page::open("kind=puzzle&embed=1", game)
}

#[test]
fn the_reader_finds_the_main_line_and_the_replies_are_played() {
    let mut page = puzzle(FORK);
    assert_eq!(page.report().board.bottom, Color::Black);
    let wrong = Denial::Wrong { san: "Nf3+".into(), comment: "It is taken.".into() };
    assert_eq!(page.session.play("Nf3"), Err(wrong));
    page.play("Ne2");
    assert!(page.report().is_waiting);
    page.command(Command::Reply);
    assert!(!page.report().is_solved);
    page.play("Nxc3");
    assert_eq!(page.news.last(), Some(&News::Solved));
    assert_eq!(page.session.listing().moves.len(), 4);
}

#[test]
fn nothing_shows_the_solution_before_it_is_found() {
    let mut page = puzzle(FORK);
    page.play("Ne2");
    page.command(Command::Reply);
    assert_eq!(page.moves(), "Ne2+ Kf1");
    assert!(!page.session.pgn().contains("Nxc3") && !page.session.pgn().contains("Nf3"));
    for command in [Command::Next, Command::Analyse, Command::Review, Command::Variation] {
        assert!(!page.offers(command), "{command:?}");
    }
}

#[test]
fn another_mate_is_accepted_if_it_is_as_quick() {
    let mut page = puzzle(LADDER);
    assert!(matches!(page.session.play("Kd2"), Err(Denial::Wrong { .. })));
    page.play("Rb7");
    assert!(matches!(page.session.play("Raa7"), Err(Denial::Wrong { .. })));
    page.play("Ra8");
    assert_eq!(page.moves(), "Rb7 Kg8 Ra8#");
    assert!(page.report().is_solved);

    let mut page = puzzle("[FEN \"6k1/5ppp/8/8/8/8/n7/R3K3 w - - 0 1\"] 1. Rxa2 h6 2. Ra8+");
    page.play("Rxa2");
    page.command(Command::Reply);
    assert!(page.session.play("Ra7").is_err());

    let mut page = puzzle("[FEN \"6k1/5ppp/8/8/8/n7/8/RR2K3 w - - 0 1\"] 1. Rxa3");
    page.play("Rb8#");
    assert!(page.report().is_solved);
}

#[test]
fn a_bare_position_is_a_puzzle_only_if_it_has_a_short_mate() {
    let mut page = puzzle("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1");
    page.play("Ra7 Rb8");
    assert!(page.report().is_solved);
    let mut page = puzzle("7k/8/8/8/8/8/P7/4K3 w - - 0 1");
    assert_eq!(page.report().broken, Some(OpenError::NeedsSolution));
}

#[test]
fn a_solution_with_a_bad_move_is_no_puzzle() {
    assert!(matches!(puzzle("1. e4 e5 2. Ke3").report().broken, Some(OpenError::Fault { .. })));
}

#[test]
fn progress_outlives_a_reload_in_each_puzzle_of_a_file() {
    let mut page = puzzle(&format!("{FORK} *\n\n{LADDER}"));
    page.command(Command::NextGame);
    page.play("Rb7");
    let mut page = page.reopened();
    assert_eq!((page.report().place, page.moves().as_str()), (Some((2, 2)), "Rb7"));
    page.command(Command::NewGame);
    assert_eq!(page.reopened().moves(), "");
}
