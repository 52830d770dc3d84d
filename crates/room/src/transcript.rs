//! All that a game needs to know of its room.

use crate::{Line, RoomTerms, Seat, Words};

/// Times are milliseconds since 1970 on this browser's clock. They serve the clocks on screen, and
/// never reach the rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Transcript {
    /// None until the room's first entry has come.
    pub terms: Option<RoomTerms>,
    /// One for each seat. It is empty for a player who gave none.
    pub names: Vec<String>,
    /// None in the waiting room.
    pub deal: Option<Deal>,
    /// The moves of that deal, legal or not, in the order that every peer has.
    pub steps: Vec<Step>,
    /// None for a spectator.
    pub own: Option<Seat>,
    /// False also for a seat that has moved to another device, and in a room that has stopped.
    pub can_play: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deal {
    /// How many games the room had before this one.
    pub round: u32,
    pub seed: u64,
    /// The seats that began it. The rules say whether any other may join in.
    pub players: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub seat: Seat,
    pub text: String,
    /// When it was made here, or arrived.
    pub known_at: u64,
    /// When a relay had it. Until then, a game should not show a card that it draws.
    pub shared_at: Option<u64>,
}

impl Transcript {
    /// Empty until the room's first entry has come.
    pub fn setup(&self) -> &str {
        self.terms.as_ref().map_or("", |terms| &terms.setup)
    }
}

/// The text only carries it from the room's wasm to the game's, and is never stored.
impl Transcript {
    pub fn write(&self) -> String {
        let mut text = String::new();
        let mut add = |line: Line| {
            text += &line.end();
            text += "\n";
        };
        if let Some(terms) = &self.terms {
            add(Line::new("terms").word(&terms.write()));
        }
        for name in &self.names {
            add(Line::new("name").word(name));
        }
        if let Some(seat) = self.own {
            add(Line::new("own").number(seat).number(self.can_play));
        }
        if let Some(Deal { round, seed, players }) = &self.deal {
            let line = Line::new("deal").number(*round).number(*seed);
            add(players.iter().fold(line, |line, &seat| line.number(seat)));
        }
        for Step { seat, text, known_at, shared_at } in &self.steps {
            let line = Line::new("step").number(*seat).number(*known_at);
            let line = match shared_at {
                Some(at) => line.number(*at),
                None => line.word("-"),
            };
            add(line.word(text));
        }
        text
    }

    pub fn read(text: &str) -> Option<Self> {
        let (mut transcript, mut lines) = (Self::default(), Words(text));
        while !lines.is_empty() {
            let mut words = lines.line();
            match words.word() {
                "terms" => transcript.terms = RoomTerms::read(words.0),
                "name" => transcript.names.push(words.0.into()),
                "own" => {
                    transcript.own = words.number();
                    transcript.can_play = words.word() == "1";
                }
                "deal" => {
                    let (round, seed) = (words.number()?, words.number()?);
                    let players = std::iter::from_fn(|| words.number()).collect();
                    transcript.deal = Some(Deal { round, seed, players });
                }
                _ => transcript.steps.push(Step {
                    seat: words.number()?,
                    known_at: words.number()?,
                    shared_at: words.number(),
                    text: words.0.into(),
                }),
            }
        }
        Some(transcript)
    }
}
