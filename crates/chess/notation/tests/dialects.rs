//! PGN as programs and people write it.

use chess_notation::fen::FenError;
use chess_notation::pgn::{self, Entry, Problem, Reader};
use chess_notation::{Score, Tint, decode, fen, san};
use chess_rules::{Color, SetupError};

/// It has en passant, a promotion, both castlings and a move by every piece.
const CLEAN: &str = "1. e4 d5 2. e5 f5 3. exf6 Nc6 4. fxg7 Be6 5. gxh8=Q Qd7 6. Bb5 O-O-O 7. Nf3 Kb8 \
                     8. O-O Re8 9. Qxg8 a6";

fn entries(text: &str) -> Vec<Entry> {
    Reader::new(text).collect()
}

fn only(text: &str) -> Entry {
    let mut entries = entries(text);
    assert_eq!(entries.len(), 1, "{text}");
    entries.remove(0)
}

fn score(text: &str) -> Score {
    let Entry { score, fault, .. } = only(text);
    assert_eq!(fault, None, "{text}");
    score
}

fn movetext(text: &str) -> String {
    let written = pgn::write(&score(text));
    written.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn with_letters(text: &str, knight_to_king: &str) -> String {
    let letters: Vec<&str> = knight_to_king.split(' ').collect();
    let translate =
        |symbol: char| "NBRQK".find(symbol).map_or(symbol.into(), |i| letters[i].to_string());
    text.chars().map(translate).collect()
}

#[test]
fn every_spelling_reads_like_the_clean_one() {
    let expected = score(CLEAN).main_line_sans();
    assert_eq!(expected.len(), 18);
    let edits = [
        (". ", "."),
        (" ", "\r\n"),
        (" ", "\r"),
        (" ", "\n\n"),
        (" ", " \t\u{a0}"),
        ("O", "0"),
        ("-", "–"),
        ("-", "‑"),
        ("x", "×"),
        ("x", ":"),
        ("x", ""),
        ("=Q", "Q"),
        ("=Q", "(Q)"),
        ("=Q", "/Q"),
        ("exf6", "exf6 e.p."),
        ("exf6", "exf6ep"),
        ("Nf3", "g1f3"),
        ("Nf3", "Ng1-f3"),
        ("Nf3", "Ngf3"),
        ("Nf3", "Nf3+"),
        ("gxh8=Q", "g7h8q"),
        ("8. O-O", "8. e1g1"),
        ("8. O-O", "8. e1h1"),
        ("Be6", "Be6?! ± +/- $14 +−"),
        ("Nc6", "3... Nc6"),
        ("Nc6", "3. … Nc6,"),
        ("4.", "17."),
        ("Nc6", "{one} {two} Nc6 ; three\n"),
        ("Nc6", "\n% an escaped line\nNc6"),
        ("1. e4", "\u{feff}1. e4"),
        ("1. e4", "My best game (1.e4), with Bb5\n\n1. e4"),
        ("1. e4", "1997 club final\n[white \"A\"] [BLACK \"B\"]\n1. e4"),
        ("1. e4", "```pgn\n[Event \"A\"]\n\n[Site \"B\"]\n1. e4"),
        ("1. e4", "e4"),
        ("a6", "a6 *\n\nSent from my phone"),
    ];
    let mut texts: Vec<String> = edits.iter().map(|(from, to)| CLEAN.replace(from, to)).collect();
    texts.push(CLEAN.to_lowercase());
    texts.push(CLEAN.to_uppercase());
    for letters in [
        "S L T D K",
        "C F T D R",
        "C A T D R",
        "C B T D R",
        "P L T D K",
        "S G W H K",
        "J S V D K",
        "H F B V K",
        "R L T D K",
        "C N T D R",
        "♘ ♗ ♖ ♕ ♔",
        "♞ ♝ ♜ ♛ ♚",
        "К С Л Ф Кр",
    ] {
        texts.push(with_letters(CLEAN, letters));
    }
    for text in texts {
        assert_eq!(score(&text).main_line_sans(), expected, "{text}");
    }
}

#[test]
fn other_letters_are_never_misread() {
    // In English the rook could make this move too.
    let both = "[FEN \"4k3/8/8/8/8/8/8/R3K1N1 w - - 0 1\"] 1. Rd1 Rf8 2. Cf3";
    assert_eq!(score(both).main_line_sans(), ["Kd1", "Kf8", "Nf3"]);
    let problem = |text| only(text).fault.unwrap().problem;
    assert_eq!(problem("1. e4 e5 2. Re2"), Problem::AmbiguousLetters);
    assert_eq!(problem("1. Nf3 Sf6"), Problem::UnknownLetters);
    assert_eq!(problem("1. e4 Zf6"), Problem::UnknownLetters);
    assert!(matches!(problem("1. Sf3 Sf6 2. Le2"), Problem::Illegal { .. }));

    let file = entries("1. Cf3 * 1. e4 e5 2. Re2 * 1. Nf3 * 1. a4 a5 2. Ra2 *");
    let last_moves: Vec<String> =
        file.iter().map(|e| e.score.main_line_sans().pop().unwrap()).collect();
    assert_eq!(last_moves, ["Nf3", "Ke2", "Nf3", "Ra2"]);
}

#[test]
fn tags_are_read_however_they_are_quoted() {
    for (written, value) in [
        (r#"[Event "A \"B\" \\ C"]"#, r#"A "B" \ C"#),
        (r#"[Event "The "Open" final"]"#, r#"The "Open" final"#),
        (r#"[Event "Cup \"]"#, r"Cup \"),
        (r#"[Event "A [B] \"] C"]"#, r#"A [B] "] C"#),
        (r#"[ event  " Spaced " ]"#, "Spaced"),
        ("[Event “Curly”]", "Curly"),
        ("[Event Bare words]", "Bare words"),
    ] {
        let read = score(&format!("{written}\n1. e4"));
        assert_eq!(read.tags.get("Event"), Some(value), "{written}");
        assert_eq!(score(&pgn::write(&read)).tags.get("Event"), Some(value));
    }
    let mixed = decode(b"[White \"M\xfcller\"] [Black \"\xc3\x89lise\"] 1. e4 1\x960");
    let read = score(&mixed);
    assert_eq!((read.tags.get("White"), read.tags.get("Black")), (Some("Müller"), Some("Élise")));
    assert_eq!(read.result(), "1-0");
}

#[test]
fn notes_and_variations_are_written_back() {
    assert_eq!(
        movetext(
            "{Start} 1. e4! {[%clk\n0:09:58.5] Good [%eval 0.3] [%cal e2e4,Rd1h5] [%csl d5]} ({Or} 1. d4 d5 (1... f5)) {Then} e5 ½–½"
        ),
        "{Start} 1. e4 $1 {[%clk 0:09:58.5] [%csl Gd5] [%cal Ge2e4,Rd1h5] [%eval 0.3] Good} ({Or} 1. d4 d5 (1... f5)) {Then} 1... e5 1/2-1/2"
    );
    let marked = score("1. e4 {[%csl Be4,e5][%clk 1:02:03]}");
    let tints: Vec<Tint> = marked.node(1).notes().unwrap().marks.iter().map(|m| m.tint).collect();
    assert_eq!((tints, marked.node(1).clock), (vec![Tint::Blue, Tint::Green], Some(3_723_000)));
    assert_eq!(movetext("1. e4 Z0 2. d4 -- 1:0 {White won}"), "1. e4 -- 2. d4 -- {White won} 1-0");
}

#[test]
fn games_are_told_apart_with_or_without_tags_and_results() {
    let text = "[Event \"1\"]\n\n1. e4\n\n1-0\n[Event \"2\"]\n\n[Event \"3\"]\n1. d4\n[Event \"4\"]\n1. c4 c5\n\n\
                1. g3 g6 * 1. b3\n7k/8/8/8/8/8/8/K6R b\n7k/8/8/8/8/8/8/K5R1 w";
    let file = entries(text);
    assert_eq!(Vec::from_iter(file.iter().map(|e| e.score.move_count())), [1, 0, 1, 2, 2, 1, 0, 0]);
    for entry in file {
        assert_eq!(score(&text[entry.span]), entry.score);
    }
    assert!(entries("Dear reader,\nthere is no game here.\n").is_empty());
}

#[test]
fn a_score_goes_on_past_an_automatic_draw() {
    assert_eq!(score(&"Nf3 Nf6 Ng1 Ng8 ".repeat(6)).move_count(), 24);
}

#[test]
fn chess960_is_known_by_any_of_its_names() {
    for name in ["Chess960", "chess 960", "Fischerandom", "Fischer Random", "fischerrandom"] {
        let text = format!("[Variant \"{name}\"] [FEN \"4k3/8/8/8/8/8/8/1R4KR w K -\"] 1. O-O");
        let read = score(&text);
        let end = fen::write(read.game_at(read.end()).position());
        assert_eq!(end, "4k3/8/8/8/8/8/8/1R3RK1 b - - 1 1");
    }
}

#[test]
fn a_fault_names_its_game_and_move_and_spares_the_rest() {
    let file = entries("1. e4 * 1. e4 e5 2. Nf3 Ke6 3. d4 (3. c3) 0-1 1. d4 *");
    let fault = file[1].fault.clone().unwrap();
    assert_eq!((fault.game, fault.move_number, fault.turn), (2, 2, Color::Black));
    assert!(fault.to_string().starts_with("game 2, move 2... Ke6: illegal move"));
    assert_eq!((file[1].score.move_count(), file[1].score.result()), (3, "0-1"));
    assert_eq!((file[2].score.move_count(), &file[2].fault), (1, &None));

    let unclosed = entries("1. e4 {oops\n[Event \"Next\"]\n1. d4 {fine}");
    assert_eq!(unclosed[0].fault.clone().unwrap().problem, Problem::UnclosedComment);
    assert_eq!(unclosed[1].score.main_line_sans(), ["d4"]);
}

#[test]
fn what_cannot_be_read_has_its_cause() {
    let nested = |depth| format!("1. e4 {}{}", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(score(&nested(Score::MOST_DEPTH)).move_count(), 65);
    let many_tags: String = (0..300).map(|number| format!("[T{number} \"\"]")).collect();
    for (text, problem) in [
        ("1. e4 banana", Problem::Unreadable),
        ("1. e9", Problem::Unreadable),
        ("oops e4 e5", Problem::Unreadable),
        ("1. e4 (1. d4", Problem::Brackets),
        ("1. e4 ) e5", Problem::Brackets),
        ("[Variant \"Atomic\"] 1. e4", Problem::Variant),
        ("[Variant \"Antichess\"] 1. e4", Problem::Variant),
        ("8/8/8/8/8/8/8/K7 w", Problem::BadFen { error: FenError::Setup(SetupError::Kings) }),
        ("k7/8/8/8/8/8/K7 w", Problem::BadFen { error: FenError::Placement }),
        ("1\0.\0 \0e\0", Problem::NotText),
        (&nested(100_000), Problem::TooDeep),
        (&"Nf3 Nf6 Ng1 Ng8 ".repeat(5001), Problem::TooManyMoves),
        (&many_tags, Problem::TooManyTags),
    ] {
        assert_eq!(only(text).fault.map(|fault| fault.problem), Some(problem), "{text:.40}");
    }
}

#[test]
fn a_fen_loads_without_what_is_impossible_or_says_why_not() {
    for (text, expected) in [
        ("4k3/8/8/8/8/8/8/R4K1R w KQkq e6", Ok("4k3/8/8/8/8/8/8/R4K1R w - - 0 1")),
        (" 4k3/8/8/3pP3/8/8/8/4K3  W – D6 0 0\r\n", Ok("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1")),
        ("4k3/8/8/3p4/8/8/8/4K2R w KQ d6 0 9", Ok("4k3/8/8/3p4/8/8/8/4K2R w K - 0 9")),
        ("1rk3r1/8/8/8/8/8/8/1RK3R1 w KQkq", Ok("1rk3r1/8/8/8/8/8/8/1RK3R1 w KQkq - 0 1")),
        ("4k3/8/8/8/8/8/8/4K1RR w G", Ok("4k3/8/8/8/8/8/8/4K1RR w G - 0 1")),
        ("4k3/8/8/8/8/8/8/4K4 w", Err(FenError::Placement)),
        ("4k3/8/8/8/8/8/8/4K3 x", Err(FenError::Turn)),
        ("4k3/8/8/8/8/8/8/4K3 w X", Err(FenError::Castling)),
        ("4k3/8/8/8/8/8/8/4K3 w - e9", Err(FenError::EnPassant)),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", Err(FenError::Counters)),
        ("4k2P/8/8/8/8/8/8/4K3 w", Err(FenError::Setup(SetupError::PawnOnBackRank))),
        ("4k2R/8/8/8/8/8/8/4K3 w", Err(FenError::Setup(SetupError::WrongSideInCheck))),
        ("4k3/8/8/8/8/PPPPPPPP/PPPPPPPP/4K3 w", Err(FenError::Setup(SetupError::TooManyPieces))),
    ] {
        assert_eq!(fen::read(text).map(|read| fen::write(&read)), expected.map(String::from));
    }
}

#[test]
fn san_says_no_more_and_no_less_than_it_must() {
    for (start, typed, written) in [
        ("4k3/8/8/8/1b6/2N5/8/4K1N1 w", "Nge2", "Ne2"),
        ("8/8/8/8/8/2p5/1P1B4/K6k w", "bxc3", "bxc3"),
        ("8/8/8/8/8/2p5/1P1B4/K6k w", "Bxc3", "Bxc3"),
        ("1k6/8/8/8/4Q2Q/8/8/K6Q w", "h4e1", "Qh4e1"),
        ("1k6/8/8/R7/8/8/8/R6K w", "a1a3", "R1a3"),
    ] {
        let position = fen::read(start).unwrap();
        assert_eq!(san::write(&position, san::read(&position, typed).unwrap()), written);
    }
    assert!(san::read(&fen::read("8/8/8/8/8/2p5/3B4/K6k w").unwrap(), "bxc3").is_err());
}
