//! One search: its `info` lines, what interrupts it, and its `bestmove`.

use std::io;
use std::time::{Duration, Instant};

use chess_engine::{Engine, Report, Watcher};
use chess_notation::uci;
use chess_rules::{Game, Move, Position};

use super::budget::Budget;
use super::inbox::{Inbox, Interruption};
use super::say;

/// A script sends `quit` right after `go`, and still wants a short search to finish.
const TIME_AFTER_QUIT: Duration = Duration::from_secs(1);

struct Thinking<'a> {
    root: &'a Position,
    budget: Budget,
    inbox: &'a mut Inbox,
    start: Instant,
    is_stopped: bool,
    /// Of the last `info` line.
    told_nodes: u64,
}

pub fn think(
    engine: &mut Engine,
    game: &Game,
    budget: Budget,
    inbox: &mut Inbox,
) -> io::Result<()> {
    let (root, limits, start) = (game.position(), budget.limits, Instant::now());
    let mut thinking = Thinking { root, budget, inbox, start, is_stopped: false, told_nodes: 0 };
    let report = engine.search(game, limits, &mut thinking);
    match &report {
        Some(report) if report.nodes == thinking.told_nodes => {}
        Some(report) => thinking.tell(report, &engine.expected_line(root, report)),
        None if root.is_check() => say("info depth 0 score mate 0")?,
        None => say("info depth 0 score cp 0")?,
    }
    while thinking.budget.is_endless && !thinking.is_stopped {
        thinking.listen(Duration::MAX);
    }
    let best = report.map_or(Move::NULL, |report| report.best);
    say(&format!("bestmove {}", uci::write(root, best)))
}

impl Thinking<'_> {
    fn listen(&mut self, patience: Duration) {
        match self.inbox.interruption(patience) {
            None => {}
            Some(Interruption::IsReady) => self.say_or_stop("readyok"),
            Some(Interruption::Stop) => self.is_stopped = true,
            Some(Interruption::LeftAlone) => self.is_stopped |= self.budget.is_endless,
            Some(Interruption::Quit) => {
                self.is_stopped |= self.budget.is_endless;
                let deadline = self.start.elapsed() + TIME_AFTER_QUIT;
                self.budget.most_time = self.budget.most_time.min(deadline);
            }
        }
    }

    fn tell(&mut self, report: &Report, line: &[Move]) {
        let Report { depth, nodes, score, .. } = *report;
        let score = report.mate_in().map_or(format!("cp {score}"), |moves| format!("mate {moves}"));
        let elapsed = self.start.elapsed();
        let (millis, speed) = (elapsed.as_millis(), (nodes as f64 / elapsed.as_secs_f64()) as u64);
        let mut text =
            format!("info depth {depth} score {score} nodes {nodes} nps {speed} time {millis} pv");
        let mut position = *self.root;
        for &legal in line {
            text.push(' ');
            text.push_str(&uci::write(&position, legal));
            position.play_unchecked(legal);
        }
        self.say_or_stop(&text);
        self.told_nodes = nodes;
    }

    /// With nobody left to read, there is no reason to search on.
    fn say_or_stop(&mut self, line: &str) {
        self.is_stopped |= say(line).is_err();
    }
}

impl Watcher for Thinking<'_> {
    fn should_stop(&mut self) -> bool {
        self.listen(Duration::ZERO);
        self.is_stopped || self.start.elapsed() >= self.budget.most_time
    }

    fn should_deepen(&mut self, report: &Report, line: &[Move]) -> bool {
        self.tell(report, line);
        self.start.elapsed() < self.budget.usual_time
    }
}
