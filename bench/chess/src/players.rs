//! Those who can take a seat in a match.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};
use chess_engine::{Engine, Job, Limits, Task};
use chess_notation::uci;
use chess_rules::{Game, Move};

pub trait Player {
    fn start_game(&mut self) -> Result<()>;
    fn choose(&mut self, game: &Game) -> Result<Move>;
}

/// The engine as `isochess uci` runs it, with `go nodes`.
pub struct FullStrength {
    engine: Engine,
    nodes: u64,
}

impl FullStrength {
    pub fn new(nodes: u64) -> Self {
        Self { engine: Engine::new(16 << 20), nodes }
    }
}

impl Player for FullStrength {
    fn start_game(&mut self) -> Result<()> {
        *self = Self::new(self.nodes);
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Move> {
        let report = self.engine.search(game, Limits::nodes(self.nodes), &mut ());
        Ok(report.context("the game is over")?.best)
    }
}

/// The engine as the page runs it.
pub struct Level {
    pub level: u8,
    pub seed: u32,
}

impl Player for Level {
    fn start_game(&mut self) -> Result<()> {
        self.seed += 1;
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Move> {
        let task = Task::Play { level: self.level, seed: self.seed, millis_left: None };
        let job = Job { start: *game.start().setup(), moves: game.moves().to_vec(), task };
        Ok(chess_engine::answer(&job).context("the job was refused")?.chosen)
    }
}

/// It plays games from the ordinary starting position only.
pub struct Stockfish {
    pub name: String,
    skill: u8,
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Stockfish {
    pub fn start(path: &str, skill: u8) -> Result<Self> {
        let spawned = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = spawned.with_context(|| format!("cannot run {path}"))?;
        let input = process.stdin.take().context("no pipe")?;
        let output = BufReader::new(process.stdout.take().context("no pipe")?).lines();
        let mut stockfish = Self { name: String::new(), skill, process, input, output };
        stockfish.name = stockfish.ask("uci", "id name ")?;
        writeln!(stockfish.input, "setoption name Skill Level value {skill}")?;
        Ok(stockfish)
    }

    /// The rest of the first line that begins so.
    fn ask(&mut self, command: &str, beginning: &str) -> Result<String> {
        writeln!(self.input, "{command}")?;
        for line in &mut self.output {
            if let Some(rest) = line?.strip_prefix(beginning) {
                return Ok(rest.into());
            }
        }
        bail!("Stockfish ended with no answer to `{command}`")
    }
}

impl Player for Stockfish {
    fn start_game(&mut self) -> Result<()> {
        self.ask("ucinewgame\nisready", "readyok").map(drop)
    }

    fn choose(&mut self, game: &Game) -> Result<Move> {
        let moves: Vec<_> = game.history().map(|(at, played)| uci::write(at, played)).collect();
        // A skill level picks its move at this depth, however much further the search goes.
        let depth = self.skill + 1;
        let command = format!("position startpos moves {}\ngo depth {depth}", moves.join(" "));
        let answer = self.ask(&command, "bestmove ")?;
        let text = answer.split(' ').next().unwrap_or_default();
        uci::read(game.position(), text).with_context(|| format!("Stockfish played {text}"))
    }
}

impl Drop for Stockfish {
    fn drop(&mut self) {
        if writeln!(self.input, "quit").is_ok() {
            self.process.wait().ok();
        }
    }
}
