//! AVF, EVF, RMV and MVF, as `encoders` writes them.

mod common;
mod encoders;

use std::path::Path;

use common::{board, pick};
use encoders::{ENCODERS, Event, LEFT_DOWN, LEFT_UP, MOVE, RIGHT_DOWN, RIGHT_UP, Replay};
use encoders::{avf, evf, mvf, rmv};
use isomines_notation::{Content, Flaw, Format, MAX_BUTTON_EVENTS, MAX_INPUT, Problem, Reading};
use isomines_notation::{decode_name, read, recognise};
use rules::{Board, Game, Move, Random, Record, Shape, TileKey, scatter, tag};

fn key(x: u8, y: u8) -> TileKey {
    TileKey::new(x, y)
}

fn played(board: Board, moves: &[(u32, Move)]) -> Record {
    let mut game = Game::new(board);
    for &(millis, action) in moves {
        game.play(action, millis).unwrap();
    }
    game.record().clone()
}

/// The fixtures' game: a win with a flag and a chord.
fn short_game() -> Record {
    let moves = [
        (0, Move::Open(key(0, 0))),
        (1250, Move::Flag(key(0, 2))),
        (1900, Move::Chord(key(1, 2))),
        (2400, Move::Open(key(4, 3))),
        (3010, Move::Open(key(4, 1))),
        (3500, Move::Open(key(4, 2))),
    ];
    played(board("start: 0,0\n....*\n.....\n*....\n...*."), &moves)
}

/// A game that is played to its end, with times that every format can hold.
fn finished_game(random: &mut Random) -> Record {
    let custom = (4 + random.below(26), 4 + random.below(12), 1 + random.below(7));
    let (width, height, count) = pick(&[(8, 8, 10), (16, 16, 40), (30, 16, 99), custom], random);
    let shape = Shape::rectangle(width, height).unwrap();
    let tiles: Vec<TileKey> = shape.keys().collect();
    let start = pick(&tiles, random);
    let mines = scatter(&shape, count, start, random);
    let mut game = Game::new(Board::laid(shape, &mines).unwrap().with_start(start).unwrap());
    game.play(Move::Open(start), 0).unwrap();
    let is_careful = random.below(2) == 0;
    while !game.status().is_over() {
        let tile = pick(&tiles, random);
        let is_mine = mines.contains(&tile) && (is_careful || random.below(20) > 0);
        let action = if is_mine {
            Move::Flag(tile)
        } else {
            pick(&[Move::Open(tile), Move::Chord(tile)], random)
        };
        let millis = (game.record().millis() + 10 * random.below(60) as u32).min(250_000);
        // A refused move is left out.
        let _ = game.play(action, millis);
    }
    game.record().clone()
}

fn record(file: &[u8]) -> Record {
    match recognise(file).unwrap_or_else(|fault| panic!("{fault}")).document.content {
        Content::Record(record) => record,
        other => panic!("no game: {other:?}"),
    }
}

fn untagged(file: &[u8]) -> Record {
    Record { tags: Vec::new(), ..record(file) }
}

fn actions(file: &[u8]) -> Vec<Move> {
    record(file).moves.iter().map(|timed| timed.action).collect()
}

fn flaw(file: &[u8]) -> Flaw {
    let fault = recognise(file).unwrap_err();
    assert_eq!(fault.error.problem, Problem::BinaryReplay);
    fault.damage.unwrap().flaw
}

fn changed(file: &[u8], offset: usize, byte: u8) -> Vec<u8> {
    [&file[..offset], &[byte], &file[offset + 1..]].concat()
}

/// The short game with `events` after its first opening.
fn short_game_with(events: &[Event]) -> Replay {
    let mut replay = Replay::of(&short_game());
    replay.events.splice(3..3, events.iter().copied());
    replay
}

fn right_clicks(tile: TileKey, count: usize) -> Vec<Event> {
    [RIGHT_DOWN, RIGHT_UP].map(|code| Event::on(tile, code, 0)).repeat(count)
}

#[test]
fn every_version_gives_back_the_game_that_was_written() {
    let random = &mut Random::from_seed(15);
    for _ in 0..60 {
        let game = finished_game(random);
        let replay = Replay::of(&game);
        for (name, encode) in ENCODERS {
            let file = encode(&replay);
            let found = recognise(&file).unwrap_or_else(|fault| panic!("{name}: {fault}"));
            assert!(name.ends_with(found.format_name()), "{name}");
            assert_eq!(found.document.format, Format::Rawvf);
            assert_eq!(untagged(&file), game, "{name}");
        }
    }
}

/// The tests of `mines` and of the page read these, and so does the fuzzer.
#[test]
fn the_fixtures_are_what_the_encoders_write() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/fixtures/replays");
    let replay = Replay::of(&short_game());
    let in_gbk = Replay { player: b"\xc0\xee\xd0\xa1\xc3\xf7".into(), ..replay.clone() };
    let files = ENCODERS.map(|(name, encode)| (name, encode(&replay)));
    for (name, file) in files.into_iter().chain([("gbk-name.avf", avf::arbiter(&in_gbk))]) {
        let path = folder.join(&name[name.len() - 3..]).join(name);
        if std::env::var_os("ISOMINES_ADD_FIXTURES").is_some() && !path.exists() {
            std::fs::write(&path, &file).unwrap();
        }
        assert_eq!(std::fs::read(path).unwrap(), file, "{name}");
    }
}

#[test]
fn tags_have_the_player_the_program_and_the_time_and_no_secret() {
    let replay = Replay::of(&short_game());
    for (file, program, timestamp) in [
        (avf::arbiter(&replay), "Minesweeper Arbiter 0.52.3", "2.1.2027.10:00:00:000"),
        (avf::freesweeper(&replay), "FreeSweeper 10", "2.1.2027.10:00:00:000"),
        (evf::older(&replay, 3), "元3.1", "1798884000"),
        (evf::v4(&replay, None), "元3.2", "1798884000"),
        (rmv::v1(&replay), "Vienna Minesweeper - Release 5", "1798884000"),
        (rmv::v2(&replay, &[]), "Vienna Minesweeper - Release 5", "1798884000"),
        (mvf::v2007(&replay, b'7'), "Minesweeper Clone", "2027-01-02 10:00:00"),
    ] {
        let expected = [("Player", "Ada"), ("Program", program), ("Timestamp", timestamp)];
        assert_eq!(record(&file).tags, expected.map(|(name, value)| (name.into(), value.into())));
    }
}

#[test]
fn a_name_in_a_code_page_is_read_as_text() {
    for (bytes, name) in [
        (&b"\xc0\xee\xd0\xa1\xc3\xf7"[..], "李小明"),
        (b"\xb1\xe8\xb9\xce\xc1\xd8", "김민준"),
        (b"\x82\xe2\x82\xdc\x82\xbe\x91\xbe\x98\x59", "やまだ太郎"),
        (b"\xc8\xe2\xe0\xed \xcf\xe5\xf2\xf0\xee\xe2", "Иван Петров"),
        (b"J\xfcrgen M\xfcller", "Jürgen Müller"),
        ("김민준 💣".as_bytes(), "김민준 💣"),
    ] {
        let replay = Replay { player: bytes.into(), ..Replay::of(&short_game()) };
        for (version, encode) in ENCODERS.into_iter().filter(|(name, _)| *name != "0.75.mvf") {
            assert_eq!(record(&encode(&replay)).tag(tag::PLAYER), Some(name), "{version}");
        }
    }
}

#[test]
fn an_encoding_that_the_file_names_wins_and_decoding_can_be_put_off() {
    let replay = Replay { player: b"Ko\xf1".into(), ..Replay::of(&short_game()) };
    let file = evf::v4(&replay, Some("windows-1250"));
    assert_eq!(record(&file).tag(tag::PLAYER), Some("Koń"));

    let mut reading = Reading::new(file.clone());
    let found = std::iter::repeat_with(|| reading.step_leaving_name()).flatten().next();
    let found = found.unwrap().unwrap();
    let name = found.encoded_player.clone().unwrap();
    assert_eq!(Ok(found.with_player(&decode_name(&name.bytes, &name.label))), recognise(&file));
}

#[test]
fn times_keep_the_precision_of_their_format() {
    let mut game = short_game();
    game.moves[5].millis = 300_007;
    let replay = Replay::of(&game);
    let exact = [avf::freesweeper(&replay), evf::v4(&replay, None), mvf::v2007(&replay, b'7')];
    assert_eq!(exact.map(|file| record(&file).millis()), [300_007; 3]);
    let hundredths = [avf::arbiter(&replay), mvf::v097(&replay, Some(b'8'))];
    assert_eq!(hundredths.map(|file| record(&file).millis()), [300_000; 2]);
}

#[test]
fn question_marks_follow_the_setting() {
    let tile = key(4, 0);
    for marks in [false, true] {
        let replay = Replay { marks, ..short_game_with(&right_clicks(tile, 3)) };
        for (name, encode) in ENCODERS {
            // Metasweeper has none, whatever its files say.
            let has_marks = marks && (!name.ends_with("evf") || name.contains("transcoded"));
            let flags = actions(&encode(&replay)).into_iter().filter(|&m| m == Move::Flag(tile));
            assert_eq!(flags.count(), if has_marks { 2 } else { 3 }, "{name}");
        }
    }
}

#[test]
fn a_win_shows_that_the_setting_for_question_marks_is_wrong() {
    // Without marks, the third click would leave a flag on a tile that is opened later.
    let replay = short_game_with(&right_clicks(key(4, 1), 3));
    let read = record(&evf::v4(&replay, None));
    assert_eq!((read.moves.len(), read.wasted_clicks), (8, 1));
}

#[test]
fn early_flags_are_moves_before_the_clock_starts() {
    let mut expected = actions(&rmv::v1(&Replay::of(&short_game())));
    expected.insert(0, Move::Flag(key(4, 0)));
    let mut replay = Replay::of(&short_game());
    assert_eq!(actions(&rmv::v2(&replay, &[key(4, 0)])), expected);

    replay.events.iter_mut().for_each(|event| event.millis += 700);
    replay.events.insert(0, Event::on(key(4, 0), 8, 0));
    for file in [evf::older(&replay, 3), evf::v4(&replay, None)] {
        assert_eq!((actions(&file), record(&file).millis()), (expected.clone(), 3500));
    }
}

#[test]
fn evf_presses_that_depend_on_what_is_held_make_the_same_game() {
    let mut toggles = Replay::of(&short_game());
    for event in toggles.events.iter_mut().filter(|event| event.code != MOVE) {
        event.code = 9 + event.code / 2;
    }
    let mut both = Replay::of(&short_game());
    let chord = [RIGHT_DOWN, 9, LEFT_UP, RIGHT_UP].map(|code| Event::on(key(1, 2), code, 1900));
    both.events.splice(6..9, chord);
    for replay in [toggles, both] {
        assert_eq!(untagged(&evf::older(&replay, 3)), short_game());
        assert_eq!(untagged(&evf::v4(&replay, None)), short_game());
    }
}

#[test]
fn a_release_off_the_board_is_a_wasted_click() {
    for (x, y) in [(-1, 5), (5, -1), (80, 5), (5, 64)] {
        let replay =
            short_game_with(&[LEFT_DOWN, LEFT_UP].map(|code| Event { code, millis: 0, x, y }));
        let files = [avf::arbiter, rmv::v1, |replay: &Replay| rmv::v2(replay, &[])];
        for file in
            files.map(|encode| encode(&replay)).into_iter().chain([mvf::v2007(&replay, b'7')])
        {
            assert_eq!(untagged(&file), Record { wasted_clicks: 1, ..short_game() });
        }
    }
}

#[test]
fn an_avf_may_start_anywhere_on_a_wide_board() {
    for x in 0..100 {
        let board = Board::laid(Shape::rectangle(100, 3).unwrap(), &[key(50, 0)]).unwrap();
        let game = played(board.with_start(key(x, 2)).unwrap(), &[(0, Move::Open(key(x, 2)))]);
        assert_eq!(untagged(&avf::arbiter(&Replay::of(&game))), game);
    }
}

#[test]
fn a_mode_with_help_is_tagged_and_one_with_other_rules_is_refused() {
    let in_mode = |mode| Replay { mode, ..Replay::of(&short_game()) };
    for (mode, name) in [(1, tag::RETRIED), (2, tag::ASSISTED)] {
        let replay = in_mode(mode);
        for file in [evf::v4(&replay, None), rmv::v1(&replay), mvf::v2007(&replay, b'7')] {
            assert_eq!(record(&file).tag(name), Some("yes"));
        }
    }
    assert_eq!(flaw(&evf::v4(&in_mode(11), None)), Flaw::OtherRules);
    assert_eq!(flaw(&rmv::v2(&in_mode(13), &[])), Flaw::OtherRules);
}

#[test]
fn damage_is_named() {
    let replay = Replay::of(&short_game());
    let (avf, evf) = (avf::arbiter(&replay), evf::older(&replay, 3));
    let (rmv, mvf) = (rmv::v1(&replay), mvf::v2007(&replay, b'7'));
    let after = |file: &[u8], text: &[u8]| {
        file.windows(text.len()).position(|piece| piece == text).unwrap() + text.len()
    };
    let third_avf_event = after(&avf, b"]") + 3 + 16;
    let evf_mines = after(&evf, b"KR\0secret\0");
    let rmv_ending = rmv.len() - 14;
    for (file, offset, byte, expected) in [
        (&avf, 10, 99, Flaw::BadLayout),
        (&avf, third_avf_event, 2, Flaw::BadByte { offset: third_avf_event }),
        (&evf, 0, 5, Flaw::UnknownVersion),
        (&evf, evf_mines, 0xff, Flaw::BadLayout),
        (&evf, evf_mines + 3, 77, Flaw::BadByte { offset: evf_mines + 3 }),
        (&rmv, 5, 3, Flaw::UnknownVersion),
        (&rmv, rmv_ending, 8, Flaw::BadByte { offset: rmv_ending }),
        (&mvf, 27, b'9', Flaw::UnknownVersion),
        (&mvf, 88, 0, Flaw::BadLayout),
    ] {
        assert_eq!(flaw(&changed(file, offset, byte)), expected, "byte {offset}");
    }
    let fault = recognise(&rmv[..100]).unwrap_err();
    assert!(fault.to_string().starts_with("this RMV replay is cut short"), "{fault}");
}

#[test]
fn a_mine_that_has_moved_is_not_reviewed_as_a_loss() {
    let moved = Replay { board: board("....*\n.....\n*....\n....*"), ..Replay::of(&short_game()) };
    for (name, encode) in ENCODERS {
        assert_eq!(flaw(&encode(&moved)), Flaw::WrongEnding, "{name}");
    }
}

#[test]
fn other_binary_files_are_taken_for_no_replay() {
    let zeros = [0; 2000];
    for start in [
        &b"\x89PNG\r\n\x1a\n\0\0\0\r"[..],
        b"PK\x03\x04\x14\0\0\0\x08",
        b"\x7fELF\x02\x01\x01",
        b"\0\0\0\x18ftypmp42",
    ] {
        let fault = recognise(&[start, &zeros].concat()).unwrap_err();
        assert_eq!((fault.error.problem, fault.damage), (Problem::BinaryReplay, None));
    }
}

#[test]
fn a_file_that_is_cut_at_any_byte_is_refused_or_has_the_whole_game() {
    let random = &mut Random::from_seed(16);
    let games = std::iter::repeat_with(|| finished_game(random));
    let small = games.filter(|game| game.moves.len() < 25 && game.board.mine_count() > 3);
    for game in small.take(3).chain([short_game()]) {
        let board_length = 4 + 2 * game.board.mine_count();
        for (name, encode) in ENCODERS {
            let file = encode(&Replay::of(&game));
            let is_oldest_mvf =
                file.starts_with(&[game.board.shape().width(), game.board.shape().height(), 0])
                    && name.ends_with("mvf");
            for length in 0..file.len() {
                match recognise(&file[..length]) {
                    // Up to there, it is an MBF board.
                    _ if is_oldest_mvf && length < board_length + 10 => {}
                    Ok(_) => assert_eq!(untagged(&file[..length]), game, "{name} at {length}"),
                    // Too little is left to know it by.
                    Err(_) if length < 25 => {}
                    Err(fault) => {
                        let damage = fault.damage.unwrap_or_else(|| panic!("{name} at {length}"));
                        assert!(name.ends_with(damage.format.name()), "{name} at {length}");
                        assert!(
                            damage.flaw == Flaw::CutShort || is_oldest_mvf,
                            "{name} at {length}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn a_file_with_changed_bytes_is_refused_or_is_a_legal_game() {
    let random = &mut Random::from_seed(17);
    for (name, encode) in ENCODERS {
        let whole = encode(&Replay::of(&short_game()));
        for _ in 0..1000 {
            let mut file = whole.clone();
            for _ in 0..=random.below(3) {
                let any = random.below(256) as u8;
                file[random.below(whole.len())] = pick(&[0, 1, 255, any], random);
            }
            if let Ok(document) = read(&file) {
                assert!(document.content.position().is_some(), "{name}");
            }
        }
    }
}

#[test]
fn a_long_replay_is_read_in_steps_up_to_the_limit() {
    let spare = MAX_BUTTON_EVENTS / 2 - short_game().moves.len();
    let longest = short_game_with(&right_clicks(key(4, 0), spare));
    let too_long = short_game_with(&right_clicks(key(4, 0), spare + 1));
    for (name, encode) in ENCODERS {
        let mut reading = Reading::new(encode(&longest));
        let (steps, outcome) = (1..).find_map(|step| Some((step, reading.step()?))).unwrap();
        assert!(steps >= 20, "{name}");
        assert!(outcome.unwrap().content.to_text().len() < MAX_INPUT, "{name}");
        assert_eq!(flaw(&encode(&too_long)), Flaw::TooLong, "{name}");
    }

    let mut padded = rmv::v1(&longest);
    padded.resize(MAX_INPUT + 1, 0);
    assert_eq!(Reading::new(padded).step(), Some(Err(Problem::TooLarge.into())));
}
