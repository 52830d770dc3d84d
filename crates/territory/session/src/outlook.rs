//! What a player sees at a glance, for one who listens.

use serde::Serialize;
use territory_rules::{
    Attack, Direction, FINE, Fine, Game, GiftKind, Point, STRIDE_TICKS, Threat, Way,
};

/// A walker is followed for this many units of its way.
const WALKER_RANGE: usize = 40;
/// An enemy that is this many units from making a hit is worth a word after every step.
const NEAR_UNITS: i32 = 12;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Outlook {
    pub x: i32,
    pub y: i32,
    pub heading: Direction,
    /// One for each direction that is not blocked.
    pub ways: Vec<Opening>,
    /// Both have the most pressing first.
    pub near: Vec<Danger>,
    pub distant: Vec<Danger>,
    /// With the steps until it comes.
    pub warning: Option<(Attack, u32)>,
    pub is_boss_charging: bool,
    pub gifts: Vec<(GiftKind, Offset)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Opening {
    pub direction: Direction,
    pub way: Way,
    /// To the next corner, or to where the cut would end.
    pub units: i32,
    /// Whether a cut that way would end at itself, and not at the boundary.
    pub is_dead_end: bool,
}

/// From the player, in whole units.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Offset {
    pub right: i32,
    pub down: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Danger {
    pub threat: Threat,
    /// None for the fuse, which is on the cut.
    pub offset: Option<Offset>,
    /// The units that it has to go to make a hit. None while it cannot make one.
    pub gap: Option<i32>,
    pub is_nearing: bool,
}

impl Outlook {
    pub fn of(game: &Game) -> Self {
        let at = game.player().at();
        let mut near = dangers(game);
        let is_near = |danger: &Danger| danger.gap.is_some_and(|gap| gap <= NEAR_UNITS);
        let distant = near.split_off(near.partition_point(is_near));
        Self {
            x: at.x,
            y: at.y,
            heading: game.player().heading(),
            ways: Direction::ALL.iter().filter_map(|&way| Opening::of(game, way)).collect(),
            near,
            distant,
            warning: game
                .boss()
                .warning()
                .map(|(attack, ticks)| (attack, ticks.div_ceil(STRIDE_TICKS))),
            is_boss_charging: game.boss().warning().is_none() && game.boss().charge().is_some(),
            gifts: game.gifts().iter().map(|gift| (gift.kind, offset(at, gift.centre))).collect(),
        }
    }
}

impl Opening {
    /// None where the way is blocked.
    pub fn of(game: &Game, direction: Direction) -> Option<Self> {
        let boundary = game.land().boundary();
        let mut scout = game.player().clone();
        let way = Some(scout.way(boundary, direction)).filter(|&way| way != Way::Blocked)?;
        let mut units = 0;
        let mut has_closed = false;
        while !has_closed && scout.way(boundary, direction) == way {
            has_closed = scout.step(boundary, direction).is_some();
            units += 1;
        }
        Some(Self { direction, way, units, is_dead_end: way == Way::Cut && !has_closed })
    }
}

fn offset(from: Point, to: Fine) -> Offset {
    let nearest = (to + Fine::new(FINE / 2, FINE / 2)).cell();
    Offset { right: nearest.x - from.x, down: nearest.y - from.y }
}

fn dangers(game: &Game) -> Vec<Danger> {
    let player = game.player();
    let (at, path) = (player.at(), player.path());
    let mut dangers = Vec::new();
    for (threat, body) in game.roamers() {
        let prey = body.nearest_on(path).unwrap_or(Fine::of(at));
        let towards = prey - body.centre;
        dangers.push(Danger {
            threat,
            offset: Some(offset(at, body.centre)),
            gap: body.gap_to(path).map(|gap| gap.max(0) / FINE),
            is_nearing: towards.x * body.velocity.x + towards.y * body.velocity.y > 0,
        });
    }
    for walker in game.walkers() {
        let mut route = walker.route(game.land().boundary()).take(WALKER_RANGE);
        let gap = route.position(|point| point == at).map(|steps| steps as i32 + 1);
        let offset = Some(offset(at, walker.centre()));
        dangers.push(Danger { threat: Threat::Walker, offset, gap, is_nearing: gap.is_some() });
    }
    if let Some(burnt) = game.fuse() {
        let gap = Some(path.length() - burnt / FINE);
        dangers.push(Danger { threat: Threat::Fuse, offset: None, gap, is_nearing: true });
    }

    // By insertion, since the standard sort would add 3 kB to the download for a dozen items.
    let rank = |danger: &Danger| {
        let distance = danger.offset.map_or(0, |offset| offset.right.abs() + offset.down.abs());
        (danger.gap.unwrap_or(i32::MAX), distance)
    };
    let mut sorted: Vec<Danger> = Vec::new();
    for danger in dangers {
        sorted.insert(sorted.partition_point(|other| rank(other) <= rank(&danger)), danger);
    }
    sorted
}
