use super::{Event, Replay, SECRET, number};

/// Pixels to a tile.
const SQUARE: i32 = 32;

const START_MICROS: i64 = 1_798_884_000_123_456;

pub fn older(replay: &Replay, version: u8) -> Vec<u8> {
    let mut file = header(replay, version, false);
    file.extend(number(replay.millis(), 3));
    let start = START_MICROS.to_string();
    let program = "元3.1".as_bytes();
    file.extend(strings(&[program, &replay.player, SECRET, SECRET, start.as_bytes(), b"0", b"KR"]));
    if version >= 2 {
        file.extend(strings(&[SECRET]));
    }
    file.extend(mine_bits(replay));
    for &Event { code, millis, x, y } in &replay.events {
        file.extend(
            [vec![code], number(millis, 3), number(scaled(x), 2), number(scaled(y), 2)].concat(),
        );
    }
    // With a checksum, and without.
    file.extend(if version % 2 == 1 { vec![0; 33] } else { vec![255] });
    file
}

/// With an `encoding`, even an empty one, it is transcoded.
pub fn v4(replay: &Replay, encoding: Option<&str>) -> Vec<u8> {
    let mut file = header(replay, 4, encoding.is_some());
    file.extend(
        [number(replay.millis(), 4), b"KR".into(), number(START_MICROS, 8), vec![0; 8]].concat(),
    );
    file.extend(strings(&["元3.2".as_bytes()]));
    if let Some(encoding) = encoding {
        file.extend(strings(&[b"transcoder", encoding.as_bytes()]));
    }
    file.extend(strings(&[&replay.player, SECRET, SECRET]));
    file.extend(
        [&number(SECRET.len(), 2), SECRET, &mine_bits(replay), b"\0\x02one\0two\0"].concat(),
    );
    let mut last = Event { code: 0, millis: 0, x: 0, y: 0 };
    for &event in &replay.events {
        let mut wait = event.millis - last.millis;
        // Events of the other kinds take a millisecond each.
        if wait >= 4 {
            file.extend(b"\x52\x01\x64\x01\xff\x01\xc8\x01\x27\x10eight by\xc9\x01\x27\x11text\0");
            wait -= 4;
        }
        while wait > 255 {
            let pause = wait.min(65_535);
            file.extend([vec![255], number(pause, 2)].concat());
            wait -= pause;
        }
        let steps = [event.x - last.x, event.y - last.y].map(|step| number(scaled(step), 2));
        file.extend([event.code, wait as u8].into_iter().chain(steps.concat()));
        last = event;
    }
    file.extend(b"\0\0\x03sum");
    file
}

fn scaled(pixels: i32) -> i32 {
    pixels * SQUARE / 16
}

fn header(replay: &Replay, version: u8, is_transcoded: bool) -> Vec<u8> {
    let mut file = vec![version, u8::from(replay.is_won) << 7 | u8::from(is_transcoded) << 3];
    if version >= 3 {
        file.push(u8::from(!replay.marks) << 7);
    }
    let [width, height] = replay.size();
    file.extend([height, width].into_iter().chain(number(replay.board.mine_count(), 2)));
    file.extend([SQUARE as u8, 0, replay.mode, 0, 1]);
    file
}

fn strings(strings: &[&[u8]]) -> Vec<u8> {
    strings.iter().flat_map(|string| [string, &b"\0"[..]].concat()).collect()
}

fn mine_bits(replay: &Replay) -> Vec<u8> {
    let [width, height] = replay.size().map(usize::from);
    let mut bytes = vec![0; (width * height).div_ceil(8)];
    for mine in replay.board.mines() {
        let index = usize::from(mine.y) * width + usize::from(mine.x);
        bytes[index / 8] += 1 << (7 - index % 8);
    }
    bytes
}
