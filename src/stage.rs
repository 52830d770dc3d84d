//! How the player looks at the board and points at it. It lasts as long as the page.

mod cursor;
mod framing;
mod pointer;
mod questions;

pub use cursor::Control;
pub use pointer::Pointing;
pub use questions::Questions;

use rules::{Position, Shape, TileKey};
use serde::Serialize;
use session::TileReport;
use stage::{Camera, Gestures, Paint, ScreenPoint, Viewpoint};
use tsify::Tsify;

use crate::draw::Palette;
use crate::view::{RELIEF, centre_of, height_of, outline_of};
use framing::Framing;

pub struct Stage {
    /// Milliseconds on the page's clock. The bridge sets it before every call.
    pub now: f64,
    pub viewpoint: Viewpoint,
    pub palette: Palette,
    pub pixel_ratio: f32,
    /// A plain click or tap flags.
    pub flag_tool: bool,
    pub options: Options,
    pub questions: Questions,
    pub cursor: TileKey,
    pub cursor_visible: bool,
    pub news: Vec<StageNews>,
    pub gestures: Gestures,
    framing: Framing,
    mouse: Option<ScreenPoint>,
    /// When a tap last zoomed in.
    zoomed_at: f64,
    /// Whether the press under way began while the board was still.
    is_aimed: bool,
}

/// The player's settings for what a press does.
pub struct Options {
    /// Flagging a flag leaves a question mark, and flagging that leaves nothing.
    pub questions: bool,
    /// Pressing a number flags its closed neighbours, if all of them must be mines.
    pub number_flags: bool,
    /// A tap on tiles that are too small to aim at zooms in.
    pub tap_zoom: bool,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum StageNews {
    CursorMoved {
        tile: TileReport,
    },
    LongPress,
    /// A tap zoomed in, and opened nothing.
    ZoomedToTap,
}

impl Stage {
    pub fn new(shape: &Shape) -> Self {
        Self {
            now: 0.0,
            viewpoint: Viewpoint::new(outline_of(shape), RELIEF),
            palette: Palette::new([Paint::hex(0); 4]),
            pixel_ratio: 1.0,
            flag_tool: false,
            options: Options { questions: false, number_flags: false, tap_zoom: true },
            questions: Questions::default(),
            cursor: TileKey::default(),
            cursor_visible: false,
            news: Vec::new(),
            gestures: Gestures::default(),
            framing: Framing::default(),
            mouse: None,
            zoomed_at: f64::MIN,
            is_aimed: true,
        }
    }

    pub fn camera(&self) -> Camera {
        self.viewpoint.camera(self.now)
    }

    /// The viewpoint, with the changes that follow animated.
    pub fn gliding(&mut self) -> &mut Viewpoint {
        self.viewpoint.gliding(self.now)
    }

    pub fn is_moving(&self) -> bool {
        self.viewpoint.is_gliding(self.now) || self.gestures.hold(self.now).is_some()
    }

    /// The middle of a tile's top face.
    pub fn locate(&self, tile: TileKey, position: &Position) -> ScreenPoint {
        let height = position.cell(tile).map_or(0.0, height_of);
        self.camera().project(centre_of(tile), height)
    }
}
