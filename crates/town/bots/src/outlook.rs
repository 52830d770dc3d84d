//! What a town may score by the end. Cards are judged by their rows alone.

use town_rules::{Board, Card, Level, POINTS_PER_TOKEN, Perk, Player, ROUNDS, Step};

/// Values are in hundredths of a point.
pub const POINT: i32 = 100;
/// Any card of the hand, as payment.
pub const CARD: i32 = 190;
/// What a card of the deck has over goods: it may be worth building.
pub const PROMISE: i32 = 150;
/// What a worker gains at a middling public workplace.
const PLAIN_TURN: i32 = 450;
/// What one more worker gains in a round, before wages.
const WORKER_TURN: i32 = 650;
/// The gain of building, at no discount.
const BUILDING_TURN: i32 = 800;
/// How much of its edge, in percent, the best building of a role is expected to bring in a round.
const USE: i32 = 25;
/// Each further building of a role brings this much less, in percent.
const CROWDING: i32 = 40;
/// One that is left to the last worker, or to none, brings this much less, in percent.
const SHORT_HANDED: i32 = 60;
/// How many more things a bonus will count, in hundredths for each round to come.
const GROWTH: i32 = 10;
/// For each round to come: room for one more card, and for one more worker.
const HAND_ROOM: i32 = 8;
const WORKER_ROOM: i32 = 40;

#[derive(Clone, Copy)]
pub struct Outlook {
    pub round: u8,
    /// How many of the rounds to come the player thinks of.
    horizon: u8,
}

/// Buildings with the same role compete for workers.
#[derive(PartialEq)]
enum Role {
    Gathering,
    Building,
    Selling,
}

impl Outlook {
    pub fn new(round: u8, level: Level) -> Self {
        let left = ROUNDS.saturating_sub(round);
        let horizon = match level {
            Level::Easy => left.min(1),
            Level::Hard => left,
        };
        Self { round, horizon }
    }

    pub fn is_last_round(self) -> bool {
        self.round == ROUNDS
    }

    /// The score so far, and what the workers and buildings should add in later rounds.
    pub fn value(self, player: &Player) -> i32 {
        let perks: i32 = player.perks().map(perk_per_round).sum();
        POINT * player.score().total
            + i32::from(player.workers()) * self.worker_profit()
            + i32::from(self.horizon) * (output_per_round(player) + perks)
    }

    fn worker_profit(self) -> i32 {
        let profit = |ahead| WORKER_TURN - POINT * i32::from(Board::wage_in(self.round + ahead));
        (0..self.horizon).map(|ahead| profit(ahead + 1)).sum()
    }
}

/// What the town's buildings yield beyond the public workplaces.
fn output_per_round(player: &Player) -> i32 {
    let mut output = 0;
    for (place, site) in player.buildings.iter().enumerate() {
        let (role, edge) = (role(site.card), edge(site.card));
        let mut share = USE;
        let mut free_workers = i32::from(player.workers());
        for (other_place, other) in player.buildings.iter().enumerate() {
            let is_preferred = (self::edge(other.card), other_place) > (edge, place);
            free_workers -= i32::from(is_preferred);
            if is_preferred && self::role(other.card) == role {
                share = share * (100 - CROWDING) / 100;
            }
        }
        if free_workers <= 1 {
            share = share * (100 - SHORT_HANDED) / 100;
        }
        output += edge * share / 100;
    }
    output
}

fn role(card: Card) -> Role {
    match card.row().steps {
        [Step::Build(_), ..] => Role::Building,
        steps if steps.iter().any(|step| matches!(step, Step::Earn(_))) => Role::Selling,
        _ => Role::Gathering,
    }
}

/// How much better than a plain turn it is to work there.
fn edge(card: Card) -> i32 {
    let gain: i32 = card.row().steps.iter().map(|&step| usual_gain(step)).sum();
    (gain - PLAIN_TURN).max(0)
}

fn usual_gain(step: Step) -> i32 {
    match step {
        Step::Draw(count) => i32::from(count) * (CARD + PROMISE),
        Step::Goods(count) | Step::Reserve(count) => i32::from(count) * CARD,
        Step::Discard(count) => -i32::from(count) * CARD,
        Step::Reveal(count) => CARD + i32::from(count) * PROMISE,
        Step::Earn(coins) => i32::from(coins) * POINT,
        Step::Build(discount) => BUILDING_TURN + i32::from(discount) * CARD,
        Step::Token(count) => i32::from(count) * i32::from(POINTS_PER_TOKEN) * POINT,
        // A new worker's wages eat most of what they bring.
        Step::Hire(count) | Step::Train(count) => i32::from(count) * CARD,
        _ => 0,
    }
}

fn perk_per_round(perk: Perk) -> i32 {
    match perk {
        Perk::HandLimit(more) => i32::from(more) * HAND_ROOM,
        Perk::WorkerLimit(more) => i32::from(more) * WORKER_ROOM,
        Perk::Bonus(points, _) => i32::from(points) * POINT * GROWTH / 100,
        _ => 0,
    }
}
