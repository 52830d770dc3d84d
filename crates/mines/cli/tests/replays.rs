//! Other programs' replays and board text through every command. The notation crate's tests say
//! how each is read.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mines"));
    command.args(arguments).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // It may exit without reading its input.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

fn printed(arguments: &[&str], input: &[u8]) -> String {
    let output = run(arguments, input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn object(command: &str, input: &[u8]) -> Value {
    serde_json::from_str(&printed(&[command, "--json"], input)).unwrap()
}

fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/fixtures/replays").join(path)
}

#[test]
fn every_fixture_is_inspected_and_reviewed_from_a_file_and_from_standard_input() {
    for format in ["avf", "evf", "rmv", "mvf"] {
        for entry in fs::read_dir(fixture(format)).unwrap() {
            let path = entry.unwrap().path();
            let file = fs::read(&path).unwrap();
            let facts = object("inspect", &file);
            let found = ["format", "status", "seconds", "clicks"].map(|name| &facts[name]);
            assert_eq!(json!(found), json!([format, "won", 3.5, 6]), "{path:?}");

            let review = printed(&["review", path.to_str().unwrap()], b"");
            assert_eq!(review, printed(&["review"], &file));
            assert!(review.contains("1.900  chord 1,2      proven"), "{review}");
        }
    }
}

#[test]
fn the_other_commands_take_a_replay_as_they_take_its_record() {
    let file = fs::read(fixture("avf/gbk-name.avf")).unwrap();
    let record = printed(&["convert", "--to", "record"], &file);
    assert!(record.contains("[Player \"李小明\"]"), "{record}");
    for arguments in [&["odds"][..], &["hint"], &["convert", "--to", "rawvf"]] {
        assert_eq!(printed(arguments, &file), printed(arguments, record.as_bytes()));
    }
}

#[test]
fn board_text_gets_a_hint() {
    let text = "# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 3\nmines: 2\n[view]\nUUU\n121\n";
    assert_eq!(object("inspect", text.as_bytes())["format"], "board");
    assert_eq!(object("hint", text.as_bytes()), object("hint", b"mines: 2\n...\n121"));
}

#[test]
fn a_cut_file_fails_with_its_format_and_the_cause() {
    for path in ["avf/arbiter.avf", "evf/v4.evf", "rmv/v2.rmv", "mvf/2007.mvf"] {
        let output = run(&["review"], &fs::read(fixture(path)).unwrap()[..150]);
        let message = String::from_utf8(output.stderr).unwrap();
        let expected = format!("mines: this {} replay is cut short", path[..3].to_uppercase());
        assert!(message.starts_with(&expected), "{message}");
        assert_eq!((output.status.code(), output.stdout), (Some(1), Vec::new()));
    }
}
