//! What an action does during a round. `round_end.rs` has the rest.

use crate::{Action, Card, Event, EventKind, Phase, Pile, Refusal, Seat, Site, State};

impl State {
    /// The state after that action, and what happened.
    ///
    /// # Errors
    /// The reason why the action is not allowed.
    pub fn play(&self, seat: Seat, action: &Action) -> Result<(Self, Vec<Event>), Refusal> {
        let (mut state, mut log) = (self.clone(), Vec::new());
        state.play_in_place(seat, action, &mut log)?;
        Ok((state, log))
    }

    /// [`play`](Self::play) without the copy, for a search.
    ///
    /// # Errors
    /// The same. Then nothing has changed.
    pub fn play_in_place(
        &mut self,
        seat: Seat,
        action: &Action,
        log: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check(seat, action)?;
        match *action {
            Action::Send(card) => {
                occupy(&mut self.board.sites_mut(), card, seat);
                log.push(Event::of_cards(seat, EventKind::Sent, card.into()));
                self.begin_work(seat, card, log);
            }
            Action::Use(card) => {
                occupy(&mut self.player_mut(seat).buildings.iter_mut(), card, seat);
                log.push(Event::of_cards(seat, EventKind::Used, card.into()));
                self.begin_work(seat, card, log);
            }
            Action::Discard(cards) => {
                self.discard(seat, cards, log);
                self.go_on(seat, log);
            }
            Action::Build(card, payment) => {
                let player = self.player_mut(seat);
                player.hand = player.hand.without(card.into());
                player.buildings.push(Site::new(card));
                log.push(Event::of_cards(seat, EventKind::Built, card.into()));
                self.discard(seat, payment, log);
                self.go_on(seat, log);
            }
            Action::Pick(card) => {
                self.player_mut(seat).hand.push(card);
                self.board.discard(self.revealed().without(card.into()));
                log.push(Event::of_cards(seat, EventKind::Picked, card.into()));
                self.go_on(seat, log);
            }
            Action::Sell(cards) => {
                self.sell(seat, cards, log);
                self.go_on(seat, log);
            }
            Action::Confirm => self.pay_wages(seat, log),
        }
        Ok(())
    }

    fn begin_work(&mut self, seat: Seat, card: Card, log: &mut Vec<Event>) {
        let player = self.player_mut(seat);
        player.available -= 1;
        player.employed += 1;
        self.resolve(seat, card, 0, log);
    }

    /// Does the card's steps from `first` on, until one needs a choice.
    fn resolve(&mut self, seat: Seat, card: Card, first: u8, log: &mut Vec<Event>) {
        for (index, step) in (0..).zip(card.row().steps).skip(first.into()) {
            self.phase = Phase::Resolving { seat, card, step: index, revealed: Pile::EMPTY };
            step.perform(self, seat, log);
            if step.asks() {
                return;
            }
        }
        self.pass_turn(seat);
    }

    /// After a choice.
    fn go_on(&mut self, seat: Seat, log: &mut Vec<Event>) {
        match self.phase {
            Phase::Resolving { card, step, .. } => self.resolve(seat, card, step + 1, log),
            _ => self.set_stage(seat, self.next_stage(seat)),
        }
    }

    fn pass_turn(&mut self, last: Seat) {
        let count = self.seats().end;
        let mut in_turn = (1..=count).map(|offset| (last + offset) % count);
        self.phase = match in_turn.find(|&seat| self.player(seat).available > 0) {
            Some(seat) => Phase::Sending { seat },
            None => {
                Phase::RoundEnd { stages: self.seats().map(|seat| self.next_stage(seat)).collect() }
            }
        };
    }

    fn discard(&mut self, seat: Seat, cards: Pile, log: &mut Vec<Event>) {
        if cards.is_empty() {
            return;
        }
        let player = self.player_mut(seat);
        player.hand = player.hand.without(cards);
        self.board.discard(cards);
        let is_cut = matches!(self.phase, Phase::RoundEnd { .. });
        let kind = if is_cut { EventKind::Cut } else { EventKind::Discarded };
        log.push(Event::of_cards(seat, kind, cards));
    }
}

fn occupy(sites: &mut dyn Iterator<Item = &mut Site>, card: Card, seat: Seat) {
    if let Some(site) = sites.filter(|site| site.card == card).find(|site| site.is_free()) {
        site.workers[usize::from(seat)] += 1;
    }
}
