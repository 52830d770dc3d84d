//! The ten stages. Released records depend on every number here. `bench/territory` has the bot
//! that they were tuned by.

use crate::Attack::{self, Charge, Volley};
use crate::GiftKind::{self, Frost, Gem, Heart};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// As an author would type them, with a slash for each line break.
    pub(crate) rows: &'static str,
    /// The percentage that clears it.
    pub goal: u32,
    /// In units a second. The player's is 15.
    pub(crate) boss_speed: i32,
    /// The percentage of its turns that the boss makes towards a cut.
    pub(crate) boss_hunger: u32,
    /// The boss makes these in turn.
    pub(crate) attacks: &'static [Attack],
    /// Whether the boss speeds up as its land shrinks.
    pub boss_angers: bool,
    pub(crate) walkers: usize,
    /// For one unit. The player takes 4.
    pub(crate) walker_ticks: u32,
    /// Whether they turn round to take the shorter way to the player.
    pub(crate) walkers_hunt: bool,
    pub(crate) crabs: usize,
    pub(crate) wasps: usize,
    /// Whether a spark runs along each cut, after the player.
    pub has_fuse: bool,
    pub(crate) gifts: &'static [GiftKind],
}

const MEADOW: Stage = Stage {
    rows: "###########/###########/###########/###########/###########/###########/###########/\
           ###########/###########",
    goal: 70,
    boss_speed: 5,
    boss_hunger: 0,
    attacks: &[],
    boss_angers: false,
    walkers: 0,
    walker_ticks: 9,
    walkers_hunt: false,
    crabs: 0,
    wasps: 0,
    has_fuse: false,
    gifts: &[],
};

const ELBOW: Stage = Stage {
    rows: "#######...../#######...../#######...../#######...../############/############/\
           ############/############/############/############",
    goal: 75,
    boss_speed: 6,
    boss_hunger: 30,
    walkers: 1,
    ..MEADOW
};

const CROSSROADS: Stage = Stage {
    rows: "...######.../...######.../...######.../############/############/############/\
           ############/############/...######.../...######.../...######...",
    crabs: 4,
    boss_speed: 8,
    boss_hunger: 70,
    ..ELBOW
};

const LAGOON: Stage = Stage {
    rows: "..########../.##########./############/############/############/############/\
           ############/############/############/.##########./..########..",
    walkers: 2,
    gifts: &[Gem, Gem, Frost],
    crabs: 5,
    ..CROSSROADS
};

const ANVIL: Stage = Stage {
    rows: "############/############/############/############/############/..########../\
           ..########../..########../.##########./.##########./.##########.",
    attacks: &[Charge],
    crabs: 3,
    gifts: &[Gem, Frost],
    boss_speed: 7,
    ..LAGOON
};

const HORSESHOE: Stage = Stage {
    rows: "#####...#####/#####...#####/#####...#####/#####...#####/#############/#############/\
           #############/#############/#############/.###########./..#########..",
    has_fuse: true,
    crabs: 6,
    goal: 85,
    boss_speed: 9,
    ..ANVIL
};

const DIAMOND: Stage = Stage {
    rows: "....#####..../...#######.../..#########../.###########./#############/#############/\
           #############/#############/.###########./..#########../...#######.../....#####....",
    crabs: 1,
    wasps: 1,
    gifts: &[Gem, Frost, Heart],
    goal: 75,
    boss_speed: 7,
    ..HORSESHOE
};

const STAIRS: Stage = Stage {
    rows: "########...../########...../##########.../##########.../#############/#############/\
           #############/...##########/...##########/.....########/.....########",
    attacks: &[Volley, Charge],
    wasps: 2,
    crabs: 1,
    boss_speed: 9,
    walker_ticks: 8,
    ..DIAMOND
};

const BUTTERFLY: Stage = Stage {
    rows: "####.....####/#####...#####/#############/#############/#############/..#########../\
           ..#########../#############/#############/#####...#####/####.....####",
    walkers_hunt: true,
    walker_ticks: 6,
    goal: 80,
    crabs: 3,
    boss_speed: 10,
    ..STAIRS
};

const CROWN: Stage = Stage {
    rows: "###..###..###/###..###..###/#############/#############/#############/#############/\
           #############/#############/#############/.###########./.###########./.###########.",
    boss_angers: true,
    wasps: 3,
    crabs: 1,
    ..BUTTERFLY
};

pub const STAGES: [Stage; 10] =
    [MEADOW, ELBOW, CROSSROADS, LAGOON, ANVIL, HORSESHOE, DIAMOND, STAIRS, BUTTERFLY, CROWN];
