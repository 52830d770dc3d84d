//! Question marks, flagging by number, and the options for touch.

use session::Appearance;

use super::*;

/// Opening its bottom right corner leaves the top left one closed, beside a mine.
const BOARD: &str = ".*..\n....\n*...\n....";
const CORNER: TileKey = TileKey::new(0, 0);

fn press(app: &mut App, control: Control, x: u8, y: u8) {
    app.stage.cursor = TileKey::new(x, y);
    app.control(control);
}

/// What the last news says of its tile.
fn told(app: &mut App) -> Appearance {
    match app.take_report().unwrap().news.pop() {
        Some(
            AnyNews::Stage(StageNews::CursorMoved { tile })
            | AnyNews::Session(News::Moved { tile: Some(tile), .. }),
        ) => tile.appearance,
        _ => panic!("no tile was told"),
    }
}

#[test]
fn flagging_goes_round_by_a_question_mark_only_with_the_option() {
    use Appearance::{Closed, Flag, Question};
    for (questions, round) in [(false, [Flag, Closed, Flag]), (true, [Flag, Question, Closed])] {
        let mut app = app(BOARD);
        app.stage.options.questions = questions;
        for expected in round {
            press(&mut app, Control::Flag, 0, 0);
            assert_eq!(told(&mut app), expected);
        }
    }
}

#[test]
fn a_question_mark_is_no_move_and_goes_with_its_turf_or_its_game() {
    let mut app = app(BOARD);
    press(&mut app, Control::Open, 3, 3);
    let record = app.session.text();
    press(&mut app, Control::Question, 0, 0);
    press(&mut app, Control::Question, 0, 1);
    press(&mut app, Control::Question, 3, 3);
    assert_eq!(app.session.text(), record);
    assert_eq!(app.stage.questions.tiles().len(), 2);
    press(&mut app, Control::Open, 0, 1);
    assert_eq!(app.stage.questions.tiles(), [CORNER]);
    let around = app.stage.surroundings(app.session.playfield());
    assert_eq!(around[1].unwrap().appearance, Appearance::Question);
    app.command(Command::Retry);
    assert_eq!(app.stage.questions.tiles(), []);
}

#[test]
fn a_paused_or_lost_game_a_puzzle_and_a_figure_take_no_marks() {
    let [mut paused, mut lost] = [app(BOARD), app(BOARD)];
    press(&mut paused, Control::Open, 3, 3);
    paused.command(Command::Pause);
    press(&mut lost, Control::Open, 1, 0);
    let [puzzle, figure] = ["puzzle", "figure"].map(|kind| app_of_kind(kind, "mines: 1\n..1"));
    for mut app in [paused, lost, puzzle, figure] {
        app.stage.options.number_flags = true;
        press(&mut app, Control::Question, 0, 0);
        press(&mut app, Control::Open, 2, 0);
        assert!(app.stage.questions.tiles().is_empty() && flags(&app).is_empty());
    }
}

#[test]
fn with_the_option_a_number_flags_only_what_it_proves_and_still_chords() {
    let mut app = app(BOARD);
    press(&mut app, Control::Open, 3, 3);
    press(&mut app, Control::Open, 2, 0);
    assert_eq!(flags(&app), []);
    app.stage.options.number_flags = true;
    press(&mut app, Control::Open, 1, 1);
    assert_eq!(flags(&app), []);
    for _ in 0..2 {
        press(&mut app, Control::Open, 2, 0);
        assert_eq!(flags(&app), [TileKey::new(1, 0)]);
    }
    press(&mut app, Control::Flag, 0, 2);
    press(&mut app, Control::Open, 1, 1);
    assert!(app.session.playfield().position().is_open(CORNER));
}

#[test]
fn a_tap_on_small_tiles_acts_at_once_without_tap_to_zoom_or_at_a_fixed_size() {
    let set_ups: [fn(&mut Stage); 2] =
        [|stage| stage.options.tap_zoom = false, |stage| stage.set_tile_size(Some(16.0))];
    for set_up in set_ups {
        let mut app = expert(vec2(360.0, 560.0));
        set_up(&mut app.stage);
        app.stage.now = 1000.0;
        let at = place(&app, 20, 10);
        tap(&mut app, at, 1000.0);
        assert_eq!(flags(&app), [TileKey::new(20, 10)]);
    }
}

#[test]
fn a_long_press_takes_the_time_that_was_chosen() {
    for millis in [150.0, 800.0] {
        let mut app = app(BOARD);
        app.stage.gestures.long_press_millis = millis;
        app.pointer(Input::TouchDown(1, place(&app, 0, 0)));
        for (now, count) in [(millis - 1.0, 0), (millis, 1)] {
            app.stage.now = now;
            app.pointer(Input::Tick);
            assert_eq!(flags(&app).len(), count);
        }
    }
}
