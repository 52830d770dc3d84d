//! How a board is turned and sized, and what a reload keeps of that.

use stage::Pose;

use super::*;

const UPRIGHT_PHONE: Vec2 = Vec2::new(360.0, 560.0);
const PHONE_ON_ITS_SIDE: Vec2 = Vec2::new(740.0, 226.0);
const DESK: Vec2 = Vec2::new(1280.0, 686.0);

fn pose(app: &App) -> Pose {
    app.stage.viewpoint.pose()
}

fn zoom(app: &App) -> f32 {
    app.stage.viewpoint.goal().zoom
}

fn begin_sized(app: &mut App, width: usize, height: usize) {
    let size = session::Size { width, height, mines: 10 };
    app.with_session(|session| session.begin_sized(size, Mode::Classic, rules::Logic::Any))
        .unwrap();
}

#[test]
fn on_a_phone_a_long_board_turns_to_lie_along_the_screen_in_both_views() {
    for flat in [false, true] {
        let mut app = expert(UPRIGHT_PHONE);
        app.stage.set_flat(flat);
        app.stage.now = 1000.0;
        let along = place(&app, 29, 0).0 - place(&app, 0, 0).0;
        assert!(along.y > 3.0 * along.x.abs() && zoom(&app) > 15.0, "{along}");
        for (x, y) in [(0, 0), (29, 0), (0, 15), (29, 15)] {
            let ScreenPoint(at) = place(&app, x, y);
            assert!(at.cmpgt(Vec2::ZERO).all() && at.cmplt(UPRIGHT_PHONE).all(), "{at}");
        }
        app.stage.resize(PHONE_ON_ITS_SIDE);
        assert_eq!(pose(&app).quarter_turns, 0);
    }
}

#[test]
fn a_square_board_a_puzzle_and_any_board_on_a_desk_stay_as_they_are() {
    assert_eq!(pose(&expert(DESK)), Pose::default());
    for viewport in [UPRIGHT_PHONE, PHONE_ON_ITS_SIDE] {
        let mut app = expert(viewport);
        begin_sized(&mut app, 16, 16);
        assert_eq!(pose(&app), Pose::default());
    }
    let rows = format!("mines: 1\n1.1{}", "0".repeat(27));
    for (kind, turns) in [("puzzle", 0), ("figure", 0), ("play", 1)] {
        let mut app = app_of_kind(kind, &rows);
        app.stage.resize(UPRIGHT_PHONE);
        assert_eq!(pose(&app).quarter_turns, turns, "{kind}");
    }
}

#[test]
fn a_turn_that_the_player_chose_holds_until_a_board_of_another_shape() {
    let mut app = expert(UPRIGHT_PHONE);
    app.control(Control::RotateBack);
    assert_eq!(pose(&app), Pose::default());
    app.stage.set_flat(true);
    app.stage.resize(UPRIGHT_PHONE + 20.0);
    app.command(Command::NewGame);
    assert_eq!(pose(&app), Pose::default());
    begin_sized(&mut app, 40, 12);
    assert_eq!(pose(&app).quarter_turns, 1);
}

#[test]
fn a_panel_that_takes_some_height_does_not_turn_the_board() {
    let mut app = expert(UPRIGHT_PHONE);
    let before = pose(&app);
    app.stage.resize(UPRIGHT_PHONE.with_y(200.0));
    assert_eq!(pose(&app), before);
}

#[test]
fn a_fixed_tile_size_holds_on_every_board_screen_and_view() {
    let mut app = expert(DESK);
    app.stage.set_tile_size(Some(32.0));
    let changes: [fn(&mut App); 8] = [
        |app| app.stage.resize(UPRIGHT_PHONE),
        |app| app.stage.set_flat(true),
        |app| app.control(Control::Rotate),
        |app| app.stage.frame_ending(),
        |app| begin_sized(app, 6, 6),
        |app| app.stage.resize(vec2(360.0, 120.0)),
        |app| app.stage.resize(DESK),
        |app| begin_sized(app, 100, 100),
    ];
    for (index, change) in changes.into_iter().enumerate() {
        change(&mut app);
        assert!((zoom(&app) - 32.0).abs() < 0.01, "{} after change {index}", zoom(&app));
    }
    app.control(Control::Fit);
    assert!(zoom(&app) < 7.0);
    app.command(Command::NewGame);
    assert!((zoom(&app) - 32.0).abs() < 0.01);
    app.stage.set_tile_size(None);
    assert!(!app.stage.viewpoint.is_zoomed());
}

#[test]
fn a_kept_view_puts_every_tile_back_in_its_place() {
    let mut app = expert(UPRIGHT_PHONE);
    assert!(app.kept_view().is_none());
    for control in [Control::RotateBack, Control::RotateBack, Control::ZoomIn, Control::ZoomIn] {
        app.control(control);
    }
    app.stage.viewpoint.pan(vec2(70.0, -40.0));
    let KeptView { turn, zoom, x, y, .. } = app.kept_view().unwrap();
    let mut reloaded = expert(UPRIGHT_PHONE);
    reloaded.restore_camera(turn, zoom, x, y);
    (app.stage.now, reloaded.stage.now) = (1000.0, 1000.0);
    for (x, y) in [(0, 0), (29, 15)] {
        assert!(place(&app, x, y).0.distance(place(&reloaded, x, y).0) < 0.1);
    }
}

#[test]
fn a_new_game_is_still_at_once_although_the_result_leaves_and_the_board_grows() {
    let mut app = expert(DESK - vec2(0.0, 60.0));
    app.stage.now = 1000.0;
    app.command(Command::NewGame);
    app.stage.resize(DESK);
    assert!(!app.is_moving());
}
