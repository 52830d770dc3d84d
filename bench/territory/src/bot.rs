//! A player of middling skill. It takes time to think and to react, and gives the game one input
//! for each tick, as a person does.

use std::collections::VecDeque;

use fastrand::Rng;
use territory_rules::{Direction, Event, Game, Input, Phase, Record, Setup, Status, Way};

use crate::foresight::Foresight;
use crate::plans::{any_cut, walk};

/// It stands still for this long before each plan.
const THINKING_TICKS: u32 = 30;
/// During a cut, it looks up this often, and gives the cut up this long after it has seen danger.
const GLANCE_TICKS: u32 = 20;
const REACTION_TICKS: u32 = 15;
const IDEAS: usize = 12;
/// It makes no cut that is longer than it can foresee.
const MOST_STEPS: usize = 60;
/// The room that it wants between a cut and any enemy, in units.
const WANTED_CLEARANCE: f64 = 2.0;
const FLIGHT_UNITS: u32 = 10;

struct Bot {
    random: Rng,
    steps: VecDeque<Direction>,
    thought_for: u32,
    cancels_at: Option<u32>,
}

/// Its record, how that ended, and how often it was hit.
pub fn play(setup: Setup) -> (Record, Status, u32) {
    let random = Rng::with_seed(setup.seed().into());
    let mut bot = Bot { random, steps: VecDeque::new(), thought_for: 0, cancels_at: None };
    let mut game = Game::new(&setup);
    let mut record = Record::new(setup);
    let mut input = Input::Wait;
    let mut hits = 0;
    while !game.status().is_over() {
        input = bot.input(&game, input);
        record.push(input);
        for event in game.tick(input) {
            hits += u32::from(matches!(event, Event::Hit { .. }));
            if matches!(event, Event::Hit { .. } | Event::Cancelled | Event::Captured(_)) {
                bot.steps.clear();
                bot.cancels_at = None;
            }
        }
    }
    (record, game.status(), hits)
}

impl Bot {
    fn input(&mut self, game: &Game, last: Input) -> Input {
        if game.player().phase() == Phase::Pushing && self.gives_up(game) {
            return Input::Cancel;
        }
        if !game.player().can_step() {
            return if game.player().phase() == Phase::Back { Input::Wait } else { last };
        }
        if self.steps.is_empty() {
            self.thought_for += 1;
            if self.thought_for == THINKING_TICKS {
                self.thought_for = 0;
                self.steps = self.plan(game).into();
            }
        }
        let is_open =
            |&way: &Direction| game.player().way(game.land().boundary(), way) != Way::Blocked;
        self.steps.pop_front().filter(is_open).map_or(Input::Wait, Input::Go)
    }

    fn gives_up(&mut self, game: &Game) -> bool {
        if self.cancels_at.is_none() && game.ticks().is_multiple_of(GLANCE_TICKS) {
            let steps = self.steps.make_contiguous();
            if Foresight::of(game, steps.len(), &mut self.random).clearance(game, steps) < 0.0 {
                self.cancels_at = Some(game.ticks() + REACTION_TICKS);
            }
        }
        self.cancels_at.is_some_and(|tick| game.ticks() >= tick)
    }

    /// The safe cut that claims most for its time, or else the safer way along the boundary.
    fn plan(&mut self, game: &Game) -> Vec<Direction> {
        let foresight = Foresight::of(game, MOST_STEPS, &mut self.random);
        let cuts = (0..IDEAS).filter_map(|_| any_cut(game, &mut self.random));
        let best = cuts
            .filter(|plan| plan.steps.len() <= MOST_STEPS)
            .filter(|plan| foresight.clearance(game, &plan.steps) > WANTED_CLEARANCE)
            .max_by_key(|plan| plan.share as usize * 100 / (plan.steps.len() + 20));
        if let Some(plan) = best {
            return plan.steps;
        }
        let [one, other] = [true, false].map(|clockwise| walk(game, clockwise, FLIGHT_UNITS));
        if foresight.clearance(game, &one) >= foresight.clearance(game, &other) {
            one
        } else {
            other
        }
    }
}
