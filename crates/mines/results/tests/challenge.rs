use isomines_results::{Challenge, ChallengeError, Verdict};
use notation::Content;
use rules::{Board, Cell, Game, Move, Shape, TileKey};
use serde_json::Value;

fn fixture() -> Vec<Value> {
    serde_json::from_str(include_str!("../../../../tests/fixtures/challenges-v1.json")).unwrap()
}

fn text_of(game: &Game) -> String {
    Content::Record(game.record().clone()).to_text()
}

fn board_in(challenge: &Challenge) -> Board {
    notation::read(challenge.link().game.as_bytes()).unwrap().content.board().unwrap().clone()
}

fn random_board(random: &mut fastrand::Rng) -> Board {
    let shape = Shape::rectangle(random.usize(4..20), random.usize(4..12)).unwrap();
    let mut tiles: Vec<TileKey> = shape.keys().collect();
    random.shuffle(&mut tiles);
    Board::laid(shape, &tiles[..random.usize(1..tiles.len() / 3)]).unwrap()
}

/// It flags a mine, and then opens the safe tiles in a random order.
fn won_game(board: &Board, random: &mut fastrand::Rng) -> Game {
    let mut safe: Vec<_> = board.shape().keys().filter(|&tile| !board.is_mine(tile)).collect();
    random.shuffle(&mut safe);
    let mut game = Game::new(board.clone());
    game.play(Move::Flag(board.mines()[0]), 0).unwrap();
    let mut millis = 0;
    for tile in safe {
        if game.cell(tile) == Some(Cell::Closed) {
            game.play(Move::Open(tile), millis).unwrap();
            millis += random.u32(1..3000);
        }
    }
    game
}

#[test]
fn released_links_are_read_and_written_as_they_were() {
    for case in fixture() {
        let text = |name: &str| case[name].as_str().unwrap();
        let answered = case["answeredMillis"].as_u64().map(|millis| millis as u32);
        let read = Challenge::read(text("challenge"), text("game")).unwrap();
        assert_eq!((read.name(), read.answered_millis()), (text("name"), answered));
        assert_eq!(read.millis(), case["millis"]);
        let link = Challenge::of_record(text("record"), text("name"), answered).unwrap().link();
        assert_eq!([link.challenge, link.game], [text("challenge"), text("game")]);
    }
}

#[test]
fn any_won_game_comes_back_from_its_link_with_its_opening_and_its_pace() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let board = random_board(&mut random);
        let game = won_game(&board, &mut random);
        let record = game.record();
        let name: String = (0..random.usize(..30)).map(|_| random.char(..)).collect();
        let answered = random.bool().then(|| random.u32(..));
        let made = Challenge::of_record(&text_of(&game), &name, answered).unwrap();
        let link = made.link();
        let read = Challenge::read(&link.challenge, &link.game).unwrap();
        assert_eq!(
            Challenge::read(&link.challenge, &format!("{}.", link.game)).as_ref(),
            Ok(&read)
        );
        assert_eq!(read, made);
        assert!(read.is_on(&link.game) && !read.is_on(&Content::Board(board.clone()).to_word()));

        let first = record.moves[1].action.tile().unwrap();
        assert_eq!(board_in(&read), board.clone().with_start(first).unwrap());

        // Never further from the truth than one of the curve's 48 steps, and its rounding.
        let safe_tiles = board.shape().tile_count() - board.mine_count();
        let truth_at = |millis: u32| {
            let count = record.moves.partition_point(|timed| timed.millis <= millis);
            1.0 - Game::replay(record, count).unwrap().safe_left() as f64 / safe_tiles as f64
        };
        let (time, step) = (random.u32(..=read.millis()), read.millis() / 48 + 2);
        let near = truth_at(time.saturating_sub(step)) - 0.011..=truth_at(time + step) + 0.001;
        assert!(near.contains(&read.progress_at(time)));
        assert_eq!(read.progress_at(read.millis()), 1.0);
    }
}

#[test]
fn games_that_differ_only_in_their_tiles_give_the_same_link() {
    let link = |second: &str, third: &str| {
        let record = format!(
            "Isomines record 1\nBoard: mines1-5x5-4-642lko0kivb\n\n0.000 open 4,4\n\
             1.000 open {second}\n1.500 open {third}\n2.000 open 2,0\n2.500 open 0,1\n\
             3.000 open 0,3\n3.500 open 0,4"
        );
        Challenge::of_record(&record, "", None).unwrap().link()
    };
    assert_eq!(link("4,0", "1,0"), link("1,0", "4,0"));
}

#[test]
fn a_board_that_came_with_open_tiles_gets_no_mark() {
    let board = notation::read(b"*..*.\n..o..\n*....").unwrap().content.board().unwrap().clone();
    let game = won_game(&board, &mut fastrand::Rng::with_seed(4));
    assert_eq!(board_in(&Challenge::of_record(&text_of(&game), "", None).unwrap()), board);
}

#[test]
fn only_a_won_game_makes_a_challenge() {
    let start = "Isomines record 1\nBoard: mines1-5x5-4-642lko0kivb\n\n0.000 open 4,4\n";
    for text in [start, &format!("{start}1.000 open 0,0"), "mines1-5x5-4-642lko0kivb", ""] {
        assert_eq!(Challenge::of_record(text, "", None), None);
    }
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
    let cases = fixture();
    let [code, game] = ["challenge", "game"].map(|name| cases[0][name].as_str().unwrap());
    let damaged = Err(ChallengeError::Damaged);
    for place in 0..code.len() {
        assert_eq!(Challenge::read(&code[..place], game), damaged);
        for other in ["A", "z", "0", "_", " ", "한"] {
            let changed = format!("{}{other}{}", &code[..place], &code[place + 1..]);
            assert!(changed == code || Challenge::read(&changed, game) == damaged, "{changed}");
        }
    }
    for other_game in ["", &game[..game.len() - 1], "start: 0,0\n...*\n...."] {
        assert_eq!(Challenge::read(code, other_game), damaged);
    }
    assert_eq!(Challenge::read("2.anything", ""), Err(ChallengeError::Newer));
}

#[test]
fn a_name_is_one_short_line() {
    let record = fixture()[0]["record"].as_str().unwrap().to_string();
    let name = |given: &str| Challenge::of_record(&record, given, None).unwrap().name().to_string();
    assert_eq!(name("  <b>A\nda\0 "), "<b>Ada");
    assert_eq!(name(&"한".repeat(100)), "한".repeat(24));
}

#[test]
fn times_are_compared_in_hundredths() {
    let record = fixture()[0]["record"].as_str().unwrap().to_string();
    let challenge = Challenge::of_record(&record, "", None).unwrap();
    let verdicts = [44_994, 44_996, 45_004, 45_006].map(|millis| challenge.judge(millis));
    let expected =
        [Verdict::Faster { by: 10 }, Verdict::Level, Verdict::Level, Verdict::Slower { by: 10 }];
    assert_eq!(verdicts, expected);
}
