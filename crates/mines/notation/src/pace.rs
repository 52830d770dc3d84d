//! Long reading in short steps. The readers are `async` only so that they can stop part of the
//! way and go on later: nothing here waits for anything, and there is no runtime.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use crate::text::Line;
use crate::{Document, Fault, Recognised, detect};

/// The work of one step, in bytes read or tiles changed.
const STEP: usize = 20_000;

/// What a line costs, however short it is.
const LINE_COST: usize = 8;

/// Reads as [`read_with_remedy`](crate::read_with_remedy) does, a step at a time.
///
/// ```
/// let mut reading = isomines_notation::Reading::new(b"..*".to_vec());
/// let outcome = loop {
///     if let Some(outcome) = reading.step() {
///         break outcome;
///     }
/// };
/// assert!(outcome.is_ok());
/// ```
pub struct Reading(Pin<Box<dyn Future<Output = Result<Recognised, Fault>>>>);

impl Reading {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self(Box::pin(async move { detect::read(&bytes, &mut Pace::default()).await }))
    }

    /// None while there is more to do.
    ///
    /// # Panics
    /// When it has given its outcome already.
    pub fn step(&mut self) -> Option<Result<Document, Fault>> {
        Some(self.step_leaving_name()?.map(|found| found.with_decoded_player().document))
    }

    /// As [`step`](Self::step), but leaves [`Recognised::encoded_player`] to the caller, and so
    /// does not link [`decode_name`](crate::decode_name).
    ///
    /// # Panics
    /// The same.
    pub fn step_leaving_name(&mut self) -> Option<Result<Recognised, Fault>> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(outcome) => Some(outcome),
            Poll::Pending => None,
        }
    }
}

/// Counts a reader's work, and ends the step when it is enough.
#[derive(Default)]
pub struct Pace {
    spent: usize,
}

impl Pace {
    /// What an event of a binary replay costs.
    pub const EVENT: usize = 8;

    pub async fn spend(&mut self, work: usize) {
        self.spent += work;
        // The first poll starts the next step's count, so the second goes on.
        poll_fn(|_| {
            if self.spent < STEP {
                return Poll::Ready(());
            }
            self.spent = 0;
            Poll::Pending
        })
        .await;
    }

    pub async fn read(&mut self, text: &str) {
        self.spend(text.len() + LINE_COST).await;
    }

    /// The index of the first line that passes `test`.
    pub async fn position(
        &mut self,
        lines: &[Line<'_>],
        test: &dyn Fn(Line) -> bool,
    ) -> Option<usize> {
        for (index, &line) in lines.iter().enumerate() {
            let passes = test(line);
            self.read(line.text).await;
            if passes {
                return Some(index);
            }
        }
        None
    }

    pub async fn any(&mut self, lines: &[Line<'_>], test: &dyn Fn(Line) -> bool) -> bool {
        self.position(lines, test).await.is_some()
    }
}
