//! Blanks the file and line of every panic, which nothing reads once panics are traps.
//! Stable Rust has no flag to leave them out.

use std::ops::Range;

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Module};

/// A `core::panic::Location` is four numbers: its path's address and length, a line and a column.
const LOCATION_BYTES: usize = 16;

pub fn blank(module: &mut Module) {
    let ids: Vec<_> = module.data.iter().map(walrus::Data::id).collect();
    for id in ids {
        let data = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind {
            blank_in(&mut data.value, base as usize);
        }
    }
}

/// `base` is the address of the first byte.
fn blank_in(bytes: &mut [u8], base: usize) {
    let starts = (base.next_multiple_of(4) - base..bytes.len()).step_by(4);
    let found: Vec<_> = starts.filter_map(|at| Some((at, path_of(bytes, base, at)?))).collect();
    for (at, path) in found {
        bytes[at..at + LOCATION_BYTES].fill(0);
        bytes[path].fill(0);
    }
}

/// None unless a location lies at `at`. Only the path of one ends in `.rs` and then a zero.
fn path_of(bytes: &[u8], base: usize, at: usize) -> Option<Range<usize>> {
    let (numbers, _) = bytes.get(at..at + LOCATION_BYTES)?.as_chunks();
    let [address, length, line, column] =
        [0, 1, 2, 3].map(|index| u32::from_le_bytes(numbers[index]) as usize);
    let start = address.checked_sub(base)?;
    let path = bytes.get(start..=start + length)?.strip_suffix(b".rs\0")?;
    let is_place = (1..100_000).contains(&line) && (1..1000).contains(&column);
    (is_place && path.iter().all(u8::is_ascii_graphic)).then_some(start..start + length)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_location_goes_with_its_path_and_other_data_stays() {
        let numbers = |values: [u32; 4]| values.map(u32::to_le_bytes).concat();
        let others = [b"b.txt\0\0\0".to_vec(), numbers([1032 + 16, 5, 7, 9])].concat();
        let mut bytes = [b"a/a.rs\0\0".to_vec(), numbers([1024, 6, 7, 9]), others.clone()].concat();
        blank_in(&mut bytes, 1024);
        assert_eq!(bytes, [vec![0; 24], others].concat());
    }
}
