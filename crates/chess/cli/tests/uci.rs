//! `uci`, as a script and as a chess program would drive it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const MATE_IN_TWO: &str = "position fen kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";

fn start() -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_isochess"));
    command.arg("uci").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

/// The lines that it prints, given all of its input at once.
fn piped(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut child = start();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    output.stdout.lines().map(Result::unwrap).collect()
}

fn best_moves(lines: &[String]) -> Vec<&str> {
    lines.iter().filter_map(|line| line.strip_prefix("bestmove ")).collect()
}

fn last_info(lines: &[String]) -> &str {
    lines.iter().rfind(|line| line.starts_with("info")).unwrap()
}

#[test]
fn it_introduces_itself_and_reads_nothing_after_quit() {
    let lines = piped("uci\r\n\r\nucinewgame\r\n  isready\r\nquit\r\nisready\r\n");
    assert!(lines[0].starts_with("id name Isomines"));
    assert!(lines.contains(&"option name UCI_Chess960 type check default false".into()));
    assert_eq!(lines[lines.len() - 2..], ["uciok", "readyok"]);
}

#[test]
fn a_piped_search_runs_to_its_limit() {
    assert!(last_info(&piped("go nodes 30000")).contains(" nodes 30000 "));
    assert!(last_info(&piped("go depth 5\n")).starts_with("info depth 5 score cp "));
    let lines = piped("go nodes 1000\nquit\n");
    assert!(last_info(&lines).contains(" nodes 1000 "));
    assert_eq!(best_moves(&lines).len(), 1);
}

#[test]
fn every_kind_of_search_ends_with_one_move() {
    for input in [
        "go movetime 20",
        "go wtime 300 btime 99999999 winc 10 binc 99999999",
        "position startpos moves e2e4\ngo wtime 99999999 btime 100 movestogo 1",
        "go wtime -5 btime -5",
        "go nodes 0",
        "go",
        "go infinite",
        "go infinite\nquit",
        "go depth 60\nstop",
        "go depth 60\nquit",
    ] {
        let lines = piped(input);
        assert!(matches!(best_moves(&lines)[..], [best] if best != "0000"), "{input}: {lines:?}");
    }
}

#[test]
fn a_stop_belongs_to_the_last_search_before_it() {
    let lines = piped(format!("go nodes 30000\n{MATE_IN_TWO}\ngo infinite\nstop\n"));
    assert!(lines.iter().any(|line| line.contains(" nodes 30000 ")));
    assert_eq!(best_moves(&lines).len(), 2);
}

#[test]
fn an_endless_search_answers_isready_and_keeps_its_move_until_stop() {
    let mut child = start();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(input, "{MATE_IN_TWO}\ngo infinite").unwrap();
    assert!(lines.any(|line| line.contains("score mate 2 ") && line.contains(" pv a1a6 ")));
    let mut reply_to = |command| {
        writeln!(input, "{command}").unwrap();
        lines.find(|line| !line.starts_with("info")).unwrap()
    };
    assert_eq!(reply_to("isready"), "readyok");
    assert_eq!(reply_to("stop"), "bestmove a1a6");
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_finished_game_has_no_move() {
    let mated = piped("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3");
    assert_eq!(mated, ["info depth 0 score mate 0", "bestmove 0000"]);
    let stalemated = piped("position fen 7k/5K2/6Q1/8/8/8/8/8 b - - 0 1\ngo movetime 10");
    assert_eq!(stalemated, ["info depth 0 score cp 0", "bestmove 0000"]);
}

#[test]
fn the_option_allows_castling_as_in_chess960() {
    let option = "setoption name UCI_Chess960 value true\n";
    let search = "position fen 2rkr3/2p1p3/8/8/8/8/8/RK6 w Q - 0 1\ngo depth 3\n";
    assert_eq!(best_moves(&piped(format!("{option}{search}"))), ["b1a1"]);
    assert_ne!(best_moves(&piped(search)), ["b1a1"]);
}

#[test]
fn bad_input_is_named_and_the_session_goes_on() {
    for (input, complaint) in [
        ("hello", "unknown command: hello"),
        ("position", "write: position"),
        ("position fen 8/8/8/8/8/8/8/8 w", "bad FEN: each side needs exactly one king"),
        ("position startpos moves e2e4 e2e4", "illegal move: e2e4"),
        ("setoption name Hash value 0", "Hash is from 1 to 1024"),
        ("setoption name Skill Level value 3", "unknown option: skill level"),
        ("go nodes many", "nodes needs a whole number"),
    ] {
        let lines = piped(format!("{input}\nisready\n"));
        assert!(lines[0].starts_with(&format!("info string {complaint}")), "{lines:?}");
        assert_eq!(lines.last().unwrap(), "readyok");
    }
    assert_eq!(piped(b"\xff\xfe\nisready\n").last().unwrap(), "readyok");
}

#[test]
fn a_refused_position_gets_no_move_from_the_one_before() {
    let lines = piped("position startpos moves e2e5\ngo depth 1\nposition startpos\ngo depth 1");
    assert!(matches!(best_moves(&lines)[..], ["0000", best] if best != "0000"), "{lines:?}");
}
