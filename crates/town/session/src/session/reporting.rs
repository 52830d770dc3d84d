//! Putting the report together.

use std::mem::take;

use town_rules::{Due, Event, Phase, View};

use super::Session;
use crate::chooser::Chooser;
use crate::report::Marker;
use crate::{Command, Ending, Focus, Report, Task, guide, log};

impl Session {
    /// None when nothing has changed since the last one.
    pub fn take_report(&mut self) -> Option<Report> {
        if !take(&mut self.has_changed) {
            return None;
        }
        let (view, chooser) = (self.view(), self.chooser());
        let chooser = chooser.as_ref();
        let pupil = self.viewer().filter(|&seat| self.is_guided && !guide::is_over(&view, seat));
        let lesson = pupil.filter(|_| self.replay.is_none());
        let lesson = lesson.and_then(|seat| guide::lesson(&view, seat, chooser));
        let marker = Marker { view: &view, chooser, pointed: lesson.and_then(|(_, spot)| spot) };
        let looked_at = self.selection.looked_at.filter(|&(spot, it)| spot.card(&view) == Some(it));
        let is_offered = |&command: &Command| self.offers(command, chooser);
        Some(Report {
            setup: self.game().setup(),
            table: marker.table(&|seat| self.is_computer(seat)),
            viewer: self.viewer(),
            you: self.you(),
            names: self.names(),
            task: chooser.map_or_else(|| self.idle_task(), |chooser| choice_of(chooser, &view)),
            ending: Ending::of(self.game().state()),
            focus: looked_at.map(|(spot, card)| Focus {
                spot,
                card,
                refusal: marker.refusal(spot, card),
            }),
            lesson: lesson.map(|(lesson, _)| lesson),
            computer: self.computer_to_move().map(|(_, pause)| pause),
            offers: Command::ALL.into_iter().filter(is_offered).collect(),
            room: self.room_standing(),
            sent: take(&mut self.sent),
            left_game: self.save.left_game.clone(),
            revision: self.revision,
            broken: self.broken.clone(),
            news: take(&mut self.news),
            storage: take(&mut self.storage),
        })
    }

    /// Up to the stop that is shown. It grows with the game, and so is in no report.
    pub fn log(&self) -> Vec<Vec<Event>> {
        let (mut events, shared_turns) = (Vec::new(), self.shared_turns());
        for turn in 0..self.shown_game().turns().len() {
            events.append(&mut self.log_of(turn, shared_turns));
        }
        log::entries(events)
    }

    fn names(&self) -> Vec<String> {
        match &self.remote {
            Some(remote) => remote.names(),
            None => self.save.game.as_ref().map(|game| game.names.clone()).unwrap_or_default(),
        }
    }

    fn idle_task(&self) -> Task {
        if let Some(replay) = &self.replay {
            Task::Review { stop: replay.at, last: replay.last() }
        } else if self.offers(Command::TakeSeatBack, None) {
            Task::Away
        } else if !self.veiled().is_empty() && self.actor().is_some() {
            Task::Deliver
        } else {
            self.actor().map_or(Task::Wait, |seat| Task::HandOver { seat })
        }
    }
}

fn choice_of(chooser: &Chooser, view: &View) -> Task {
    let (need, selection, proposal) = (chooser.need(), &chooser.selection, chooser.proposal());
    let is_sale = matches!(need, Due::Sell(_));
    let is_worth_saying = selection.is_refused || (is_sale && !selection.given.is_empty());
    Task::Choose {
        need,
        place: match view.phase {
            Phase::Resolving { card, .. } => Some(card),
            _ => chooser.card_at(selection.place),
        },
        target: chooser.card_at(selection.target),
        price: chooser.price(),
        given: chooser.given(),
        raised: chooser.given().worth(),
        is_ready: matches!(proposal, Some(Ok(_))),
        is_hint: selection.is_hint,
        refusal: proposal.and_then(Result::err).filter(|_| is_worth_saying),
    }
}
