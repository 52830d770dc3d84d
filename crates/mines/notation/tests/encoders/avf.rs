use super::{Event, Replay, number};

pub fn arbiter(replay: &Replay) -> Vec<u8> {
    let footer = b"\rRealTime: 1.00\rSkin: 3.1\r";
    let program = b"\rMinesweeper Arbiter 0.52.3. Copyright \xa9 2005";
    [&body(replay, 52), &b"checksum\rof 16 b"[..], footer, &replay.player, program].concat()
}

pub fn freesweeper(replay: &Replay) -> Vec<u8> {
    let thousandths = replay.events.iter().map(|event| 0x50 | (event.millis % 10) as u8);
    let mut file = body(replay, 0);
    file.extend(thousandths);
    [&file, &b"checksum\rof 17 by and more\rSkin: 1\r"[..], &replay.player, b"\rFreeSweeper 10"]
        .concat()
}

/// All up to the checksum.
fn body(replay: &Replay, version: u8) -> Vec<u8> {
    let mut file = vec![version, 30, 1, 12, 31];
    let mines = replay.board.mines();
    match (replay.size(), mines.len()) {
        ([8, 8], 10) => file.push(3),
        ([16, 16], 40) => file.push(4),
        ([30, 16], 99) => file.push(5),
        ([width, height], count) => {
            file.extend([6, width - 1, height - 1].into_iter().chain(number(count, 2)));
        }
    }
    file.extend(mines.iter().flat_map(|mine| [mine.y + 1, mine.x + 1]));
    file.extend([7, b'[', 6, if replay.marks { 17 } else { 127 }, b'8']);
    // The time here is wrong on purpose.
    file.extend(b"[0|2.1.2027.10:00:00:000|2.10:00:09:000|B1T1.01]\x0c\x04\x0c");
    for (index, &Event { code, millis, x, y }) in replay.events.iter().enumerate() {
        let codes = [[1, 3, 5, 9, 17, 33, 65], [1, 3, 21, 9, 145, 33, 193]][index % 2];
        let (x, y, seconds) = (number(x, 2), number(y, 2), number(millis / 1000 + 1, 2));
        let hundredths = (millis % 1000 / 10) as u8;
        let code = codes[usize::from(code) - 1];
        file.extend([code, x[0], seconds[1], x[1], hundredths, y[0], seconds[0], y[1]]);
    }
    file.extend(b"\x01\0\0\0\0\0\0\x000123\x0f\x13cs=");
    file
}
