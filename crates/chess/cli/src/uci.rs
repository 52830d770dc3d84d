//! `isochess uci`: the engine, by the Universal Chess Interface. `docs/chess-engine.md` has the
//! commands.

mod budget;
mod inbox;
mod thinking;

use std::io::{self, Write, stdout};

use anyhow::{Context, Result, bail};
use chess_engine::Engine;
use chess_notation::{fen, uci};
use chess_rules::{Game, Position, Setup};

use budget::Budget;
use inbox::Inbox;

const DEFAULT_MEGABYTES: usize = 16;
const MOST_MEGABYTES: usize = 1024;

struct Session {
    engine: Engine,
    megabytes: usize,
    is_chess960: bool,
    /// None after a position was refused, so that no move is given for the one before it.
    game: Option<Game>,
}

pub fn run() -> Result<()> {
    let mut inbox = Inbox::open();
    let mut session = Session {
        engine: Engine::new(DEFAULT_MEGABYTES << 20),
        megabytes: DEFAULT_MEGABYTES,
        is_chess960: false,
        game: Some(Game::new(Position::standard())),
    };
    while let Some(line) = inbox.next() {
        let words: Vec<&str> = line.split_whitespace().collect();
        if words.first() == Some(&"quit") {
            break;
        }
        if let Err(error) = session.obey(&words, &mut inbox) {
            say(&format!("info string {error:#}"))?;
        }
    }
    Ok(())
}

fn say(line: &str) -> io::Result<()> {
    writeln!(stdout(), "{line}")
}

impl Session {
    fn obey(&mut self, words: &[&str], inbox: &mut Inbox) -> Result<()> {
        match words {
            [] | ["stop" | "debug", ..] => {}
            ["uci", ..] => introduce()?,
            ["isready", ..] => say("readyok")?,
            ["ucinewgame", ..] => self.clear_table(),
            ["setoption", rest @ ..] => self.set_option(rest)?,
            ["position", rest @ ..] => {
                self.game = None;
                self.game = Some(self.read_game(rest)?);
            }
            ["go", rest @ ..] => self.go(rest, inbox)?,
            [unknown, ..] => bail!("unknown command: {unknown}"),
        }
        Ok(())
    }

    fn clear_table(&mut self) {
        self.engine = Engine::new(self.megabytes << 20);
    }

    fn set_option(&mut self, words: &[&str]) -> Result<()> {
        let text = words.join(" ").to_ascii_lowercase();
        let setting = text.strip_prefix("name ").and_then(|rest| rest.split_once(" value "));
        match setting.context("write: setoption name NAME value VALUE")? {
            ("uci_chess960", value) => {
                self.is_chess960 = value.parse().ok().context("UCI_Chess960 is true or false")?;
            }
            ("hash", value) => {
                let size = value.parse().ok().filter(|size| (1..=MOST_MEGABYTES).contains(size));
                self.megabytes = size.context(format!("Hash is from 1 to {MOST_MEGABYTES}"))?;
                self.clear_table();
            }
            (name, _) => bail!("unknown option: {name}"),
        }
        Ok(())
    }

    fn read_game(&self, words: &[&str]) -> Result<Game> {
        let mut parts = words.splitn(2, |&word| word == "moves");
        let start = match (parts.next().unwrap_or_default(), self.is_chess960) {
            (["startpos"], false) => Position::standard(),
            (["startpos"], true) => Position::chess960(Setup::STANDARD_NUMBER),
            (["fen", fields @ ..], is_chess960) => {
                let read = if is_chess960 { fen::read_chess960 } else { fen::read };
                read(&fields.join(" ")).context("bad FEN")?
            }
            _ => bail!("write: position startpos|fen FEN [moves MOVE...]"),
        };
        let mut game = Game::new(start);
        for text in parts.next().unwrap_or_default() {
            let legal = uci::read(game.position(), text);
            game.play_unchecked(legal.with_context(|| format!("illegal move: {text}"))?);
        }
        Ok(game)
    }

    /// It always ends with `bestmove`, since the other program waits for one.
    fn go(&mut self, words: &[&str], inbox: &mut Inbox) -> io::Result<()> {
        let Some(game) = &self.game else {
            return say("info string the last position was refused\nbestmove 0000");
        };
        let budget = match Budget::read(words, game.position().turn()) {
            Ok(budget) => budget,
            Err(error) => return say(&format!("info string {error}\nbestmove 0000")),
        };
        thinking::think(&mut self.engine, game, budget, inbox)
    }
}

fn introduce() -> io::Result<()> {
    say(concat!("id name Isomines ", env!("CARGO_PKG_VERSION")))?;
    say("id author the Isomines authors")?;
    say(&format!(
        "option name Hash type spin default {DEFAULT_MEGABYTES} min 1 max {MOST_MEGABYTES}"
    ))?;
    say("option name UCI_Chess960 type check default false")?;
    say("uciok")
}
