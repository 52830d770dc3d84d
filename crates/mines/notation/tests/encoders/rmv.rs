use rules::TileKey;

use super::{Event, MOVE, Replay, SECRET, number, tiles};

const PROGRAM: &[u8] = b"Vienna Minesweeper - Release 5 Copyright (C) 2008.";

pub fn v1(replay: &Replay) -> Vec<u8> {
    let mut events = vec![0, 1, 2, 3, 4];
    // The first press is not recorded.
    for &event in &replay.events[1..] {
        events.extend(mouse_event(Event { x: event.x + 12, y: event.y + 56, ..event }));
    }
    let sections = [
        [b"\nNICK:", SECRET, b"#\n"].concat(),
        PROGRAM.into(),
        player(replay),
        board(replay),
        Vec::new(),
        vec![replay.marks.into(), 0, replay.mode, 3],
    ];
    file(b"*rmv\0\x01", &sections, &ended(events, replay))
}

/// With tiles of 32 pixels.
pub fn v2(replay: &Replay, early_flags: &[TileKey]) -> Vec<u8> {
    let mut events = Vec::new();
    for &event in &replay.events[1..] {
        match event.code {
            MOVE => events.extend([28, 0, 0xf1]),
            _ => events.extend(mouse_event(Event { x: event.x * 2, y: event.y * 2, ..event })),
        }
    }
    let sections = [
        PROGRAM.into(),
        player(replay),
        board(replay),
        tiles(early_flags, 0),
        vec![replay.marks.into(), 0, replay.mode, 3, 1, 0, 32],
        b"\0\x01\x04skin\x05plain".into(),
    ];
    file(b"*rmv\0\x02\x01\x05", &sections, &ended(events, replay))
}

fn file(start: &[u8], sections: &[Vec<u8>], events: &[u8]) -> Vec<u8> {
    let checksum = b"a checksum";
    let lengths: Vec<u8> = sections.iter().flat_map(|section| number(section.len(), 2)).collect();
    let last_lengths = [number(events.len(), 4), number(checksum.len(), 2)].concat();
    let rest = [&lengths, &last_lengths, &sections.concat(), events, checksum].concat();
    [start, &number(start.len() + 4 + rest.len(), 4), &rest].concat()
}

fn player(replay: &Replay) -> Vec<u8> {
    let fields = [&replay.player[..], b"nick", b"", SECRET];
    [vec![0, 4], fields.map(|field| [&number(field.len(), 1), field].concat()).concat()].concat()
}

fn board(replay: &Replay) -> Vec<u8> {
    [number(1_798_884_000, 4), replay.layout(0)].concat()
}

/// With a tile's new look after it.
fn mouse_event(Event { code, millis, x, y }: Event) -> Vec<u8> {
    [vec![code], number(millis, 3), vec![0], number(x, 2), number(y, 2), vec![9, 0, 0]].concat()
}

fn ended(events: Vec<u8>, replay: &Replay) -> Vec<u8> {
    [events, vec![if replay.is_won { 16 } else { 15 }], number(replay.millis(), 3)].concat()
}
