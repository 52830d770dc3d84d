//! Whatever the player does, the record is the game, and no run that has begun is lost.

use std::collections::HashMap;

use fastrand::Rng;
use territory_rules::{Direction, Input, Record};
use territory_session::Command::*;
use territory_session::{Outlook, Pace, Session};

use crate::page::Page;

fn inputs_of(record: &str) -> Vec<Input> {
    Record::read(record).unwrap().inputs().collect()
}

#[test]
fn under_random_input_nothing_is_lost() {
    let commands = [
        Go,
        Go,
        Go,
        Pause,
        Cancel,
        Wait,
        Again,
        NextStage,
        Daily,
        AddressGame,
        Watch,
        StopWatching,
    ];
    let urls =
        ["", "daily", "stage=9#####./#####/#####", "#territory1.5.1.live.stage.U80.80", "embed#?"];
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        let mut page = Page::open(urls[seed as usize % urls.len()]);
        let mut records = HashMap::new();
        for _ in 0..400 {
            let direction = Direction::ALL[random.usize(..4)];
            match random.u8(..40) {
                0..4 => page.command(commands[random.usize(..commands.len())]),
                4 => page
                    .run(|session| session.set_pace([Pace::Live, Pace::Step][random.usize(..2)])),
                5 => page.run(|session| session.seek(random.u32(..5))),
                6 => page.run(|session| session.flick(direction)),
                7 if !page.shelf.is_empty() => {
                    let id = page.shelf[random.usize(..page.shelf.len())].id.clone();
                    let saved = page.shelf.iter().rfind(|run| run.id == id).unwrap().saved.clone();
                    assert!(page.run(|session| session.resume_shelved(&saved, true)));
                }
                8..14 => page.release(direction),
                14..26 => page.press(direction),
                _ => page.ticks(random.u32(..20)),
            }
            Outlook::of(page.session.game());
            let run = page.session.save().run.unwrap();
            if !run.record.ends_with("..0") {
                records.insert(run.id, run.record);
            }
        }
        page.command(StopWatching);
        assert_eq!(page.session.record().play(), *page.session.game());
        page.run(Session::save_progress);
        let stored = page.stored.and_then(|save| save.run);
        let kept: HashMap<_, _> = page
            .shelf
            .into_iter()
            .map(|run| run.saved)
            .chain(stored)
            .map(|run| (run.id, run.record))
            .collect();
        for (id, record) in records {
            // The command that left a run may have played a tick that was due.
            assert!(inputs_of(&kept[&id]).starts_with(&inputs_of(&record)), "{record}");
        }
    }
}
