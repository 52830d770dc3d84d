//! A game in a room, as this page sees it. The room's rules decide the game. What is added here
//! goes by this browser's clock: how long the turn has lasted, and when a win may be claimed.

use chess_room::{Action, End, Match, Offer, Setup};
use chess_rules::Color;
use room::Fold;

use crate::{Command, Denial, Ending};

/// After the opponent's time is up, and after connecting. In that time a page notices that its
/// connection is dead, and makes another.
const GRACE_MILLIS: u64 = 60_000;
/// Where no clock runs.
const ABSENCE_MILLIS: u64 = 3 * 24 * 60 * 60 * 1000;

#[derive(Default)]
pub(crate) struct Remote {
    /// The room's name in storage.
    pub id: String,
    pub fold: Fold<Match>,
    /// Since when this page has known all that a relay has.
    pub online_since: Option<u64>,
    /// When the clock was last checked, so that it is news once.
    pub could_claim: bool,
}

impl Remote {
    /// None in the waiting room.
    pub fn game(&self) -> Option<&Match> {
        self.fold.view()
    }

    pub fn setup(&self) -> Option<Setup> {
        Setup::read(self.fold.transcript().setup())
    }

    pub fn round(&self) -> u32 {
        self.fold.transcript().deal.as_ref().map_or(0, |deal| deal.round)
    }

    /// None for a spectator.
    pub fn side(&self) -> Option<Color> {
        Some(self.setup()?.side_of(self.fold.transcript().own?, self.round()))
    }

    pub fn seat_of(&self, side: Color) -> room::Seat {
        let is_host = self.setup().is_none_or(|setup| setup.side_of(0, self.round()) == side);
        if is_host { 0 } else { 1 }
    }

    pub fn is_in_play(&self) -> bool {
        self.game().is_some_and(|game| !game.is_over())
    }

    pub fn ending(&self) -> Option<Ending> {
        let game = self.game()?;
        Some(match game.end()? {
            End::Resigned { .. } => Ending::Resigned,
            End::Agreed => Ending::Agreed,
            End::DrawClaimed => Ending::Claimed,
            End::WinClaimed if !game.have_clocks_started() => Ending::Abandoned,
            End::Flagged | End::WinClaimed => Ending::Timeout,
        })
    }

    pub fn check_turn(&self) -> Result<(), Denial> {
        let Some(game) = self.game() else { return Err(Denial::NotStarted) };
        if game.is_over() {
            Err(Denial::Over)
        } else if !self.fold.transcript().can_play {
            Err(Denial::Watching)
        } else if self.side() != Some(game.game().position().turn()) {
            Err(Denial::Waiting)
        } else {
            Ok(())
        }
    }

    /// The opponent's turn does not begin until a relay has the move before it.
    fn turn_began_at(&self) -> Option<u64> {
        let (step, _) = self.fold.accepted().rfind(|(_, action)| {
            matches!(action, Action::Move { .. } | Action::Accept { offer: Offer::TakeBack, .. })
        })?;
        let is_own = Some(step.seat) == self.fold.transcript().own;
        let has_turn = self.side() == Some(self.game()?.game().position().turn());
        if is_own && !has_turn { step.shared_at } else { Some(step.known_at) }
    }

    /// None while no clock runs.
    pub fn turn_millis(&self, now: u64) -> Option<u32> {
        self.game().filter(|game| game.have_clocks_started() && !game.is_over())?;
        Some(now.saturating_sub(self.turn_began_at()?).try_into().unwrap_or(u32::MAX))
    }

    /// None without clocks.
    pub fn millis_left(&self, side: Color, now: u64) -> Option<u32> {
        let Some(game) = self.game() else { return Some(self.setup()?.clock?.initial_millis) };
        let spent = match self.ending() {
            _ if side != game.game().position().turn() => 0,
            Some(Ending::Timeout) => u32::MAX,
            _ => self.turn_millis(now).unwrap_or(0),
        };
        Some(game.millis_left(side)?.saturating_sub(spent))
    }

    /// When the opponent will count as gone. None while it is not their turn, or we cannot know.
    pub fn claimable_at(&self) -> Option<u64> {
        let game = self.game().filter(|_| self.check_turn() == Err(Denial::Waiting))?;
        let left = game.millis_left(!self.side()?).filter(|_| game.have_clocks_started());
        let allowed = left.map_or(ABSENCE_MILLIS, |left| u64::from(left) + GRACE_MILLIS);
        Some((self.turn_began_at()? + allowed).max(self.online_since? + GRACE_MILLIS))
    }

    /// What a command would send. None if it is not allowed now.
    pub fn action_for(&self, command: Command, now: u64) -> Option<Action> {
        let game = self.game().filter(|_| self.fold.transcript().can_play)?;
        let (side, turn) = (self.side()?, game.turn());
        let accept = |offer| Some(Action::Accept { turn: game.offer(offer, !side)?, offer });
        let decline = |offer| Some(Action::Decline { turn: game.offer(offer, !side)?, offer });
        let action = match command {
            Command::Resign => Action::Resign,
            Command::OfferDraw => Action::Offer { turn, offer: Offer::Draw },
            Command::AcceptDraw => accept(Offer::Draw)?,
            Command::DeclineDraw => decline(Offer::Draw)?,
            Command::TakeBack => Action::Offer { turn, offer: Offer::TakeBack },
            Command::AcceptTakeBack => accept(Offer::TakeBack)?,
            Command::DeclineTakeBack => decline(Offer::TakeBack)?,
            Command::ClaimDraw => Action::ClaimDraw { turn },
            Command::ClaimWin if self.claimable_at()? <= now => Action::ClaimWin { turn },
            _ => return None,
        };
        game.allows(side, &action).then_some(action)
    }
}
