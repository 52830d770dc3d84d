//! What comes of a call: cues for the drawing, news for the page, and tasks for storage.

use serde::Serialize;
use territory_rules::{Attack, Event, GiftKind, Threat};

use crate::{BadParameter, OpenError, ShelvedRun};

pub enum Cue {
    /// Another game, or another tick of a replay, is shown.
    Reset,
    Paused,
    /// Step by step: the world has moved on by one step.
    Stepped,
    Event(Event),
}

/// For the caption, the alerts, the sounds, the screen reader and the host page.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum News {
    /// Another game is shown.
    Began,
    Started,
    Paused,
    /// Step by step: the world has moved on.
    Stepped,
    /// Step by step: there is no way there, and nothing has moved.
    Blocked,
    CutBegan,
    Cancelled,
    Captured {
        share: u32,
        points: u32,
        is_daring: bool,
        trapped: usize,
        gifts: Vec<GiftKind>,
    },
    Warned {
        attack: Attack,
    },
    Hit {
        by: Threat,
    },
    Ended,
    BadParameter {
        parameter: BadParameter,
    },
    /// The default game stands in for it.
    BadGame {
        error: OpenError,
    },
    /// The player had left the URL's game for another, which is resumed.
    OtherGame,
    /// The run that was here has been deleted, or resumed on another page.
    GameLeft,
}

impl News {
    pub(crate) fn of(event: &Event) -> Self {
        match *event {
            Event::CutBegan => Self::CutBegan,
            Event::Cancelled => Self::Cancelled,
            Event::Captured(ref capture) => Self::Captured {
                share: capture.share,
                points: capture.points,
                is_daring: capture.is_daring,
                trapped: capture.trapped.len(),
                gifts: capture.gifts.iter().map(|gift| gift.kind).collect(),
            },
            Event::Warned(attack) => Self::Warned { attack },
            Event::Hit { by, .. } => Self::Hit { by },
            Event::Ended => Self::Ended,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum StorageTask {
    /// Store [`Session::save`](crate::Session::save).
    Save,
    Shelve {
        run: Box<ShelvedRun>,
    },
    /// A run has ended. Runs compete with those of the same `contest`.
    Score {
        contest: String,
        score: u32,
        is_cleared: bool,
    },
}
