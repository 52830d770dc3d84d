use super::{Event, LEFT_DOWN, MOVE, Replay, number};

/// Month, day, year, hour, minute and second.
const DATE: [u8; 7] = [1, 2, 7, 0xeb, 10, 0, 0];

/// Without a `year_digit`, it is the changed one that starts with zeros.
pub fn v097(replay: &Replay, year_digit: Option<u8>) -> Vec<u8> {
    let start = year_digit.map_or(vec![0; 7], |digit| signature(digit, 74));
    let time = [number(replay.millis() / 1000, 2), number(replay.millis() % 1000 / 10, 1)].concat();
    let measures = [0, 9, 0, if replay.is_won { 9 } else { 8 }, 0, 0, 0, 0, 0, 0];
    let pack = |Event { millis, x, y, .. }| {
        let [x, y, millis] = [x as u64, y as u64, millis.into()];
        y | x << 9 | (millis % 1000 / 10) << 18 | (millis / 1000) << 25
    };
    file(replay, &start, &[&time[..], &measures].concat(), 5, pack)
}

pub fn v2007(replay: &Replay, year_digit: u8) -> Vec<u8> {
    let pack = |Event { millis, x, y, .. }| {
        (y + 32) as u64 | ((x + 32) as u64) << 11 | u64::from(millis) << 22
    };
    file(replay, &signature(year_digit, 71), &number(replay.millis(), 3), 6, pack)
}

fn signature(year_digit: u8, length: usize) -> Vec<u8> {
    let mut start = [&b"\x11Minesweeper Clone\x092004-200"[..], &[year_digit]].concat();
    start.resize(length, b' ');
    start
}

fn file(
    replay: &Replay,
    start: &[u8],
    result: &[u8],
    size: usize,
    pack: fn(Event) -> u64,
) -> Vec<u8> {
    let mode = [1, 3, 4][usize::from(replay.mode)];
    let mut file = [start, &DATE, &[4, mode], result, &[replay.marks.into()]].concat();
    file.extend([replay.layout(1), number(replay.player.len(), 1), replay.player.clone()].concat());
    // Any key will do, and this one differs from game to game.
    let key = replay.millis() * 7 % 65_536;
    file.extend([number(key, 2), number(replay.events.len(), 3)].concat());
    let places = shuffled_places(key.into(), size);
    for (event, [left, right, middle]) in with_buttons(replay) {
        let bits = u64::from(right | middle << 1 | left << 2) | pack(event) << 3;
        let moved = places.iter().enumerate().map(|(bit, place)| (bits >> bit & 1) << place);
        file.extend(&moved.sum::<u64>().to_le_bytes()[..size]);
    }
    file
}

fn shuffled_places(key: f64, size: usize) -> Vec<usize> {
    let further = |value: f64| (value + 1000.0).sqrt();
    let values = [
        (further(key.sqrt()) + 1000.0).cos(),
        further(key).sqrt().sin(),
        further(key.sqrt()).cos(),
        (key.sqrt().sqrt() + 1000.0).sin(),
        further(further(key)).cos(),
        further(further(key)).sin(),
    ];
    let digits = values.map(|value| format!("{:08}", (value.abs() * 1e8).round() % 1e8)).concat();
    let mut places: Vec<usize> = (0..8 * size).collect();
    places.sort_by_key(|&place| digits.as_bytes()[place]);
    places
}

/// Each event, with 1 for each of left, right and middle that is down after it.
fn with_buttons(replay: &Replay) -> impl Iterator<Item = (Event, [u8; 3])> {
    replay.events.iter().scan([0; 3], |held, &event| {
        if event.code != MOVE {
            held[usize::from(event.code - LEFT_DOWN) / 2] = 1 - event.code % 2;
        }
        Some((event, *held))
    })
}

/// `version` is 75, 76 or 96.
pub fn old(replay: &Replay, version: u8) -> Vec<u8> {
    let mut file = [replay.layout(0), vec![replay.marks.into(), 0]].concat();
    let time =
        |millis: u32, size| [number(millis / 1000, size), number(millis % 1000 / 10, 1)].concat();
    // The last release is not recorded.
    for (event, [left, right, middle]) in with_buttons(replay).take(replay.events.len() - 1) {
        let buttons = vec![left | middle << 1 | right << 2];
        file.extend(
            [time(event.millis, 1), buttons, number(event.x, 2), number(event.y, 2), vec![0]]
                .concat(),
        );
    }
    file.extend(time(replay.millis(), 2));
    if version > 75 {
        file.extend(replay.player.iter().chain([b' '].iter().cycle()).take(100));
    }
    file.extend(if version > 76 { &b"\0twenty bytes of sum.\0"[..] } else { b"0123456789" });
    file
}
