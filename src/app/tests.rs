//! The stage and the session together: which presses become moves, and what is in view.

mod framing;
mod options;

use macroquad::math::{Vec2, vec2};
use rules::{Cell, Mode, Move, TileKey};
use session::{Address, Day, Environment};
use stage::ScreenPoint;

use super::*;

struct Frozen;

impl Environment for Frozen {
    fn now(&self) -> f64 {
        0.0
    }

    fn today(&self) -> Day {
        Day { date: String::new(), number: 0 }
    }

    fn timestamp(&self) -> u64 {
        0
    }

    fn random_seed(&self) -> u64 {
        1
    }
}

fn app(game: &str) -> App {
    app_of_kind("play", game)
}

fn app_of_kind(kind: &str, game: &str) -> App {
    let address = Address::read(&|name| (name == "kind").then(|| kind.into()), Some(game.into()));
    let mut app = App::new(Session::start(address, Mode::NoGuess, None, Box::new(Frozen)));
    app.stage.resize(vec2(700.0, 500.0));
    app
}

/// An expert board with one corner open.
fn expert(viewport: Vec2) -> App {
    let query = |name: &str| (name == "level").then(|| "expert".to_string());
    let session =
        Session::start(Address::read(&query, None), Mode::NoGuess, None, Box::new(Frozen));
    let mut app = App::new(session);
    app.stage.resize(viewport);
    app.with_session(|session| {
        session.make_move(Move::Open(TileKey::new(0, 0)));
        while session.playfield().is_working() {
            session.work();
        }
    });
    app.stage.viewpoint.animated = true;
    app.stage.flag_tool = true;
    app
}

fn place(app: &App, x: u8, y: u8) -> ScreenPoint {
    app.stage.locate(TileKey::new(x, y), app.session.playfield().position())
}

fn flags(app: &App) -> Vec<TileKey> {
    let position = app.session.playfield().position();
    position.shape.keys().filter(|&tile| position.cell(tile) == Some(Cell::Flag)).collect()
}

fn tap(app: &mut App, at: ScreenPoint, now: f64) {
    app.stage.now = now;
    app.pointer(Input::TouchDown(1, at));
    app.pointer(Input::TouchUp(1));
}

#[test]
fn the_second_tap_of_a_double_tap_does_not_reach_the_board_that_the_first_zoomed() {
    for animated in [true, false] {
        for gap in [100.0, 250.0, 340.0] {
            let mut app = expert(vec2(360.0, 560.0));
            app.stage.viewpoint.animated = animated;
            let at = place(&app, 20, 10);
            tap(&mut app, at, 1000.0);
            tap(&mut app, at, 1000.0 + gap);
            assert!(app.stage.viewpoint.is_zoomed() && flags(&app).is_empty());
            tap(&mut app, at, 1700.0);
            assert_eq!(flags(&app).len(), 1);
        }
    }
}

#[test]
fn a_press_that_began_while_the_board_moved_does_not_count() {
    let mut app = expert(vec2(1200.0, 700.0));
    let at = place(&app, 20, 10);
    app.control(Control::Rotate);
    app.pointer(Input::Mouse(at, 1));
    app.stage.now = 1000.0;
    app.pointer(Input::Mouse(at, 0));
    assert_eq!(flags(&app), []);
}

#[test]
fn a_mouse_that_slides_acts_where_it_is_released_unless_the_board_can_pan() {
    for (is_zoomed, expected) in [(false, vec![TileKey::new(17, 9)]), (true, vec![])] {
        let mut app = expert(vec2(1200.0, 700.0));
        if is_zoomed {
            app.control(Control::ZoomIn);
        }
        app.stage.now = 1000.0;
        let [from, to] = [place(&app, 14, 9), place(&app, 17, 9)];
        for input in [Input::Mouse(from, 1), Input::Mouse(to, 1), Input::Mouse(to, 0)] {
            app.pointer(input);
        }
        assert_eq!(flags(&app), expected);
    }
}

#[test]
fn a_zoomed_board_can_pan_until_it_reaches_its_edge() {
    let mut app = expert(vec2(700.0, 250.0));
    let down = vec2(0.0, 20.0);
    assert!(!app.stage.viewpoint.can_pan(down));
    app.control(Control::ZoomIn);
    app.control(Control::ZoomIn);
    assert!(app.stage.viewpoint.can_pan(down));
    app.stage.viewpoint.pan(down * 1000.0);
    assert!(!app.stage.viewpoint.can_pan(down) && app.stage.viewpoint.can_pan(-down));
}

#[test]
fn on_a_phone_every_hints_marks_are_in_view_and_clear_of_the_zoom_buttons() {
    let viewport = vec2(360.0, 400.0);
    let mut app = expert(viewport);
    let mut checked = 0;
    while app.session.report().offers.hint {
        app.command(Command::Hint);
        app.stage.now += 1000.0;
        let Some(advice) = app.session.report().advice else { continue };
        if advice.proof.is_some_and(|proof| proof.uses_total) {
            continue;
        }
        let top = if app.stage.viewpoint.is_zoomed() { 52.0 } else { 0.0 };
        for tile in advice.ringed.iter().chain(&advice.boxed).chain(&advice.decided) {
            let ScreenPoint(at) = place(&app, tile.x, tile.y);
            assert!(at.cmpgt(vec2(0.0, top)).all() && at.cmplt(viewport).all(), "{tile:?} at {at}");
            checked += 1;
        }
    }
    assert!(checked > 300);
}

#[test]
fn only_a_change_is_reported() {
    let mut app = app("*..\n...\n..*");
    assert!(app.take_report().is_some());
    for step in 0..50_u8 {
        app.pointer(Input::Mouse(ScreenPoint(vec2(f32::from(step) * 14.0, 250.0)), 0));
        assert!(app.take_report().is_none());
    }
    let corner = app.stage.locate(TileKey::new(2, 0), app.session.playfield().position());
    app.pointer(Input::Mouse(corner, 1));
    assert!(app.take_report().is_none());
    app.pointer(Input::Mouse(corner, 0));
    assert_eq!(app.take_report().unwrap().storage, [StorageTask::Save]);
    app.control(Control::ZoomIn);
    assert!(app.take_report().unwrap().view.zoomed);
    assert!(app.take_report().is_none());
}
