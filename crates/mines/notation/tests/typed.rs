//! Typed rows are read as their author meant, or refused with the line and a remedy.

mod common;

use common::{any_board, any_game, content, pick, text};
use isomines_notation::{Content, Format, Remedy, read_common, read_rows, read_with_remedy};
use rules::Random;

const LAYOUT: &str = "....*\n.....\n*....\n...*.";
const POSITION: &str = "mines: 2\n.....\n11211\n00000";

fn assert_all_read_as(plain: &str, inputs: &[&str]) {
    for input in inputs {
        assert_eq!(content(input), content(plain), "{input}");
    }
}

#[test]
fn titles_comments_and_sentences_are_no_rows() {
    for above in [
        "Board",
        "Board\n-----",
        "My board\n-----",
        "Board\n=====",
        "Board\n\n-----\n",
        "---\ntitle: Five\n---",
        "**Board**",
        "Day 12",
        "Test 1",
        "9x9",
        "1-2-1 pattern",
        "=====",
        "Mines 7",
        "Game 20245",
        "Hmm...",
        "🎉🎉",
        "오늘의 판",
        "# 3 mines or so",
        "# ....*",
        "# 1",
    ] {
        assert_all_read_as(LAYOUT, &[&format!("{above}\n{LAYOUT}")]);
    }
    for below in
        ["Good luck!", "Where is it safe?", "\n어디가 안전할까요?", "---\nSent from my phone"]
    {
        assert_all_read_as(LAYOUT, &[&format!("{LAYOUT}\n{below}")]);
    }
    assert_all_read_as(
        LAYOUT,
        &[
            "....*\n\n.....\n\n# the middle\n\n*....\n\n...*.",
            "....*\n      .....\n      *....\n      ...*.",
            "mines: 3\n....*\n.....\n\n*....\n...*.",
            "....*\n .....\n*....\n   ...*.",
            "+-----+\n|....*|\n|.....|\n|*....|\n|...*.|\n+-----+",
        ],
    );
}

#[test]
fn a_row_of_holes_is_no_underline() {
    for above in ["mines: 1", "# Shape", "My shape\n", "My shape"] {
        assert_all_read_as("-----\n-..*-", &[&format!("{above}\n-----\n-..*-")]);
    }
}

#[test]
fn rows_that_lost_their_line_breaks_get_them_back() {
    assert_all_read_as(
        LAYOUT,
        &[
            "....* ..... *.... ...*.",
            " mines: 3 ....* ..... *.... ...*. ",
            "mines: 3\n....* ..... *.... ...*.",
            "mines: 3 / ....* / ..... / *.... / ...*.",
            r"....*\n.....\n*....\n...*.",
            "....*<br>.....<br>*....<br>...*.",
        ],
    );
    assert_all_read_as("start: 1,0\n..*\n...", &["mines: 1 start: 1, 0 ..* ..."]);
    assert_all_read_as("..*", &[". . *"]);
}

#[test]
fn labels_and_bullets_are_no_tiles() {
    assert_all_read_as(
        LAYOUT,
        &[
            "1 ....*\n2 .....\n3 *....\n4 ...*.",
            "4 ....* 4\n3 ..... 3\n2 *.... 2\n1 ...*. 1\n  abcde",
            "  01234\n0 ....*\n1 .....\n2 *....\n3 ...*.",
            "  1 2 3 4 5\n1 . . . . *\n2 . . . . .\n3 * . . . .\n4 . . . * .",
            "  A B C D E\n1 . . . . *\n2 . . . . .\n3 * . . . .\n4 . . . * .",
            "A: ....*\nB: .....\nC: *....\nD: ...*.",
            "1. ....*\n2. .....\n3. *....\n4. ...*.",
            "0 | . . . . *\n1 | . . . . .\n2 | * . . . .\n3 | . . . * .",
            "1 2 3 4 5\n....*\n.....\n*....\n...*.",
            "- ....*\n- .....\n- *....\n- ...*.",
            "* ....*\n* .....\n* *....\n* ...*.",
        ],
    );
    let wide = "*.............\n..............";
    assert_all_read_as(
        wide,
        &[
            &format!("01234567890123\n{wide}"),
            &format!("1 2 3 4 5 6 7 8 9 10 11 12 13 14\n{}", wide.replace('.', " .")),
        ],
    );
}

#[test]
fn other_spellings_of_the_total_and_the_tiles_are_read() {
    for total in ["3 mines", "Mines = 3", "mines：３", "**Mines:** 3", "Total mines: 3.", "mines 3"]
        .into_iter()
        .chain(["지뢰 3개", "地雷数：3", "mines: 3,,,", "3 mines\nmines: 3"])
    {
        assert_all_read_as("mines: 3\n....\n1221", &[&format!("{total}\n....\n1221")]);
    }
    assert_all_read_as("S.*", &["Start = (0, 0)\n..*"]);
    assert_all_read_as(
        POSITION,
        &[
            "mines: 2\n?????\n11211\n00000",
            "mines: 2\n# # # # #\n1 1 2 1 1\n0 0 0 0 0",
            "mines: 2\n．．．．．\n１１２１１\n０００００",
            "mines: 2\n…..\n11211\n00000",
            "mines: 2\n.,.,.,.,.\n1,1,2,1,1\n0,0,0,0,0",
            "mines: 2\n|.|.|.|.|.|\n|-|-|:-:|--|--|\n|1|1|2|1|1|\n|0|0|0|0|0|",
            "mines: 2\n```.....\n11211\n00000```",
            "2 mines\n⬜⬜⬜⬜⬜\n1️⃣1️⃣2️⃣1️⃣1️⃣\n0️⃣0️⃣0️⃣0️⃣0️⃣",
        ],
    );
    assert_all_read_as(
        "mines: 1\n1..\n1..",
        &["mines: 1\n1##\n1##", "mines: 1\n1 # #\n1 # #", "mines: 1\n    1..\n    1.."],
    );
}

#[test]
fn emoji_and_spoiler_boards_are_read() {
    assert_all_read_as("*2F\n.2.", &["💣2️⃣🚩\n⬜2️⃣⬜"]);
    assert_all_read_as("mines: 2\n*2X\n.2.", &["💣2️⃣💥\n⬜2️⃣⬜"]);
    assert_all_read_as(
        "..*\n...",
        &[
            "||:zero:||||:one:||||:bomb:||\n||:zero:||||:one:||||:one:||",
            "Here is a board with 1 mine:\n|| :zero: || || :one: || || :boom: ||\n|| :zero: || || :one: || || :one: ||",
            ">!0!< >!1!< >!*!<\n\n>!0!< >!1!< >!1!<",
            "> >! !<|>!1!<|>!\\*!<\n> :-:|:-:|:-:\n> >! !<|>!1!<|>!1!<",
            "||⬜||||1️⃣||||💣||\n||⬜||||1️⃣||||1️⃣||",
        ],
    );
    // What is not under a spoiler is open.
    assert_all_read_as("0.*\n...", &[":zero:||1||||X||\n||0||||1||||1||"]);
}

#[test]
fn what_is_in_doubt_is_refused_with_its_line_and_a_remedy() {
    for (input, line, remedy) in [
        ("mines: 3\n1 1 . .\n# # . .\n. . . .", 3, Remedy::Tiles),
        ("mines: 2\n?????\n1.211", 2, Remedy::Tiles),
        ("mines: 2\nHHHHH\n11211", 2, Remedy::Tiles),
        ("mines: 2\nUUBUU\n11211", 2, Remedy::Tiles),
        ("mines: 2\n11211\n_____", 3, Remedy::Tiles),
        ("mines: 2\n11211\n~~~~~", 3, Remedy::Tiles),
        ("....* <- the top\n.....\n*....", 1, Remedy::Tiles),
        ("..ab..\n.....\n*....", 1, Remedy::Tiles),
        ("mines: 2\n????\n11211\n00000", 2, Remedy::SameLength),
        ("mines: 2\n  1..\n111..\n.....", 2, Remedy::SameLength),
        ("mines: 2\n  1..\n  1..\n  1..", 2, Remedy::Blanks),
        ("mines: 2\n  12.\n 11.\n", 2, Remedy::Blanks),
        ("mines: 2\n.1 1.\n.111", 2, Remedy::Blanks),
        ("mines: 2\nx..\n..x", 2, Remedy::Hit),
        ("...\n.x.", 2, Remedy::Hit),
        ("mines: 1\nooo\noxo", 3, Remedy::Hit),
        ("mines: 3 ....*\n.....", 1, Remedy::Total),
        ("mines: some\n1..", 1, Remedy::Total),
        ("5 mines\n*..", 1, Remedy::Layout),
        ("||1||||2||||*||", 1, Remedy::Layout),
        ("start: 3,1\n*..", 1, Remedy::Start),
        ("mines: 3\n1 . .\n2 . .\n3 . .", 2, Remedy::Labels),
        ("mines: 3\n01234\n.....\n.....", 2, Remedy::Labels),
        (" 012\n0..*\n1...", 1, Remedy::Labels),
        ("..*\n...\n\n*..\n...", 4, Remedy::Gap),
        ("..*\n\n...\n\n\n*..\n\n...", 6, Remedy::Gap),
        ("```\n..*\n...\n```\n```\n*..\n...\n```", 6, Remedy::Gap),
        ("mines: 1\n..*\n...\n\n*..\n...", 5, Remedy::Gap),
        ("mines: 2\n.,.,.,.\nNaN,1,2,1", 3, Remedy::Tiles),
        ("..*\nThe answer\n*..", 2, Remedy::Comment),
        ("....* .... *....", 1, Remedy::OneLine),
        (". . . * . . . . * . . . . . * .", 1, Remedy::OneLine),
        ("[\n{\"mines\": 1, \"rows\": [\n\"1.\",\n\"..\"\n]}]", 1, Remedy::Json),
    ] {
        let fault = read_with_remedy(input.as_bytes()).expect_err(input);
        assert_eq!((fault.error.line, fault.remedy), (Some(line), Some(remedy)), "{input}");
        assert!(read_common(input.as_bytes()).is_err(), "{input}");
    }
}

#[test]
fn rows_from_a_program_are_never_taken_for_labels() {
    let rows = ["1234".to_string(), "....".into()];
    assert_eq!(read_rows(&rows, Some(2), None).unwrap().position().unwrap().rows(), rows);
}

/// One way in which rows are typed or pasted.
fn restyle(rows: &mut [String], random: &mut Random) {
    let tiles = pick(&[".", ".", "?", "#", "⬜", "．"], random);
    let between = pick(&["", "", " ", "\t", ","], random);
    let before = pick(&["", "", "> ", "    "], random);
    let is_labelled = rows.len() > 1 && random.below(5) == 0;
    for (row, number) in rows.iter_mut().zip(1..) {
        let label = if is_labelled { format!("{number:2}: ") } else { String::new() };
        let symbols: Vec<String> = row.chars().map(String::from).collect();
        *row = format!("{before}{label}{}", symbols.join(between).replace('.', tiles));
    }
}

/// Rows in any style, with any prose around them, and perhaps with a slip in one of them.
#[test]
fn no_line_of_tiles_is_ever_dropped() {
    let random = &mut Random::from_seed(11);
    let (mut read_whole, mut read_plainly) = (0, 0);
    for _ in 0..6000 {
        let board = any_board(random);
        let seen = Content::Position(any_game(board.clone(), random).position());
        let plain =
            text(&if random.below(2) == 0 { seen } else { Content::Board(board) }, Format::Rows);
        let Ok(expected) = read_common(plain.as_bytes()) else { continue };
        let (fields, mut rows): (Vec<String>, Vec<String>) =
            plain.lines().map(String::from).partition(|line| line.contains(':'));
        let (width, height) = (rows[0].len(), rows.len());
        let has_slip = width > 2 && random.below(3) == 0;
        if has_slip {
            let row = &mut rows[pick(&[0, height - 1, random.below(height)], random)];
            let slip = pick(&["?", "#", "_", "H", "9", "+", "@"], random);
            for _ in 0..pick(&[1, 2, width * 3], random) {
                let column = random.below(width);
                row.replace_range(column..=column, slip);
            }
        }
        restyle(&mut rows, random);
        let above = pick(&["", "", "Board\n", "My board\n========\n", "# a note\n"], random);
        let below = pick(&["", "", "\nGood luck!", "\n\nWhere next?"], random);
        let rows = rows.join(pick(&["\n", "\n", "\r\n", "\n\n"], random));
        let input = format!("{above}{}\n{rows}{below}", fields.join("\n"));

        let outcome = read_with_remedy(input.as_bytes());
        if let Ok(common) = read_common(input.as_bytes()) {
            assert_eq!(outcome, Ok(common), "{input}");
            read_plainly += 1;
        }
        let Ok(document) = outcome else { continue };
        let shape = document.content.position().unwrap().shape;
        assert_eq!([shape.width(), shape.height()].map(usize::from), [width, height], "{input}");
        assert!(has_slip || document == expected, "{input}");
        read_whole += 1;
    }
    assert!(read_whole > 2500 && read_plainly > 50, "{read_whole}, {read_plainly}");
}

#[test]
fn any_jumble_is_read_or_refused_and_both_readers_agree() {
    let pieces: Vec<&str> =
        "\n~\n~\n~\n~ ~ ~\t~.~..~.*~*~0~1~2~3~1 2~a~b~x~o~S~F~-~--~#~# ~?~|~||~>~>!~!<~:~,~/~\
        ```~…~⬜~💥~:one:~\u{fe0f}~\u{feff}~３~mines~mines: 1~mines: 2\n~start: 0,0~Title~é"
            .split('~')
            .collect();
    let random = &mut Random::from_seed(13);
    for _ in 0..20_000 {
        let few: Vec<&str> = (0..2 + random.below(8)).map(|_| pick(&pieces, random)).collect();
        let input: String = (0..random.below(16)).map(|_| pick(&few, random)).collect();
        let outcome = read_with_remedy(input.as_bytes());
        if let Ok(common) = read_common(input.as_bytes()) {
            assert_eq!(outcome, Ok(common), "{input:?}");
        }
    }
}
