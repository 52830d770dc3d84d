//! Runs the built command as a script would.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mines"));
    command.args(arguments.split(' ')).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // It may exit without reading its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap()
}

fn printed(arguments: &str, input: impl AsRef<[u8]>) -> Vec<u8> {
    let output = run(arguments, input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn objects(arguments: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
    let text = String::from_utf8(printed(&format!("{arguments} --json"), input)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn board_number_i_uses_the_seed_plus_i() {
    let generate = |rest| {
        objects(&format!("generate --width 12 --height 7 --mines 15 --start 2,3 {rest}"), "")
    };
    let boards = generate("--seed 18446744073709551615 --count 3");
    assert_eq!(boards[2..], generate("--seed 1"));
    assert_ne!(boards[2..], generate("--seed 2"));
    assert_eq!([&boards[0]["mines"], &boards[0]["start"]], [&json!(15), &json!([2, 3])]);
}

#[test]
fn a_generated_board_passes_through_every_format() {
    let generate = "generate --level expert --seed 3";
    let rows = &objects(generate, "")[0]["rows"];
    for board in [printed(generate, ""), printed(&format!("{generate} --json"), "")] {
        for format in notation::Format::ALL.map(notation::Format::name) {
            let found =
                &objects("inspect -", printed(&format!("convert --to {format}"), &board))[0];
            assert_eq!((&found["rows"], &found["format"]), (rows, &json!(format)));
        }
    }
}

#[test]
fn an_mbf_board_that_starts_like_json_is_still_a_board() {
    assert_eq!(objects("inspect", [b'{', b'"', 0, 1, 0, 0])[0]["width"], 123);
}

#[test]
fn odds_and_hints_answer_each_object_and_keep_its_fields() {
    let input = r#"{"id": "a", "width": 3, "height": 2, "mines": 1, "rows": ["F..", "11-"]}
        {"width": 2, "height": 1, "mines": 2, "rows": ["1."], "odds": "stale"}
        {"width": 2, "height": 1, "mines": 1, "rows": [".."]}
        {"width": 2, "height": 1, "mines": 1, "rows": ["1."]}"#;
    let odds = objects("odds", input);
    assert_eq!(odds[0]["id"], "a");
    assert_eq!(odds[0]["odds"], json!([[0.5, 0.5, 0], [null, null, null]]));
    assert_eq!((&odds[1]["impossible"], odds[1].get("odds")), (&json!(true), None));
    assert_eq!(odds[2]["odds"], json!([[0.5, 0.5]]));

    let hints = objects("hint", input);
    let first = ["tile", "verdict", "clues", "uses_total"].map(|name| &hints[0]["hint"][name]);
    assert_eq!(json!(first), json!([[2, 0], "safe", [[0, 1], [1, 1]], false]));
    assert_eq!(hints[1]["impossible"], true);
    assert_eq!(hints[2]["hint"]["verdict"], "guess");
    assert_eq!(hints[3].get("hint"), Some(&Value::Null));
}

#[test]
fn json_may_be_an_array_in_utf_16_with_fractions_for_sizes() {
    let object = r#"{"width": 2.0, "height": 1, "mines": "1", "rows": ["1."]}"#;
    let array = format!("[\n  {object},\n  {object}\n]\n");
    let utf16 = "\u{feff}".encode_utf16().chain(array.encode_utf16()).flat_map(u16::to_le_bytes);
    for input in [utf16.collect(), array.into_bytes()] {
        let odds: Vec<Value> = objects("odds", input).iter().map(|it| it["odds"].clone()).collect();
        assert_eq!(odds, [json!([[null, 1]]), json!([[null, 1]])]);
    }
}

#[test]
fn every_command_says_that_a_position_is_impossible() {
    for input in ["mines: 99\n.....\n11211", "mines: 2\n...\n151"] {
        for command in ["odds", "hint", "inspect", "convert --to line"] {
            let Output { status, stdout, stderr } = run(command, input);
            let said = String::from_utf8([stdout, stderr].concat()).unwrap().to_lowercase();
            assert!(status.success() && said.contains("impossible"), "{command}: {said}");
        }
        assert_eq!(objects("inspect", input)[0]["impossible"], true);
    }
    assert_eq!(objects("inspect", "mines: 2\n...\n121")[0].get("impossible"), None);
}

#[test]
fn a_replay_is_inspected_and_reviewed() {
    let replay = "Width: 3\nHeight: 2\nMines: 1\nBoard:\n*00\n000\n0 lr (40 0)\n1.5 lr (0 0)\n";
    let facts = &objects("inspect", replay)[0];
    assert_eq!(json!([facts["status"], facts["seconds"], facts["bv3"]]), json!(["lost", 1.5, 2]));
    let last = &objects("review", replay)[1];
    let fields = ["seconds", "move", "tile", "verdict", "risk"].map(|name| &last[name]);
    assert_eq!(json!(fields), json!([1.5, "open", [0, 0], "forced-guess", 0.5]));
}

#[test]
fn what_a_conversion_drops_is_a_warning() {
    let output = run("convert --to mbf-hex", "S.*");
    assert_eq!(output.stdout, b"03 01 00 01 02 00\n");
    assert!(String::from_utf8_lossy(&output.stderr).contains("warning: the start tile"));
}

#[test]
fn bad_input_fails_with_its_cause() {
    let huge = ".".repeat(notation::MAX_INPUT + 1);
    for (arguments, input, cause) in [
        ("generate --width 256", "", "width must be 1 to 255"),
        ("generate --mines 92", "", "mines must be 1 to 91"),
        ("generate --start 10,0", "", "no tile at 10,0"),
        ("generate --width 30 --height 1 --mines 10 --seed 1 --mode easy", "", "no-guess, classic"),
        ("inspect no-such-file", "", "cannot read no-such-file"),
        ("inspect", "..*\n..", "line 2: this row has 2 tiles, not 3"),
        ("inspect", &huge, "limit of 4 MB"),
        ("odds", r#"{"width": 2, "height": 1, "rows": ["1."]}"#, "missing field `mines`"),
        (
            "odds",
            r#"{"width": 3, "height": 1, "mines": 1, "rows": ["1."]}"#,
            "row 0: this row has 2",
        ),
        ("odds", r#"[{"width": 2.5}]"#, "object 1: `width` must be a whole number"),
        ("odds", r#"["1.", ".."]"#, "must be objects with `rows`"),
        ("odds", "mines: 2\nx..\n..x", "line 2: the character 'x' is not allowed; `X` is the one"),
        ("review", "..*", "no moves to review"),
        ("convert --to mbf", "-.*", "holes"),
    ] {
        let output = run(arguments, input);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && output.stdout.is_empty(), "{arguments}");
        assert!(message.contains(cause), "{message}");
    }
}

/// Each `console` block of `page` is one shell command and all that it prints.
#[cfg(unix)]
fn check_transcripts(page: &str) {
    let blocks: Vec<&str> = page.split("```console\n$ ").skip(1).collect();
    assert!(blocks.len() >= 6);
    for block in blocks {
        let (command, expected) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
        let script = format!("mines() {{ \"$0\" \"$@\"; }}; exec 2>&1; {command}");
        let output = Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_mines")]).output();
        assert_eq!(String::from_utf8(output.unwrap().stdout).unwrap(), expected, "{command}");
    }
}

#[cfg(unix)]
#[test]
fn the_examples_in_the_manual_are_true() {
    check_transcripts(include_str!("../../../../docs/cli.md"));
}

#[cfg(unix)]
#[test]
fn scripts_written_for_the_first_release_get_the_same_answers() {
    check_transcripts(include_str!("../../../../tests/fixtures/commands-v1.md"));
}
