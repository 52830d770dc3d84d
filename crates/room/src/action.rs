//! One line of an entry: one thing that a seat does. docs/room-protocol.md lists them.

use crate::{Line, RoomTerms, Seat, Words};

const LONGEST_NAME: usize = 24;

/// A `deal` counts the starts, from 1, so that a late action cannot land in the next game.
pub(crate) enum Action {
    /// The host's first. Whoever has the invitation can sign with the `door` key.
    Open {
        terms: RoomTerms,
        door: String,
    },
    /// By the door's key: `key` would like a seat.
    Knock {
        key: String,
    },
    /// By the host: that key's seat is its own for good.
    Admit {
        key: String,
    },
    Name {
        name: String,
    },
    /// From now on, only this device writes for the seat.
    Device {
        device: String,
    },
    Commit {
        deal: u32,
        commitment: String,
    },
    /// With the commitment of each player, which thus cannot change once secrets are out.
    Start {
        deal: u32,
        players: Vec<(Seat, String)>,
    },
    Reveal {
        deal: u32,
        start: String,
        secret: String,
    },
    /// The seat wants a rematch of that deal.
    Again {
        deal: u32,
    },
    Play {
        deal: u32,
        text: String,
    },
}

impl Action {
    pub fn read(line: &str) -> Option<Self> {
        let mut words = Words(line);
        Some(match words.word() {
            "open" => Self::Open { door: words.word().into(), terms: RoomTerms::read(words.0)? },
            "knock" => Self::Knock { key: words.word().into() },
            "admit" => Self::Admit { key: words.word().into() },
            "name" => Self::Name { name: tidy_name(words.0) },
            "device" => Self::Device { device: words.word().into() },
            "commit" => Self::Commit { deal: words.number()?, commitment: words.word().into() },
            "start" => Self::Start { deal: words.number()?, players: read_players(words)? },
            "reveal" => Self::Reveal {
                deal: words.number()?,
                start: words.word().into(),
                secret: words.word().into(),
            },
            "again" => Self::Again { deal: words.number()? },
            "play" => Self::Play { deal: words.number()?, text: words.0.into() },
            _ => return None,
        })
    }

    pub fn write(&self) -> String {
        let line = match self {
            Self::Open { terms, door } => Line::new("open").word(door).word(&terms.write()),
            Self::Knock { key } => Line::new("knock").word(key),
            Self::Admit { key } => Line::new("admit").word(key),
            Self::Name { name } => Line::new("name").word(name),
            Self::Device { device } => Line::new("device").word(device),
            Self::Commit { deal, commitment } => Line::new("commit").number(*deal).word(commitment),
            Self::Start { deal, players } => {
                let mut line = Line::new("start").number(*deal);
                for (seat, commitment) in players {
                    line = line.number(*seat).word(commitment);
                }
                line
            }
            Self::Reveal { deal, start, secret } => {
                Line::new("reveal").number(*deal).word(start).word(secret)
            }
            Self::Again { deal } => Line::new("again").number(*deal),
            Self::Play { deal, text } => Line::new("play").number(*deal).word(text),
        };
        line.end()
    }
}

/// One short line, with nothing that could turn the text around it backwards.
pub(crate) fn tidy_name(name: &str) -> String {
    let is_hidden = |symbol: char| {
        matches!(symbol, '\0'..='\u{1f}' | '\u{7f}'..='\u{9f}')
            || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let shown = name.trim_ascii().chars().filter(|&symbol| !is_hidden(symbol));
    shown.take(LONGEST_NAME).collect()
}

/// In the order of their seats, and each once.
fn read_players(mut words: Words) -> Option<Vec<(Seat, String)>> {
    let mut players: Vec<(Seat, String)> = Vec::new();
    while !words.is_empty() {
        let seat = words.number()?;
        if players.last().is_some_and(|(before, _)| *before >= seat) {
            return None;
        }
        players.push((seat, words.word().into()));
    }
    Some(players)
}
