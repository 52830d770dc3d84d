//! A round's end, where all act at once, and the beginning of the next. What one player does here
//! never bears on another, so their actions may come in any order.

use crate::{Event, EventKind, Phase, Pile, ROUNDS, Seat, Stage, State};

impl State {
    pub(crate) fn shortfall(&self, seat: Seat) -> u16 {
        self.bill(seat).saturating_sub(self.player(seat).cash)
    }

    pub(crate) fn excess_cards(&self, seat: Seat) -> u8 {
        let player = self.player(seat);
        player.hand.len().saturating_sub(player.hand_limit())
    }

    /// Selling comes first, since it can lower the hand limit. After the last round, hands are idle.
    pub(crate) fn next_stage(&self, seat: Seat) -> Stage {
        if self.shortfall(seat) > 0 && !self.player(seat).saleable().is_empty() {
            Stage::Selling
        } else if self.excess_cards(seat) > 0 && self.board.round < ROUNDS {
            Stage::Discarding
        } else {
            Stage::Confirming
        }
    }

    pub(crate) fn set_stage(&mut self, seat: Seat, stage: Stage) {
        if let Phase::RoundEnd { stages } = &mut self.phase {
            stages[usize::from(seat)] = stage;
        }
    }

    /// The coins are new to the game: this is the only way in which its money grows.
    pub(crate) fn sell(&mut self, seat: Seat, cards: Pile, log: &mut Vec<Event>) {
        for card in cards.cards() {
            let buildings = &mut self.player_mut(seat).buildings;
            if let Some(place) = buildings.iter().rposition(|site| site.card == card) {
                buildings.remove(place);
            }
            self.board.add_sold(card);
        }
        self.player_mut(seat).cash += cards.worth();
        log.push(Event { seat, kind: EventKind::Sold, amount: cards.worth(), cards });
    }

    pub(crate) fn pay_wages(&mut self, seat: Seat, log: &mut Vec<Event>) {
        let unpaid = self.shortfall(seat);
        let paid = self.bill(seat) - unpaid;
        self.board.household += paid;
        let player = self.player_mut(seat);
        player.cash -= paid;
        player.unpaid += unpaid;
        log.push(Event::of_amount(seat, EventKind::PaidWages, paid));
        if unpaid > 0 {
            log.push(Event::of_amount(seat, EventKind::LeftUnpaid, unpaid));
        }

        self.set_stage(seat, Stage::Finished);
        if self.awaited().next().is_some() {
            return;
        }
        if self.board.round == ROUNDS {
            self.phase = Phase::Result;
        } else {
            self.begin_round(log);
        }
    }

    pub(crate) fn begin_round(&mut self, log: &mut Vec<Event>) {
        for player in &mut self.players {
            player.available = player.workers();
            player.employed = 0;
            player.training = 0;
            player.hand = player.hand.with(player.reserved);
            player.reserved = Pile::EMPTY;
            for site in &mut player.buildings {
                site.workers = Default::default();
            }
        }

        let (count, board) = (self.seats().end, &mut self.board);
        board.round += 1;
        for site in board.sites_mut() {
            site.workers = Default::default();
        }
        let cards = board.openings(board.round);
        for card in cards.cards() {
            board.open(card, count);
        }
        let seat = board.next_start;
        board.next_start = (seat + 1) % count;
        log.push(Event { seat, kind: EventKind::RoundBegan, amount: board.round.into(), cards });
        self.phase = Phase::Sending { seat };
    }
}
