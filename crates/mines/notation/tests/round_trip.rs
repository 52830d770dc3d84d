//! What is written reads back the same, or the writer says what it left out.

mod common;

use common::{any_board, any_game, content, expert_game, pick, text};
use isomines_notation::{Content, Format, Loss, RecordWriter, read, read_common, write};
use rules::{Board, Game, Random, Record, Shape, Status, TileKey, tag};

const AWKWARD: [&str; 12] = [
    "",
    " ",
    "Mode",
    "a b",
    "\"]",
    "100%",
    "%41",
    "one\ntwo\r",
    "\0\t",
    "\u{feff}지뢰 💣\u{2028}",
    "http://a.example/#game=x",
    "Width: 3",
];

#[test]
fn records_and_links_keep_any_game() {
    let random = &mut Random::from_seed(1);
    for _ in 0..1500 {
        let mut record = any_game(any_board(random), random).record().clone();
        for _ in 0..random.below(4) {
            record.tags.push((pick(&AWKWARD, random).into(), pick(&AWKWARD, random).into()));
        }
        record.wasted_clicks = pick(&[0, record.wasted_clicks, u32::MAX], random);
        let game = Content::Record(record);
        for format in [Format::Record, Format::Link] {
            let written = write(&game, format).unwrap();
            let document = read(&written.bytes).unwrap();
            assert_eq!((&document.content, document.format), (&game, format));
            assert_eq!(written.losses, []);
        }
    }
}

#[test]
fn lines_keep_any_board_and_any_position() {
    let random = &mut Random::from_seed(2);
    for _ in 0..1500 {
        let board = any_board(random);
        let position = any_game(board.clone(), random).position();
        for original in [Content::Board(board), Content::Position(position)] {
            assert_eq!(content(&text(&original, Format::Line)), original);
        }
    }
}

#[test]
fn a_board_changes_exactly_when_a_loss_is_reported() {
    let random = &mut Random::from_seed(3);
    for _ in 0..800 {
        let board = any_board(random);
        for format in Format::ALL {
            let Ok(written) = write(&Content::Board(board.clone()), format) else { continue };
            let document = read(&written.bytes).unwrap();
            assert_eq!(document.format, format, "{board:?}");
            if format == Format::Mine && !board.is_laid() {
                assert_eq!(document.content.position().unwrap().mine_count, board.mine_count());
                continue;
            }
            let back = document.content.board().unwrap();
            let lost = |loss| written.losses.contains(&loss);
            assert_eq!((back.shape(), back.mines()), (board.shape(), board.mines()));
            assert_eq!(back.start() != board.start(), lost(Loss::Start), "{format:?}");
            assert_eq!(back.opened() != board.opened(), lost(Loss::Opened), "{format:?}");
            assert_eq!(back.flagged() != board.flagged(), lost(Loss::Flags), "{format:?}");
        }
    }
}

#[test]
fn rows_keep_what_a_player_sees_even_after_a_loss() {
    let random = &mut Random::from_seed(4);
    for _ in 0..1000 {
        let position = any_game(any_board(random), random).position();
        if position.cells.values().any(|cell| cell.is_open()) {
            let back = content(&text(&Content::Position(position.clone()), Format::Rows));
            assert!(matches!(back, Content::Position(back) if back.rows() == position.rows()));
        }
    }
}

#[test]
fn rawvf_keeps_the_final_line_of_play() {
    let random = &mut Random::from_seed(5);
    let mut checked = 0;
    for _ in 0..1500 {
        let game = any_game(any_board(random), random);
        let Ok(written) = write(&Content::Record(game.record().clone()), Format::Rawvf) else {
            continue;
        };
        if let Content::Record(back) = read(&written.bytes).unwrap().content {
            let actions: Vec<_> = back.moves.iter().map(|timed| timed.action).collect();
            assert_eq!(actions, game.final_line().map(|timed| timed.action).collect::<Vec<_>>());
            assert_eq!(Game::replay(&back, usize::MAX).unwrap().position(), game.position());
            checked += 1;
        }
    }
    assert!(checked > 200, "{checked}");

    let game = expert_game(1, 1.0).record().clone();
    let Content::Record(back) = content(&text(&Content::Record(game.clone()), Format::Rawvf))
    else {
        panic!("a replay is a record");
    };
    assert_eq!((back.board, back.moves), (game.board, game.moves));
}

#[test]
fn expert_games_fit_their_lengths_in_safe_characters() {
    for seed in 0..10 {
        let (half, mut won) = (expert_game(seed, 0.5), expert_game(seed, 1.0));
        assert_eq!(won.status(), Status::Won);
        won.set_tag(tag::MODE, "no-guess");
        won.set_tag(tag::SEED, &u64::MAX.to_string());
        for (content, format, most) in [
            (Content::Board(won.record().board.clone()), Format::Line, 120),
            (Content::Board(half.snapshot()), Format::Line, 200),
            (Content::Position(half.position()), Format::Line, 230),
            (Content::Record(won.record().clone()), Format::Link, 2000),
        ] {
            let code = text(&content, format);
            assert!(code.len() <= most, "{} > {most}", code.len());
            assert!(code.chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '-'));
            assert!(!code.contains("--") && !code.ends_with('-'));
        }
    }
}

#[test]
fn the_largest_board_played_tile_by_tile_is_within_every_limit() {
    let shape = Shape::rectangle(255, 255).unwrap();
    let is_mine = |tile: &TileKey| tile.x % 2 == 1 && tile.y % 2 == 1;
    let mines: Vec<TileKey> = shape.keys().filter(is_mine).collect();
    let mut game = Game::new(Board::laid(shape.clone(), &mines).unwrap());
    for (index, tile) in shape.keys().enumerate() {
        let action = if is_mine(&tile) { rules::Move::Flag(tile) } else { rules::Move::Open(tile) };
        game.play(action, index as u32 * 2000).unwrap();
    }
    let record: Record = game.record().clone();
    for format in [Format::Record, Format::Link] {
        let game = Content::Record(record.clone());
        assert!(content(&text(&game, format)) == game);
    }
}

#[test]
fn a_record_written_move_by_move_equals_one_written_at_once() {
    let random = &mut Random::from_seed(9);
    for _ in 0..200 {
        let whole = any_game(any_board(random), random).record().clone();
        let mut writer = RecordWriter::default();
        // The board changes too, as it does when its mines are laid.
        let mut growing = Record::new(any_board(random));
        writer.write(&growing);
        growing.board = whole.board;
        for timed in whole.moves {
            growing.moves.push(timed);
            growing.wasted_clicks += random.below(2) as u32;
            growing.set_tag(tag::PLAYER, pick(&AWKWARD, random));
            let at_once = text(&Content::Record(growing.clone()), Format::Record);
            assert_eq!(writer.write(&growing), at_once);
        }
    }
}

#[test]
fn the_common_readers_agree_with_the_full_ones_or_refuse_the_text() {
    let random = &mut Random::from_seed(10);
    let mut converted = 0;
    for _ in 0..300 {
        let game = any_game(any_board(random), random);
        let contents = [Content::Record(game.record().clone()), Content::Position(game.position())];
        for (content, format) in
            contents.iter().flat_map(|it| Format::ALL.map(|format| (it, format)))
        {
            let Ok(written) = write(content, format) else { continue };
            let (full, common) = (read(&written.bytes), read_common(&written.bytes));
            if matches!(format, Format::Line | Format::Record | Format::Link | Format::Mbf)
                || common.is_ok()
            {
                assert_eq!(common, full);
                continue;
            }
            // As rows, a position with nothing open is a shape, which has limits of its own.
            if format == Format::Rows && full.is_err() {
                continue;
            }
            // The page hands such a file on as text.
            let full = full.unwrap().content;
            assert_eq!(read_common(full.to_text().as_bytes()).unwrap().content, full);
            assert_eq!(read_common(full.to_word().as_bytes()).unwrap().content, full);
            converted += 1;
        }
    }
    assert!(converted > 300, "only {converted} were converted");
}
