//! The table, as one window sees it.

use serde::Serialize;
use town_rules::{Board, Card, Due, Phase, Pile, ROUNDS, Refusal, Score, Seat, Site, View};

use crate::chooser::Chooser;
use crate::{Spot, Zone};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TableReport {
    pub round: u8,
    /// For each worker, in each round.
    pub wages: Vec<u8>,
    #[cfg_attr(
        feature = "typescript",
        tsify(type = r#""sending" | "resolving" | "round-end" | "result""#)
    )]
    pub phase: &'static str,
    pub household: u16,
    pub next_start: Seat,
    pub players: Vec<PlayerReport>,
    pub public: Vec<Piece>,
    /// The workplaces that open in the next round.
    pub coming: Pile,
    /// Its goods are one piece.
    pub hand: Vec<Piece>,
    pub revealed: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PlayerReport {
    pub is_computer: bool,
    /// What the game waits for from them.
    pub due: Option<Due>,
    pub cash: u16,
    /// The next that they must pay. It is 0 once the last is paid.
    pub bill: u16,
    pub cards: u8,
    pub hand_limit: u8,
    pub workers: u8,
    pub available: u8,
    pub training: u8,
    pub worker_limit: u8,
    pub tokens: u8,
    pub reserved: u8,
    pub unpaid: u16,
    pub score: Score,
    pub buildings: Vec<Piece>,
}

/// A card or a workplace.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Piece {
    pub spot: Spot,
    pub card: Card,
    pub mark: Mark,
    /// How many cards it stands for, and how many of those are given.
    pub count: u8,
    pub given: u8,
    /// Why it is barred.
    pub refusal: Option<Refusal>,
    /// Whether the guide points at it.
    pub is_pointed: bool,
    /// The seat of each worker who stands there.
    pub workers: Vec<Seat>,
    /// How many it takes. None for any number, and for a card that is no workplace.
    pub slots: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Mark {
    /// It has nothing to do with the choice.
    Plain,
    Open,
    Barred,
    /// To work at, to build or to keep.
    Chosen,
    /// To be paid, discarded or sold.
    Given,
}

/// Makes a view into pieces.
pub(crate) struct Marker<'a> {
    pub view: &'a View,
    pub chooser: Option<&'a Chooser>,
    pub pointed: Option<Spot>,
}

impl Marker<'_> {
    pub fn table(&self, is_computer: &dyn Fn(Seat) -> bool) -> TableReport {
        let (view, board) = (self.view, &self.view.board);
        TableReport {
            round: board.round,
            wages: (1..=ROUNDS).map(Board::wage_in).collect(),
            phase: match view.phase {
                Phase::Sending { .. } => "sending",
                Phase::Resolving { .. } => "resolving",
                Phase::RoundEnd { .. } => "round-end",
                Phase::Result => "result",
            },
            household: board.household,
            next_start: board.next_start,
            players: view.seats().map(|seat| self.player(seat, is_computer(seat))).collect(),
            public: self.pieces(Zone::Public, 0, &mut board.sites()),
            coming: board.openings(board.round + 1),
            hand: self.hand(),
            revealed: self.pieces(Zone::Revealed, 0, &mut [].iter()),
        }
    }

    fn player(&self, seat: Seat, is_computer: bool) -> PlayerReport {
        let (view, player) = (self.view, self.view.player(seat));
        let is_in_round = matches!(view.phase, Phase::Sending { .. } | Phase::Resolving { .. });
        let has_paid = !is_in_round && view.due(seat).is_none();
        let wage = Board::wage_in(view.board.round + u8::from(has_paid));
        PlayerReport {
            is_computer,
            due: view.due(seat),
            cash: player.cash,
            bill: u16::from(wage) * u16::from(player.workers()),
            cards: player.hand.len(),
            hand_limit: player.hand_limit(),
            workers: player.workers(),
            available: player.available,
            training: player.training,
            worker_limit: player.worker_limit(),
            tokens: player.tokens,
            reserved: player.reserved.len(),
            unpaid: player.unpaid,
            score: player.score(),
            buildings: self.pieces(Zone::Town, seat, &mut player.buildings.iter()),
        }
    }

    /// A press on the goods gives one more of them, or if that cannot be, one fewer.
    fn hand(&self) -> Vec<Piece> {
        let mut hand = self.pieces(Zone::Hand, 0, &mut [].iter());
        let goods = hand.split_off(hand.iter().take_while(|it| it.card != Card::GOODS).count());
        let given = goods.iter().map(|piece| piece.given).sum();
        let takes_more = self.chooser.and_then(Chooser::price).is_none_or(|price| given < price);
        let next = goods.iter().find(|piece| (piece.given == 0) == takes_more);
        if let Some(piece) = next.or(goods.last()) {
            let mark = if given > 0 { Mark::Given } else { piece.mark };
            hand.push(Piece { mark, count: goods.len() as u8, given, ..piece.clone() });
        }
        hand
    }

    fn pieces(
        &self,
        zone: Zone,
        owner: Seat,
        sites: &mut dyn Iterator<Item = &Site>,
    ) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for (spot, card) in Spot::all(self.view, zone, owner) {
            let site = sites.next();
            let mut workers = Vec::new();
            for (seat, count) in (0..).zip(site.map(|site| site.workers).unwrap_or_default()) {
                workers.resize(workers.len() + usize::from(count), seat);
            }
            let mark = self.chooser.map_or(Mark::Plain, |chooser| chooser.mark(spot, card));
            pieces.push(Piece {
                spot,
                card,
                mark,
                count: 1,
                given: (mark == Mark::Given).into(),
                refusal: self.refusal(spot, card),
                is_pointed: self.pointed == Some(spot),
                workers,
                slots: site.and_then(|site| site.slots),
            });
        }
        pieces
    }

    pub fn refusal(&self, spot: Spot, card: Card) -> Option<Refusal> {
        self.chooser?.verdict(spot, card)?.err()
    }
}
