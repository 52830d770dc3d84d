//! Standard input, read by a thread of its own so that a search can look at it without waiting.

use std::collections::VecDeque;
use std::io::{BufRead, stdin};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

pub struct Inbox {
    lines: Receiver<String>,
    /// Those that came during a search, and wait for its end.
    deferred: VecDeque<String>,
}

/// What matters to a search in progress.
pub enum Interruption {
    IsReady,
    Stop,
    Quit,
    /// No `stop` can come for this search: the input has ended, or has gone on to the next `go`.
    LeftAlone,
}

impl Inbox {
    pub fn open() -> Self {
        let (sender, lines) = channel();
        thread::spawn(move || {
            for bytes in stdin().lock().split(b'\n').map_while(Result::ok) {
                if sender.send(String::from_utf8_lossy(&bytes).into_owned()).is_err() {
                    break;
                }
            }
        });
        Self { lines, deferred: VecDeque::new() }
    }

    /// It waits for a line. None at the end of the input.
    pub fn next(&mut self) -> Option<String> {
        self.deferred.pop_front().or_else(|| self.lines.recv().ok())
    }

    /// Any other line that comes within that time is deferred.
    pub fn interruption(&mut self, patience: Duration) -> Option<Interruption> {
        if self.deferred.back().is_some_and(|line| command_of(line) == "go") {
            return Some(Interruption::LeftAlone);
        }
        let line = match self.lines.recv_timeout(patience) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => return None,
            Err(RecvTimeoutError::Disconnected) => return Some(Interruption::LeftAlone),
        };
        match command_of(&line) {
            "isready" => Some(Interruption::IsReady),
            "stop" => Some(Interruption::Stop),
            command => {
                let interruption = (command == "quit").then_some(Interruption::Quit);
                self.deferred.push_back(line);
                interruption
            }
        }
    }
}

fn command_of(line: &str) -> &str {
    line.split_whitespace().next().unwrap_or_default()
}
