//! The stages that a player can choose from.

use serde::Serialize;
use territory_rules::{Record, Setup};

use crate::contest::contest_of;
use crate::snapshot::pairs;
use crate::{Pace, Title};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Choice {
    pub title: Title,
    pub contest: String,
    pub arena: Vec<(i32, i32)>,
}

/// The ten stages, and then the day's.
pub fn choices(today: u32, pace: Pace) -> Vec<Choice> {
    let stages = (1..).take_while(|&number| Setup::is_stage(number));
    let setups = stages.map(|number| Setup::of_stage(number, 0)).chain([Setup::daily(today)]);
    let choice = |setup: Setup| Choice {
        contest: contest_of(&setup, pace == Pace::Step),
        arena: pairs(setup.arena().outline().corners()),
        title: Title::of(&Record::new(setup)),
    };
    setups.map(choice).collect()
}
