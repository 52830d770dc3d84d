//! One game between two seats.

use std::hash::Hasher;

use chess_notation::uci;
use chess_rules::{Color, Game};
use room::{Deal, RoomTerms, Rules, Seat, Seating};

use crate::{Action, Offer, Setup};

/// An ending that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Resigned {
        by: Color,
    },
    Agreed,
    DrawClaimed,
    /// The side to move ran out of time, by its own word.
    Flagged,
    /// The side to move has gone, by the other's word. A move that crosses this undoes it.
    WinClaimed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct OpenOffer {
    offer: Offer,
    by: Color,
    turn: u32,
}

#[derive(Clone, Debug)]
pub struct Match {
    setup: Setup,
    round: u32,
    game: Game,
    is_over_by_rules: bool,
    /// What the mover's clock showed after each move, so that a takeback gives each its own back.
    clocks: Vec<u32>,
    turn: u32,
    offers: Vec<OpenOffer>,
    /// Those of this turn. Each can be made once.
    declined: Vec<OpenOffer>,
    end: Option<End>,
    is_disputed: bool,
}

impl Rules for Match {
    const GAME: &'static str = "chess";
    const VERSION: u32 = 1;
    const SEATING: Seating =
        Seating { least: 2, most: 2, starts_when_full: true, has_chance: false };

    type Move = Action;
    type View<'a> = &'a Self;

    fn start(terms: &RoomTerms, deal: &Deal) -> Option<Self> {
        let setup = Setup::read(&terms.setup).filter(|_| deal.players == [0, 1])?;
        let game = Game::new(setup.start);
        Some(Self {
            setup,
            round: deal.round,
            is_over_by_rules: game.status().is_over(),
            game,
            clocks: Vec::new(),
            turn: 0,
            offers: Vec::new(),
            declined: Vec::new(),
            end: None,
            is_disputed: false,
        })
    }

    fn play(&mut self, seat: Seat, action: &Action) -> bool {
        let side = self.setup.side_of(seat, self.round);
        if seat > 1 || !self.allows(side, action) {
            return false;
        }
        match *action {
            Action::Move { millis, ref uci, .. } => return self.make_move(side, millis, uci),
            // Offers of a draw that cross are an agreement.
            Action::Offer { offer: Offer::Draw, .. }
                if self.offer(Offer::Draw, !side).is_some() =>
            {
                self.end = Some(End::Agreed);
            }
            Action::Offer { turn, offer } => self.offers.push(OpenOffer { offer, by: side, turn }),
            Action::Accept { offer: Offer::Draw, .. } => self.end = Some(End::Agreed),
            Action::Accept { offer: Offer::TakeBack, .. } => self.take_back(!side),
            Action::Decline { turn, offer } => {
                let declined = OpenOffer { offer, by: !side, turn };
                self.offers.retain(|open| *open != declined);
                self.declined.push(declined);
            }
            Action::Resign => self.end = Some(End::Resigned { by: side }),
            Action::ClaimDraw { .. } => self.end = Some(End::DrawClaimed),
            Action::Flag { .. } => self.end = Some(End::Flagged),
            Action::ClaimWin { turn } if turn == self.turn => self.end = Some(End::WinClaimed),
            Action::ClaimWin { .. } => self.is_disputed = true,
        }
        true
    }

    fn view(&self, _seat: Option<Seat>) -> &Self {
        self
    }

    fn digest(&self, hasher: &mut dyn Hasher) {
        let material = Color::ALL.map(|side| self.game.position().board().material(side));
        let clock = self.clocks.last().copied().unwrap_or(0);
        for figure in [self.turn, material[0], material[1], clock] {
            hasher.write(&figure.to_le_bytes());
        }
    }
}

impl Match {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn turn(&self) -> u32 {
        self.turn
    }

    pub fn end(&self) -> Option<End> {
        self.end
    }

    pub fn is_over(&self) -> bool {
        self.is_over_by_rules || self.end.is_some()
    }

    /// Whether the last move crossed a claim of the win. The move stands.
    pub fn is_disputed(&self) -> bool {
        self.is_disputed
    }

    /// Of an ending off the board. Time wins only for a side that could mate.
    pub fn winner(&self) -> Option<Color> {
        let position = self.game.position();
        let waiting = !position.turn();
        match self.end? {
            End::Resigned { by } => Some(!by),
            End::Agreed | End::DrawClaimed => None,
            End::Flagged | End::WinClaimed => position.board().can_mate(waiting).then_some(waiting),
        }
    }

    /// The turn at which that side made such an offer, while it is open.
    pub fn offer(&self, offer: Offer, by: Color) -> Option<u32> {
        let open = self.offers.iter().find(|open| open.offer == offer && open.by == by);
        open.filter(|_| !self.is_over()).map(|open| open.turn)
    }

    /// The latest offer by that side that was declined in this turn.
    pub fn declined(&self, by: Color) -> Option<Offer> {
        self.declined.iter().rfind(|declined| declined.by == by).map(|declined| declined.offer)
    }

    /// Each side's first move is free, since the host may be away when the guest sits down.
    pub fn have_clocks_started(&self) -> bool {
        self.setup.clock.is_some() && self.clocks.len() >= 2
    }

    /// After that ply, counted from 0. None without clocks.
    pub fn clock_after(&self, ply: usize) -> Option<u32> {
        self.setup.clock.and(self.clocks.get(ply).copied())
    }

    /// What that side had when this turn began. None without clocks.
    pub fn millis_left(&self, side: Color) -> Option<u32> {
        let last_own = self.clocks.len().checked_sub(self.plies_since_move_of(side));
        let initial = self.setup.clock?.initial_millis;
        Some(last_own.map_or(initial, |ply| self.clocks[ply]))
    }

    /// All but the legality of a move on the board.
    pub fn allows(&self, side: Color, action: &Action) -> bool {
        let has_turn = self.game.position().turn() == side;
        match *action {
            Action::Move { turn, .. } => {
                let is_open = !self.is_over() || self.end == Some(End::WinClaimed);
                is_open && has_turn && turn == self.turn
            }
            _ if self.is_over() => false,
            Action::Offer { turn, offer } => {
                let has_moved = self.plies_since_move_of(side) <= self.clocks.len();
                turn == self.turn
                    && (has_moved || offer == Offer::Draw)
                    && self.offer(offer, side).is_none()
                    && !self.declined.contains(&OpenOffer { offer, by: side, turn })
            }
            Action::Accept { turn, offer } | Action::Decline { turn, offer } => {
                self.offer(offer, !side) == Some(turn)
            }
            Action::Resign => true,
            Action::ClaimDraw { turn } => turn == self.turn && self.game.status().is_claimable(),
            Action::Flag { turn } => turn == self.turn && has_turn && self.have_clocks_started(),
            Action::ClaimWin { turn } if has_turn => Some(turn) == self.turn.checked_sub(1),
            Action::ClaimWin { turn } => turn == self.turn,
        }
    }

    /// That move included.
    fn plies_since_move_of(&self, side: Color) -> usize {
        if self.game.position().turn() == side { 2 } else { 1 }
    }

    fn make_move(&mut self, side: Color, millis: u32, text: &str) -> bool {
        let Some(legal) = uci::read(self.game.position(), text) else { return false };
        let mut left = self.millis_left(side).unwrap_or(0);
        if let Some(clock) = self.setup.clock.filter(|_| self.have_clocks_started()) {
            if millis >= left {
                return false;
            }
            left = (left - millis).saturating_add(clock.increment_millis);
        }
        self.game.play_unchecked(legal);
        self.is_over_by_rules = self.game.status().is_over();
        self.clocks.push(left);
        self.begin_turn();
        self.is_disputed = self.end.take().is_some();
        // As over the board, an offer of a draw stands until the other side moves.
        self.offers.retain(|open| open.offer == Offer::Draw && open.by == side);
        true
    }

    fn take_back(&mut self, asker: Color) {
        let plies = self.clocks.len() - self.plies_since_move_of(asker);
        let mut game = Game::new(self.setup.start);
        for &played in &self.game.moves()[..plies] {
            game.play_unchecked(played);
        }
        self.game = game;
        self.clocks.truncate(plies);
        self.offers.clear();
        self.begin_turn();
    }

    fn begin_turn(&mut self) {
        self.turn += 1;
        self.declined.clear();
        self.is_disputed = false;
    }
}
