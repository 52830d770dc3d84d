//! Each rule on a small board, with the exact events that it causes.

use isomines_rules::*;

fn at(x: u8, y: u8) -> TileKey {
    TileKey::new(x, y)
}

fn game(rows: &[&str]) -> Game {
    let symbol = |tile: TileKey| rows[tile.y as usize].as_bytes()[tile.x as usize];
    let shape = Shape::new(rows[0].len(), rows.len(), &|tile| symbol(tile) != b'-').unwrap();
    let mines: Vec<_> = shape.keys().filter(|&tile| symbol(tile) == b'*').collect();
    Game::new(Board::laid(shape, &mines).unwrap())
}

fn play(game: &mut Game, moves: &[Move]) -> Vec<Event> {
    moves.iter().map(|&action| game.play(action, 0).unwrap()).last().unwrap()
}

#[test]
fn a_flag_and_an_open_tile_exclude_each_other() {
    let mut game = game(&["*..", "..."]);
    play(&mut game, &[Move::Flag(at(0, 0)), Move::Open(at(1, 0))]);
    assert_eq!(game.play(Move::Open(at(0, 0)), 0), Err(Refusal::Flagged));
    assert_eq!(game.play(Move::Flag(at(1, 0)), 0), Err(Refusal::AlreadyOpen));
    assert_eq!(game.record().moves.len(), 2);
}

#[test]
fn a_chord_needs_exactly_its_flags() {
    let mut game = game(&["*..", "...", "..*"]);
    play(&mut game, &[Move::Open(at(1, 1)), Move::Flag(at(0, 0))]);
    assert_eq!(game.play(Move::Chord(at(1, 1)), 0), Err(Refusal::WrongFlagCount));
    let events = play(&mut game, &[Move::Flag(at(2, 2)), Move::Chord(at(1, 1))]);
    assert_eq!(events.last(), Some(&Event::Won));
    assert_eq!(game.play(Move::Undo, 0), Err(Refusal::GameOver));
}

#[test]
fn a_loss_shows_the_hit_the_mines_and_wrong_flags_and_undo_hides_them() {
    let mut game = game(&["*.*."]);
    let events = play(&mut game, &[Move::Flag(at(1, 0)), Move::Open(at(0, 0))]);
    let expected = [
        Event::Exploded(at(0, 0)),
        Event::Exposed(at(1, 0), Cell::WrongFlag),
        Event::Exposed(at(2, 0), Cell::Mine),
        Event::Lost,
    ];
    assert_eq!(events, expected);
    assert_eq!(game.position().rows(), ["XF*."]);
    assert_eq!(game.play(Move::Open(at(3, 0)), 0), Err(Refusal::GameOver));
    play(&mut game, &[Move::Undo]);
    assert_eq!(game.position().rows(), [".F.."]);
    assert!(game.record().is_assisted());
}

#[test]
fn a_cascade_stops_at_holes_and_flags() {
    let mut game = game(&["...-..*"]);
    play(&mut game, &[Move::Flag(at(2, 0)), Move::Open(at(0, 0))]);
    assert_eq!(game.position().rows(), ["00F-..."]);
    assert_eq!(game.play(Move::Open(at(3, 0)), 0), Err(Refusal::NoSuchTile));
}

#[test]
fn the_largest_board_cascades_in_one_move() {
    let board = Board::laid(Shape::rectangle(255, 255).unwrap(), &[at(254, 254)]).unwrap();
    let mut game = Game::new(board);
    play(&mut game, &[Move::Open(at(0, 0))]);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn impossible_boards_say_what_is_allowed() {
    let error = |width, height, mines| {
        let board = Shape::rectangle(width, height).and_then(|shape| Board::unlaid(shape, mines));
        board.unwrap_err().to_string()
    };
    assert_eq!(error(0, 5, 1), "width must be 1 to 255, not 0");
    assert_eq!(error(5, 256, 1), "height must be 1 to 255, not 256");
    assert_eq!(error(3, 3, 1), "a generated board needs more than 9 tiles, not 9");
    assert_eq!(error(5, 5, 17), "mines must be 1 to 16 on this board, not 17");
    assert_eq!(error(5, 5, 0), "mines must be 1 to 16 on this board, not 0");
}

#[test]
fn measures_count_openings_and_lone_numbers() {
    let mut game = game(&["....*.*"]);
    game.play(Move::Open(at(0, 0)), 0).unwrap();
    game.waste_click();
    assert_eq!(game.measures(), Measures { bv3: 2, solved_bv3: 1, clicks: 2, millis: 0 });
    assert_eq!(game.measures().bv3_per_second(), None);
    game.play(Move::Open(at(5, 0)), 4000).unwrap();
    assert_eq!(game.measures().bv3_per_second(), Some(0.5));
    assert_eq!(game.measures().efficiency(), Some(2.0 / 3.0));
}
