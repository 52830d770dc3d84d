//! Opens an embed as its page would, with the same readers and the same session, and says what a
//! reader would see. It needs no screen, so it runs in a post's poster and in Node alike.

use bridge::{Query, to_js};
use notation::{Content, Fault, Reading};
use rules::{Mode, TileKey};
use serde::Serialize;
use session::{ActivityKind, Address, AddressProblem, Day, Environment, Kind, Session, View};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Opening {
    /// Why the text cannot be read. The fields below then describe no board of the author's.
    fault: Option<Fault>,
    problems: Vec<AddressProblem>,
    kind: Kind,
    view: Option<View>,
    activity: ActivityKind,
    /// What a player sees. It shows no hidden mine.
    rows: Vec<String>,
    mines: usize,
    /// The marked tile at which a game is to begin.
    start: Option<TileKey>,
    impossible: bool,
    /// How many moves the text has, and how many of them are made.
    move_count: usize,
    moves_made: usize,
    /// What the text says once those are made.
    comment: Option<String>,
}

/// A picture must be the same on every day and at every build.
struct Timeless;

impl Environment for Timeless {
    fn now(&self) -> f64 {
        0.0
    }

    fn today(&self) -> Day {
        Day { date: String::new(), number: 0 }
    }

    fn timestamp(&self) -> u64 {
        0
    }

    fn random_seed(&self) -> u64 {
        0
    }
}

/// It leaves a player's name in its code page, whose tables no picture needs.
fn read(text: &str) -> Result<Content, Fault> {
    let mut reading = Reading::new(text.into());
    loop {
        if let Some(outcome) = reading.step_leaving_name() {
            return Ok(outcome?.document.content);
        }
    }
}

#[wasm_bindgen]
pub fn open(query: &Query, game: Option<String>) -> Ts<Opening> {
    let (content, fault) = match game.as_deref().map(read).transpose() {
        Ok(content) => (content, None),
        Err(fault) => (None, Some(fault)),
    };
    let address = Address::read(&|name| query.get(name), content.as_ref().map(Content::to_text));
    let (kind, view, asked_moves) = (address.kind, address.view, address.move_count);
    let record = if let Some(Content::Record(record)) = &content { Some(record) } else { None };
    let move_count = record.map_or(0, |record| record.moves.len());
    let moves_made = asked_moves.min(move_count);
    let mut comments = record.into_iter().flat_map(notation::comments);

    let mut session = Session::start(address, Mode::NoGuess, None, Box::new(Timeless));
    let report = session.report();
    let start = content.as_ref().and_then(|content| content.board()?.start());
    to_js(&Opening {
        fault,
        problems: std::mem::take(&mut session.outbox().problems),
        kind,
        view,
        activity: report.activity,
        rows: session.playfield().position().rows(),
        mines: report.mines,
        start: start.filter(|_| report.activity == ActivityKind::Play),
        impossible: report.impossible,
        move_count,
        moves_made,
        comment: comments.find(|&(place, _)| place == moves_made).map(|(_, text)| text.into()),
    })
}

/// The game in `text` as a record, with `comment` after `place` moves. None if it is no game.
#[wasm_bindgen(js_name = withComment)]
pub fn with_comment(text: &str, place: usize, comment: &str) -> Option<String> {
    let Ok(Content::Record(mut record)) = read(text) else { return None };
    notation::set_comment(&mut record, place, comment);
    Some(Content::Record(record).to_text())
}
