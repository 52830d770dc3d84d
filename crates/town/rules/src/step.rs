//! The small steps of which every effect is made.

use serde::Serialize;

use crate::{Card, Event, EventKind, Phase, Pile, ROUNDS, Refusal, Seat, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "amount", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Step {
    /// Cards from the deck.
    Draw(u8),
    /// Cards of the player's choice.
    Discard(u8),
    Goods(u8),
    /// Coins from the household.
    Earn(u8),
    /// One building from the hand, for that many cards less than its cost. It must come first.
    Build(u8),
    /// Workers who can be sent at once.
    Hire(u8),
    /// Workers who can be sent from the next round on.
    Train(u8),
    /// The player looks at that many cards of the deck, and keeps one.
    Reveal(u8),
    /// Goods that come when the next round begins.
    Reserve(u8),
    Token(u8),
    /// The player begins the next round.
    Lead,
}

impl Step {
    /// Whether the game stops at it for the player's choice.
    pub fn asks(self) -> bool {
        matches!(self, Self::Discard(_) | Self::Build(_) | Self::Reveal(_))
    }

    /// One step alone. Of one that asks, the rest is done by the answer.
    pub fn apply(self, state: &State, seat: Seat) -> (State, Vec<Event>) {
        let (mut state, mut log) = (state.clone(), Vec::new());
        self.perform(&mut state, seat, &mut log);
        (state, log)
    }

    pub(crate) fn perform(self, state: &mut State, seat: Seat, log: &mut Vec<Event>) {
        let State { players, board, phase } = state;
        let player = &mut players[usize::from(seat)];
        let event = match self {
            Self::Draw(count) => {
                let cards = board.take(count);
                player.hand = player.hand.with(cards);
                Event::of_cards(seat, EventKind::Drew, cards)
            }
            Self::Goods(count) => {
                player.hand = player.hand.with(Pile::of(Card::GOODS, count));
                Event::of_amount(seat, EventKind::TookGoods, count.into())
            }
            Self::Earn(coins) => {
                let coins = board.household.min(coins.into());
                board.household -= coins;
                player.cash += coins;
                Event::of_amount(seat, EventKind::Earned, coins)
            }
            Self::Hire(count) => {
                player.available += count;
                Event::of_amount(seat, EventKind::Hired, count.into())
            }
            Self::Train(count) => {
                player.training += count;
                Event::of_amount(seat, EventKind::Trained, count.into())
            }
            Self::Reveal(count) => {
                let cards = board.take(count);
                if let Phase::Resolving { revealed, .. } = phase {
                    *revealed = cards;
                }
                Event::of_cards(seat, EventKind::Revealed, cards)
            }
            Self::Reserve(count) => {
                player.reserved = player.reserved.with(Pile::of(Card::GOODS, count));
                Event::of_amount(seat, EventKind::Reserved, count.into())
            }
            Self::Token(count) => {
                player.tokens += count;
                Event::of_amount(seat, EventKind::GainedTokens, count.into())
            }
            Self::Lead => {
                board.next_start = seat;
                Event::of_amount(seat, EventKind::Led, 0)
            }
            Self::Discard(_) | Self::Build(_) => return,
        };
        log.push(event);
    }

    /// Whether all of a workplace's steps could be done, so that no worker is ever stuck halfway.
    pub(crate) fn check_all(steps: &[Self], state: &State, seat: Seat) -> Result<(), Refusal> {
        let player = state.player(seat);
        let gives_nothing_now =
            |step: &Self| matches!(step, Self::Reserve(_) | Self::Train(_) | Self::Discard(_));
        if steps.is_empty() {
            return Err(Refusal::NoWork);
        } else if state.board.round == ROUNDS && steps.iter().all(gives_nothing_now) {
            return Err(Refusal::LastRound);
        }
        let mut held = player.hand.len();
        for &step in steps {
            match step {
                Self::Draw(count) | Self::Goods(count) => held += count,
                Self::Reveal(_) => held += 1,
                Self::Discard(needed) if needed > held => {
                    return Err(Refusal::TooFewCards { needed, held });
                }
                Self::Discard(count) => held -= count,
                Self::Earn(needed) if u16::from(needed) > state.board.household => {
                    return Err(Refusal::HouseholdShort { needed, held: state.board.household });
                }
                Self::Build(discount) => {
                    let can_build = |card| state.check_building(seat, card, discount).is_ok();
                    if !player.hand.kinds().any(can_build) {
                        return Err(Refusal::NothingToBuild);
                    }
                    // It may take the whole hand.
                    held = 0;
                }
                Self::Hire(count) | Self::Train(count)
                    if player.workers() + count > player.worker_limit() =>
                {
                    return Err(Refusal::WorkerLimit { limit: player.worker_limit() });
                }
                _ => {}
            }
        }
        Ok(())
    }
}
