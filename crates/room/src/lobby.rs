//! Everything in a room but the game itself: who sits where, who is ready, and which deal is on.
//! It is folded from actions, and one that is not allowed changes nothing.

use crate::action::Action;
use crate::{Deal, Seat, Seating, Step, chance};

/// For each seat in one game. It bounds what a flood of moves can cost.
const MOST_MOVES: usize = 5000;

#[derive(Default)]
pub(crate) struct Member {
    pub key: String,
    /// Until then, the seat could go to another who knocked at the same moment.
    pub is_admitted: bool,
    pub name: String,
    pub device: String,
    /// For the next deal.
    pub commitment: Option<String>,
    pub wants_rematch: bool,
    moves: usize,
}

pub(crate) struct Player {
    pub seat: Seat,
    pub commitment: String,
    pub secret: Option<String>,
    /// Whether it has revealed. With no `secret`, that was for a start which another has displaced.
    pub has_answered: bool,
}

pub(crate) struct Lobby {
    pub seating: Seating,
    pub members: Vec<Member>,
    /// 0 until the first start.
    pub deal: u32,
    round: u32,
    /// The hash of the deal's start. A secret counts only for the start that it was revealed for.
    pub start: String,
    pub players: Vec<Player>,
    pub steps: Vec<Step>,
}

impl Member {
    pub fn new(key: String, is_admitted: bool) -> Self {
        Self { key, is_admitted, ..Self::default() }
    }
}

impl Lobby {
    pub fn new(seating: Seating, members: Vec<Member>) -> Self {
        let (start, players, steps) = (String::new(), Vec::new(), Vec::new());
        Self { seating, members, deal: 0, round: 0, start, players, steps }
    }

    pub fn seat_of(&self, key: &str) -> Option<Seat> {
        self.members.iter().position(|member| member.key == key).map(|seat| seat as Seat)
    }

    pub fn member(&self, seat: Seat) -> &Member {
        &self.members[usize::from(seat)]
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.iter().find(|player| player.seat == seat)
    }

    pub fn is_full(&self) -> bool {
        self.members.len() >= self.seating.most.into()
    }

    /// Whether the deal waits for that seat to reveal.
    pub fn awaits(&self, seat: Seat) -> bool {
        self.seating.has_chance && self.player(seat).is_some_and(|player| !player.has_answered)
    }

    pub fn is_dealt(&self) -> bool {
        let has_secrets = self.players.iter().all(|player| player.secret.is_some());
        self.deal > 0 && (has_secrets || !self.seating.has_chance)
    }

    pub fn dealt(&self) -> Option<Deal> {
        let mut secrets = String::new();
        for player in &self.players {
            secrets += player.secret.as_deref().unwrap_or_default();
        }
        self.is_dealt().then(|| Deal {
            round: self.round,
            seed: chance::seed_of(&secrets),
            players: self.players.iter().map(|player| player.seat).collect(),
        })
    }

    /// Whether the next start would take that seat in.
    pub fn is_ready(&self, seat: Seat) -> bool {
        let member = self.member(seat);
        let is_willing = if self.deal == 0 {
            true
        } else if self.is_dealt() {
            member.wants_rematch
        } else {
            self.player(seat).is_some() && !self.awaits(seat)
        };
        is_willing && (member.commitment.is_some() || !self.seating.has_chance)
    }

    /// The next deal, with all who are ready. None if that seat may not start it.
    pub fn start_by(&self, starter: Seat) -> Option<Action> {
        let ready = (0..self.members.len() as Seat).filter(|&seat| self.is_ready(seat));
        let commitment = |seat| self.member(seat).commitment.clone().unwrap_or_else(|| "-".into());
        let players: Vec<_> = ready.map(|seat| (seat, commitment(seat))).collect();
        self.round_of_start(starter, &players)?;
        Some(Action::Start { deal: self.deal + 1, players })
    }

    /// None for a start that is not allowed.
    fn round_of_start(&self, starter: Seat, players: &[(Seat, String)]) -> Option<u32> {
        let seats = || players.iter().map(|(seat, _)| *seat);
        if players.len() < self.seating.least.into()
            || !seats().any(|seat| seat == starter)
            || !seats().all(|seat| usize::from(seat) < self.members.len())
        {
            return None;
        }
        if self.deal == 0 {
            let is_due = self.seating.starts_when_full && self.is_full();
            return (starter == 0 || is_due).then_some(0);
        }
        if seats().all(|seat| self.member(seat).wants_rematch) {
            return Some(self.round + 1);
        }
        // Dealing again: without those who did not answer, or because two starts crossed. Once a move
        // is made it is too late, but a secret that comes late does not undo it.
        let leaves_some_out = players.len() < self.players.len() && self.steps.is_empty();
        let are_players = seats().all(|seat| self.player(seat).is_some());
        let is_spoilt = self.players.iter().any(|it| it.has_answered && it.secret.is_none());
        (self.seating.has_chance && are_players && (leaves_some_out || is_spoilt))
            .then_some(self.round)
    }

    pub fn apply(&mut self, seat: Seat, action: &Action, known_at: u64, shared_at: Option<u64>) {
        let member = &mut self.members[usize::from(seat)];
        match action {
            Action::Name { name } => member.name.clone_from(name),
            Action::Device { device } => member.device.clone_from(device),
            Action::Commit { deal, commitment } if *deal == self.deal + 1 => {
                member.commitment = Some(commitment.clone());
            }
            Action::Start { deal, players } if *deal == self.deal + 1 => {
                if let Some(round) = self.round_of_start(seat, players) {
                    self.begin(round, chance::hash(&action.write()), players);
                }
            }
            Action::Reveal { deal, start, secret } if *deal == self.deal => {
                if let Some(player) = self.players.iter_mut().find(|player| player.seat == seat)
                    && !player.has_answered
                    && player.commitment == chance::hash(secret)
                {
                    player.has_answered = true;
                    player.secret = (*start == self.start).then(|| secret.clone());
                }
            }
            Action::Again { deal } if *deal == self.deal => member.wants_rematch = true,
            Action::Play { deal, text } if *deal == self.deal && member.moves < MOST_MOVES => {
                member.moves += 1;
                self.steps.push(Step { seat, text: text.clone(), known_at, shared_at });
            }
            _ => {}
        }
    }

    fn begin(&mut self, round: u32, start: String, players: &[(Seat, String)]) {
        self.deal += 1;
        self.round = round;
        self.start = start;
        self.steps.clear();
        self.players.clear();
        for (seat, commitment) in players {
            let commitment = commitment.clone();
            self.players.push(Player {
                seat: *seat,
                commitment,
                secret: None,
                has_answered: false,
            });
        }
        for member in &mut self.members {
            member.commitment = None;
            member.wants_rematch = false;
            member.moves = 0;
        }
    }
}
