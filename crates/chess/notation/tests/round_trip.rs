//! Seeded random games and damaged files: what is written reads back the same.

use chess_notation::pgn::{self, Reader};
use chess_notation::{Mark, Score, decode, fen, san, uci};
use chess_rules::Position;
use cozy_chess::util::display_san_move;
use fastrand::Rng;

fn random_start(random: &mut Rng) -> Position {
    if random.bool() { Position::standard() } else { Position::chess960(random.u16(..960)) }
}

#[test]
fn every_move_and_position_reads_back_and_san_is_as_cozy_chess_writes_it() {
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        let mut position = random_start(&mut random);
        while position.setup().quiet_plies < 100 && position.setup().move_number < 100 {
            let text = fen::write_standalone(&position);
            assert!(fen::read(&text).unwrap().repeats(&position), "{text}");
            // It takes only file letters for Chess960.
            let board = text.parse::<cozy_chess::Board>().ok();
            let moves = position.legal_moves().to_vec();
            for &legal in &moves {
                let (short, long) = (san::write(&position, legal), uci::write(&position, legal));
                assert_eq!(san::read(&position, &short), Ok(legal), "{text} {short}");
                assert_eq!(san::read(&position, &long), Ok(legal), "{text} {long}");
                assert_eq!(uci::read(&position, &long), Some(legal), "{text} {long}");
                if let Some(board) =
                    board.as_ref().filter(|_| position.castling_wing(legal).is_none())
                {
                    assert_eq!(display_san_move(board, long.parse().unwrap()).to_string(), short);
                }
            }
            let Some(played) = random.choice(moves) else { break };
            position.play_unchecked(played);
        }
    }
}

fn random_score(random: &mut Rng) -> Score {
    let phrases = ["Good (really) [1-0]", "50% é ♘ ; \"so\"", "[Event \"x\"] { 1. e4", "*"];
    let mut score = Score::new(random_start(random));
    score.tags.set("White", phrases[random.usize(..4)].into());
    let mut node = Score::ROOT;
    for _ in 0..80 {
        if random.u8(..6) == 0 {
            node = random.usize(..=score.move_count());
        }
        let moves = score.game_at(node).position().legal_moves().to_vec();
        let Some(played) = random.choice(moves) else { continue };
        node = score.add(node, played);
        let added = score.node_mut(node);
        match random.u8(..10) {
            0 => added.clock = Some(random.u32(..10_000_000)),
            1 => added.notes_mut().comment = phrases[random.usize(..4)].into(),
            2 => added.notes_mut().glyphs.push(random.u8(..)),
            3 => added.notes_mut().marks = Mark::read_list("Ya1,Bb2c3").unwrap(),
            _ => {}
        }
    }
    score
}

fn assert_same_tree((a, at_a): (&Score, usize), (b, at_b): (&Score, usize)) {
    let (ours, theirs) = (a.node(at_a), b.node(at_b));
    assert_eq!(
        (ours.played, ours.clock, ours.notes()),
        (theirs.played, theirs.clock, theirs.notes())
    );
    assert_eq!(a.children(at_a).count(), b.children(at_b).count());
    for (child_a, child_b) in a.children(at_a).zip(b.children(at_b)) {
        assert_same_tree((a, child_a), (b, child_b));
    }
}

#[test]
fn a_tree_with_notes_reads_back() {
    for seed in 0..200 {
        let score = random_score(&mut Rng::with_seed(seed));
        let text = pgn::write(&score);
        let entries: Vec<_> = Reader::new(&text).collect();
        assert_eq!((entries.len(), &entries[0].fault), (1, &None), "{text}");
        let read = &entries[0].score;
        assert_eq!(
            (read.start(), read.tags.get("White")),
            (score.start(), score.tags.get("White"))
        );
        assert_same_tree((&score, Score::ROOT), (read, Score::ROOT));
    }
}

#[test]
fn whatever_is_made_of_a_damaged_file_can_be_written_and_read_again() {
    for seed in 0..1500 {
        let mut random = Rng::with_seed(seed);
        let mut bytes = pgn::write(&random_score(&mut Rng::with_seed(seed % 20))).into_bytes();
        for _ in 0..random.u8(1..6) {
            let place = random.usize(..bytes.len());
            bytes[place] = *random.choice(b"(){}[]\"\\;%$*\n 1.-RSx\xe2\x96").unwrap();
        }
        for entry in Reader::new(&decode(&bytes)) {
            let text = pgn::write(&entry.score);
            let again = Reader::new(&text).next().unwrap();
            assert_eq!(again.fault, None, "{text}");
            assert_eq!(again.score.move_count(), entry.score.move_count(), "{text}");
        }
    }
}

#[test]
fn a_tag_that_was_read_can_be_written_and_read_again() {
    for value in ["a\0b".to_string(), "a\\".repeat(2000)] {
        let text = format!("[Site \"{}\"]\n[Event \"{value}z\"]\n1. e4 *", "-".repeat(64));
        let written = pgn::write(&pgn::Reader::new(&text).next().unwrap().score);
        let back = pgn::Reader::new(&written).next().unwrap();
        assert_eq!((back.fault, pgn::write(&back.score)), (None, written.clone()));
        assert!(written.starts_with("[Event \"a"));
    }
}

#[test]
fn a_command_may_begin_with_a_space_or_a_line_break() {
    let score = pgn::Reader::new("1. e4 {[%\nclk 0:00:01] [% csl d5]}").next().unwrap().score;
    assert!(pgn::write(&score).contains("{[%clk 0:00:01] [%csl Gd5]}"));
}

#[test]
fn a_command_that_is_not_closed_stays_prose() {
    let score = pgn::Reader::new("1. e4 {a [%b} {c] d}").next().unwrap().score;
    let back = pgn::Reader::new(&pgn::write(&score)).next().unwrap().score;
    assert_eq!(back.node(1).notes().unwrap().comment, "a [ %b c] d");
}
