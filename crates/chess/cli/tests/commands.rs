//! `perft` and `inspect`, as a script would call them.

use std::io::Write;
use std::process::{Command, Stdio};

/// The exit code, the output and the errors.
fn isochess(arguments: &[&str], input: &str) -> (Option<i32>, String, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_isochess"))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn perft_prints_its_count_last() {
    let count =
        |fen, depth| isochess(&["perft", fen, depth], "").1.lines().last().map(String::from);
    assert_eq!(count("startpos", "3").unwrap(), "8902");
    assert_eq!(count("startpos", "0").unwrap(), "1");
    let shuffled = |rights| format!("4k3/8/8/8/8/8/8/2K4R w {rights} - 0 1");
    let (by_wing, by_file, without) = (shuffled("K"), shuffled("H"), shuffled("-"));
    assert_eq!(count(&by_wing, "1").unwrap(), "17");
    assert_eq!(count(&by_file, "1").unwrap(), "17");
    assert_eq!(count(&without, "1").unwrap(), "16");

    let (code, _, error) = isochess(&["perft", "8/8/8/8/8/8/8/8 w", "1"], "");
    assert_eq!(
        (code, error.as_str()),
        (Some(1), "isochess: bad FEN: each side needs exactly one king\n")
    );
}

#[test]
fn inspect_gives_a_line_for_each_game_and_names_an_illegal_move() {
    let file = "1. f3 e5 2. g4 (2. e4) Qh4 0-1\n1. e4 e5 2. Ke3 *";
    let (code, output, error) = isochess(&["inspect", "-", "--json"], file);
    assert_eq!(
        output.lines().next().unwrap(),
        r#"{"plies":4,"fen":"rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3","result":"0-1","status":"checkmate","moves":["f3","e5","g4","Qh4#"]}"#
    );
    assert_eq!((code, output.lines().count()), (Some(1), 2));
    assert!(error.contains("game 2, move 2. Ke3: illegal move"), "{error}");
}

#[test]
fn inspect_says_when_there_is_no_game_or_no_file() {
    assert!(isochess(&["inspect", "-"], "hello\n").2.contains("found no game"));
    assert!(isochess(&["inspect", "missing.pgn"], "").2.contains("cannot read missing.pgn"));
}
