//! Moves as bytes, to pass from one wasm to another without being read twice.

use rules::{Move, TileKey, TimedMove};

/// Its kind, its tile's x and y, and four for its time.
const MOVE_BYTES: usize = 7;

/// For [`unpack_moves`] of the same build. It is no format to store.
pub fn pack_moves(moves: &[TimedMove]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(moves.len() * MOVE_BYTES);
    for &TimedMove { millis, action } in moves {
        let kind = match action {
            Move::Open(_) => 0,
            Move::Flag(_) => 1,
            Move::Chord(_) => 2,
            Move::Undo => 3,
        };
        let TileKey { x, y } = action.tile().unwrap_or_default();
        bytes.extend_from_slice(&[kind, x, y]);
        bytes.extend_from_slice(&millis.to_le_bytes());
    }
    bytes
}

/// Undoes [`pack_moves`]. It does not check that the moves are legal.
pub fn unpack_moves(bytes: &[u8]) -> Vec<TimedMove> {
    let unpack = |&[kind, x, y, time @ ..]: &[u8; MOVE_BYTES]| {
        let action = match kind {
            0 => Move::Open(TileKey { x, y }),
            1 => Move::Flag(TileKey { x, y }),
            2 => Move::Chord(TileKey { x, y }),
            _ => Move::Undo,
        };
        TimedMove { millis: u32::from_le_bytes(time), action }
    };
    bytes.as_chunks().0.iter().map(unpack).collect()
}
