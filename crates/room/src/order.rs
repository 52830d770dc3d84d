//! Which entries of a log count, and in what order. Time and arrival have no say.
//!
//! An entry is *whole* once all its parents are. Two whole entries that follow the same one are a
//! *fork*. The one that another seat has built on *stands*, or else the one with the lesser id.

use crate::log::Log;

#[derive(Default)]
pub(crate) struct Order {
    /// Indices into the log.
    pub standing: Vec<usize>,
    /// Those that wait for a parent.
    pub held: Vec<usize>,
    /// An author with a fork of which both sides were built on. Nothing after that fork stands.
    pub forker: Option<String>,
}

#[derive(Clone, Copy, Default)]
struct Marks {
    is_whole: bool,
    previous: Option<usize>,
    /// Whether another seat names it, or a later entry of its chain, as a parent.
    is_cited: bool,
    next: Choice,
    stands: bool,
}

/// Among the entries that compete for one place in a chain.
#[derive(Clone, Copy, Default, PartialEq)]
enum Choice {
    #[default]
    Nothing,
    One(usize),
    Disputed,
}

impl Order {
    pub fn of(log: &Log) -> Self {
        let mut order = Self::default();
        let mut marks = vec![Marks::default(); log.entries.len()];
        let mut whole = Vec::new();
        for &index in &log.sorted {
            if mark_if_whole(log, &mut marks, index) {
                whole.push(index);
            } else {
                order.held.push(index);
            }
        }

        // Children first, so that a citation runs back along its chain.
        let mut firsts: Vec<(&str, Choice)> = Vec::new();
        for &index in whole.iter().rev() {
            let author = log.entries[index].author.as_str();
            if let Some(previous) = marks[index].previous {
                marks[previous].is_cited |= marks[index].is_cited;
                marks[previous].next = choose(log, &marks, marks[previous].next, index);
            } else if let Some((_, first)) = firsts.iter_mut().find(|(key, _)| *key == author) {
                *first = choose(log, &marks, *first, index);
            } else {
                firsts.push((author, Choice::One(index)));
            }
        }

        for &index in &whole {
            let author = &log.entries[index].author;
            let choice = match marks[index].previous {
                Some(previous) if marks[previous].stands => marks[previous].next,
                Some(_) => Choice::Nothing,
                None => {
                    firsts.iter().find(|(key, _)| key == author).map_or(Choice::Nothing, |it| it.1)
                }
            };
            if choice == Choice::One(index) {
                marks[index].stands = true;
                order.standing.push(index);
            } else if choice == Choice::Disputed {
                order.forker.get_or_insert_with(|| author.clone());
            }
        }
        order
    }
}

/// An entry that lies about its depth or its counter is never whole.
fn mark_if_whole(log: &Log, marks: &mut [Marks], index: usize) -> bool {
    let logged = &log.entries[index];
    let entry = &logged.entry;
    let mut depth = 0;
    let mut previous = None;
    let mut cited = Vec::new();
    for id in entry.parents() {
        let Some(found) = log.find(id).filter(|&found| marks[found].is_whole) else { return false };
        let parent = &log.entries[found];
        depth = depth.max(parent.entry.depth + 1);
        if parent.author != logged.author && log.is_member(&parent.author) {
            cited.push(found);
        } else if parent.author == logged.author && parent.entry.counter + 1 == entry.counter {
            previous = Some(found);
        } else {
            return false;
        }
    }
    if depth != entry.depth || previous.is_some() != (entry.counter > 0) {
        return false;
    }
    for found in cited {
        marks[found].is_cited |= log.is_member(&logged.author);
    }
    marks[index].is_whole = true;
    marks[index].previous = previous;
    true
}

fn choose(log: &Log, marks: &[Marks], so_far: Choice, rival: usize) -> Choice {
    let holder = match so_far {
        Choice::Nothing => return Choice::One(rival),
        Choice::One(holder) => holder,
        Choice::Disputed => return so_far,
    };
    match (marks[holder].is_cited, marks[rival].is_cited) {
        (true, true) => Choice::Disputed,
        (true, false) => so_far,
        (false, false) if log.entries[holder].id < log.entries[rival].id => so_far,
        (false, _) => Choice::One(rival),
    }
}
