//! What the page is told. `web/game/report.ts` declares the same shapes.

use rules::{Cell, Level, Mode, Move, Refusal, Status, TileKey, TimedMove, tag};
use serde::Serialize;
use solver::Chance;

use crate::activity::{Activity, Answer, Summary};
use crate::advice::Advice;
use crate::app::App;

/// The state that the HUD shows. Making one costs the same on any board.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report<'a> {
    activity: &'static str,
    status: Status,
    width: u8,
    height: u8,
    mines: usize,
    mines_left: i32,
    level: Option<&'static str>,
    mode: Option<&'static str>,
    daily: Option<&'a str>,
    /// Whether the mines lie already, and the tile that is known to be free of them.
    laid: bool,
    start: Option<TileKey>,
    millis: u32,
    running: bool,
    paused: bool,
    can_undo: bool,
    zoomed: bool,
    flat: bool,
    progress: Option<f32>,
    /// While the odds are shown: whether they are exact.
    exact_odds: Option<bool>,
    advice: Option<&'a Advice>,
    summary: Option<&'a Summary>,
    /// Moves shown of a replay, or tiles found in a puzzle, and how many there are.
    done: usize,
    total: usize,
    news: &'a [News],
}

/// Something that happened since the last report.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum News {
    /// Another game, replay or position is on the board.
    Began,
    Moved {
        action: &'static str,
        tile: Option<Sight>,
        opened: usize,
    },
    Refused {
        refusal: Refusal,
    },
    Ended,
    /// The record changed without a move.
    Noted,
    Cursor {
        tile: Sight,
    },
    LongPress,
    ZoomedToTap,
    GaveUp {
        first: TileKey,
    },
    Advised,
    NoAdvice {
        impossible: bool,
    },
    Answered {
        tile: TileKey,
        answer: Answer,
    },
    Reviewed,
}

/// One tile, for a screen reader.
#[derive(Serialize)]
pub struct Sight {
    at: TileKey,
    /// As in a position's rows, and `!` for a wrong flag.
    look: char,
    /// Its chance of being a mine, while the odds are shown or a puzzle has proved it.
    risk: Option<f64>,
}

#[derive(Serialize)]
pub struct ListedMove {
    millis: u32,
    action: &'static str,
    tile: Option<TileKey>,
}

impl From<&TimedMove> for ListedMove {
    fn from(timed: &TimedMove) -> Self {
        Self { millis: timed.millis, action: timed.action.name(), tile: Move::tile(timed.action) }
    }
}

impl App {
    pub fn sight(&self, at: TileKey) -> Sight {
        let look = match self.scene.position.cell(at) {
            Some(Cell::WrongFlag) => '!',
            cell => cell.map_or('-', Cell::symbol),
        };
        let chance = match &self.activity {
            Activity::Puzzle(puzzle) if look == '.' && puzzle.found.contains(&at) => {
                Some(Chance::Safe)
            }
            _ => self.scene.odds.as_ref().and_then(|odds| odds.chance(at)),
        };
        let risk = chance.map(|chance| match chance {
            Chance::Safe => 0.0,
            Chance::Mine => 1.0,
            Chance::Between(risk) => risk.clamp(1e-9, 1.0 - 1e-9),
        });
        Sight { at, look, risk }
    }

    pub fn report<'a>(&'a self, news: &'a [News]) -> Report<'a> {
        let (position, game) = (&self.scene.position, self.activity.game());
        let board = game.map(|game| &game.record().board);
        let mut report = Report {
            activity: "analysis",
            status: game.map_or(Status::Playing, |game| game.status()),
            width: position.shape.width(),
            height: position.shape.height(),
            mines: position.mine_count,
            mines_left: self.scene.mines_left(),
            level: board.and_then(Level::of).map(Level::name),
            mode: None,
            daily: None,
            laid: board.is_some_and(|board| board.is_laid()),
            start: board.and_then(|board| board.start()),
            millis: game.map_or(0, |game| game.record().millis()),
            running: false,
            paused: self.is_paused(),
            can_undo: false,
            zoomed: self.viewpoint.is_zoomed(),
            flat: self.viewpoint.is_flat(),
            progress: self.progress(),
            exact_odds: self.scene.odds.as_ref().map(|odds| odds.exact),
            advice: self.advice.as_ref(),
            summary: self.summary.as_ref(),
            done: 0,
            total: 0,
            news,
        };
        match &self.activity {
            Activity::Play(play) => {
                report.activity = "play";
                report.mode = play.mode().map(Mode::name);
                report.daily = play.game.record().tag(tag::DAILY);
                report.millis = play.clock.millis(self.now);
                report.running = play.clock.is_running();
                report.can_undo = play.game.can_undo();
            }
            Activity::Replay(replay) => {
                report.activity = "replay";
                (report.done, report.total) = (replay.index(), replay.record.moves.len());
            }
            Activity::Puzzle(puzzle) => {
                report.activity = "puzzle";
                report.status = if puzzle.is_solved() { Status::Won } else { Status::Playing };
                (report.done, report.total) = (puzzle.found.len(), puzzle.total());
            }
            Activity::Analysis(_) => {}
        }
        report
    }
}
