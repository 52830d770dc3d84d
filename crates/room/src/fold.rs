//! Plays a transcript by a game's rules. This half lies in the game's own wasm, beside them.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::Serialize;

use crate::{Deal, Line, RoomTerms, Seat, Seating, Step, Transcript, Words};

/// A move as one line of text.
pub trait Text: Sized {
    /// It is given whatever any player sends.
    fn read(words: Words) -> Option<Self>;
    fn write(&self) -> Line;
}

/// A game that can be played in a room. It must be pure: no clock, no chance but the deal's seed.
pub trait Rules: Clone {
    /// The game's id.
    const GAME: &'static str;
    /// Raise it with any change to what a move does. `start` is also given older ones.
    const VERSION: u32;
    const SEATING: Seating;

    /// Moves that can be made at the same moment should commute. Others should name their turn.
    type Move: Text;
    type View<'a>
    where
        Self: 'a;

    /// None for a setup or players that it cannot take. They come from the host's browser.
    fn start(terms: &RoomTerms, deal: &Deal) -> Option<Self>;

    /// False for an illegal move, which must change nothing. Any seat may send any move.
    fn play(&mut self, seat: Seat, action: &Self::Move) -> bool;

    /// All that this seat may be shown. None is a spectator.
    fn view(&self, seat: Option<Seat>) -> Self::View<'_>;

    /// A few cheap figures that would differ if two builds disagreed about the game.
    fn digest(&self, hasher: &mut dyn Hasher);

    fn terms(setup: String) -> RoomTerms {
        RoomTerms { game: Self::GAME.into(), version: Self::VERSION, seating: Self::SEATING, setup }
    }
}

/// Why a room's game cannot be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Unplayable {
    OtherGame,
    Newer,
    BadSetup,
}

pub struct Fold<R: Rules> {
    transcript: Transcript,
    /// The game before its first move, since dealing it can take long.
    fresh: Option<R>,
    game: Option<R>,
    /// The moves that were legal, each with the index of its step.
    accepted: Vec<(usize, R::Move)>,
    /// A hash of the steps so far.
    history: u64,
    drifted: Option<Seat>,
}

impl<R: Rules> Default for Fold<R> {
    fn default() -> Self {
        let transcript = Transcript::default();
        Self {
            transcript,
            fresh: None,
            game: None,
            accepted: Vec::new(),
            history: 0,
            drifted: None,
        }
    }
}

impl<R: Rules> Fold<R> {
    /// Plays the new steps. If one has come in among the old ones, it plays them all again.
    /// True when this is another game than before.
    pub fn follow(&mut self, transcript: Transcript) -> bool {
        let old = std::mem::replace(&mut self.transcript, transcript);
        let Transcript { terms, deal, steps, .. } = &self.transcript;
        let is_other_game = (&old.terms, &old.deal) != (terms, deal);
        if is_other_game {
            self.fresh = match (terms, deal) {
                (Some(terms), Some(deal)) if Self::fault_in(terms).is_none() => {
                    R::start(terms, deal)
                }
                _ => None,
            };
        }
        let is_same =
            |(one, other): &(&Step, &Step)| one.seat == other.seat && one.text == other.text;
        let mut done = old.steps.iter().zip(steps).take_while(is_same).count();
        let total = steps.len();
        if is_other_game || done < old.steps.len() {
            self.game.clone_from(&self.fresh);
            self.accepted.clear();
            self.history = 0;
            self.drifted = None;
            done = 0;
        }
        for index in done..total {
            self.take_step(index);
        }
        is_other_game
    }

    /// A step is two hashes and a move: the game as its player saw it, and the steps that led there.
    fn take_step(&mut self, index: usize) {
        let Some(game) = &mut self.game else { return };
        let Step { seat, text, .. } = &self.transcript.steps[index];
        let mut words = Words(text);
        let (digest, history) = (words.number(), words.number());
        if history == Some(self.history as u32) && digest != Some(digest_of(game)) {
            self.drifted = Some(*seat);
        }
        if let Some(action) = R::Move::read(words)
            && game.play(*seat, &action)
        {
            self.accepted.push((index, action));
        }
        let mut hasher = FnvHasher::with_key(self.history);
        hasher.write_u8(*seat);
        hasher.write(text.as_bytes());
        self.history = hasher.finish();
    }

    /// Makes the own seat's move at once, and returns the text for [`Room::play`](crate::Room::play).
    /// None if it is illegal, or this page may not play.
    pub fn play(&mut self, action: &R::Move, now: u64) -> Option<String> {
        let seat = self.transcript.own.filter(|_| self.transcript.can_play)?;
        let game = self.game.as_ref()?;
        if !game.clone().play(seat, action) {
            return None;
        }
        let digest = u64::from(digest_of(game)).to_string();
        let text = Line::new(&digest).number(self.history as u32).word(&action.write().end()).end();
        self.transcript.steps.push(Step {
            seat,
            text: text.clone(),
            known_at: now,
            shared_at: None,
        });
        self.take_step(self.transcript.steps.len() - 1);
        Some(text)
    }

    /// The only way to the game, so that nothing can show what this seat may not see.
    pub fn view(&self) -> Option<R::View<'_>> {
        self.game.as_ref().map(|game| game.view(self.transcript.own))
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    /// For the shelf: a name that no other game of any room has.
    pub fn game_name(&self, room_id: &str) -> String {
        Line::new(room_id).number(self.transcript.deal.as_ref().map_or(0, |deal| deal.round)).end()
    }

    /// The steps that were legal.
    pub fn accepted(&self) -> impl DoubleEndedIterator<Item = (&Step, &R::Move)> {
        self.accepted.iter().map(|(index, action)| (&self.transcript.steps[*index], action))
    }

    /// A seat whose page made another game of the same steps. It is only that seat's word.
    pub fn drifted(&self) -> Option<Seat> {
        self.drifted
    }

    pub fn unplayable(&self) -> Option<Unplayable> {
        let has_failed = self.transcript.deal.is_some() && self.game.is_none();
        Self::fault_in(self.transcript.terms.as_ref()?)
            .or(has_failed.then_some(Unplayable::BadSetup))
    }

    fn fault_in(terms: &RoomTerms) -> Option<Unplayable> {
        if terms.game != R::GAME {
            Some(Unplayable::OtherGame)
        } else if terms.version > R::VERSION {
            Some(Unplayable::Newer)
        } else {
            // A host who could leave the others out of the draw could pick the seed.
            (terms.seating != R::SEATING).then_some(Unplayable::BadSetup)
        }
    }
}

fn digest_of(game: &impl Rules) -> u32 {
    let mut hasher = FnvHasher::default();
    game.digest(&mut hasher);
    u32::from(hasher.finish() as u16)
}
