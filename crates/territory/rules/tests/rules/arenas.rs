use fastrand::Rng;
use territory_rules::ArenaError::*;
use territory_rules::{Arena, STAGES, Setup};

use crate::support::{any_rows, assert_simple};

const CLEAN: &str = "###.\n####\n.###";

#[test]
fn rows_as_people_type_them_read_like_clean_ones() {
    for typed in [
        "\u{feff}###.\r\n####\r\n.###\r\n",
        "###.\r####\r.###",
        "\n\n  ###. \n\n\t####\n  .###\u{a0}\n\n",
        "xxX.\nXxxx\n.xxx",
        "xxx-\nxxxx\n-xxx",
        "...-\n....\n-...",
        "# # # .\n# # # #\n. # # #",
        "###./####/.###",
        "###. / #### / .###",
        "My island\n###.\n####\n.###",
        "# Box 2\n-------\n###.\n####\n.###",
        "나의 섬\n###.\n####\n.###",
        "```text\n###.\n####\n.###\n```",
        "......\n.###..\n.####.\n..###.\n......",
    ] {
        assert_eq!(Arena::read(typed), Arena::read(CLEAN), "{typed:?}");
    }
    assert_eq!(Arena::read(CLEAN).unwrap().to_text('/'), "xxx-/xxxx/-xxx");
}

#[test]
fn what_is_no_arena_is_refused_with_the_reason() {
    for (typed, error) in [
        ("", TooSmall { fewest: 9 }),
        ("##\n##", TooSmall { fewest: 9 }),
        ("##o#\n####\n####", BadCharacter { line: 1, character: 'o' }),
        ("oooo\noooo\noooo", BadCharacter { line: 1, character: 'o' }),
        ("####\n\n####\nthe end", BadCharacter { line: 4, character: 't' }),
        ("####\n####\n###", Ragged { line: 3, length: 3, expected: 4 }),
        ("## ##\n## ##\n## ##", Gap { line: 1 }),
        ("#### #### ####", Gap { line: 1 }),
        ("###.\n####\n-###", MixedSigns),
        ("###.##\n###.##", Pieces { row: 1, column: 5 }),
        ("###..\n###..\n...##\n...##", Pieces { row: 3, column: 4 }),
        ("####\n#..#\n####", Hole { row: 2, column: 2 }),
        // The land meets itself at a corner.
        ("###.\n##.#\n####", Hole { row: 2, column: 3 }),
        (&"#".repeat(33), TooLarge { most: 32 }),
        (&"#\n".repeat(33), TooLarge { most: 32 }),
    ] {
        assert_eq!(Arena::read(typed), Err(error), "{typed:?}");
    }
}

fn assert_outlined(arena: &Arena) {
    assert_simple(&arena.outline());
    assert_eq!(arena.outline().area() as usize, arena.tiles().count() * 16);
}

#[test]
fn whatever_is_accepted_has_a_simple_outline_around_its_tiles() {
    let mut random = Rng::with_seed(4);
    let arenas = (0..5000).filter_map(|_| Arena::read(&any_rows(&mut random).join("\n")).ok());
    assert!(arenas.inspect(assert_outlined).count() > 1000);
}

#[test]
fn every_stage_and_every_day_has_an_arena_and_the_stages_all_differ() {
    let arenas: Vec<_> = (1..=10).map(|number| Setup::of_stage(number, 0).arena()).collect();
    for (index, arena) in arenas.iter().enumerate() {
        assert_outlined(arena);
        assert!(!arenas[..index].contains(arena) && !STAGES[..index].contains(&STAGES[index]));
    }
    for day in (20_000..24_000).chain([0, u32::MAX]) {
        assert_outlined(&Setup::daily(day).arena());
    }
}

#[test]
fn the_daily_stage_is_gentlest_on_a_monday() {
    // 2024-01-01 was a Monday.
    let week: Vec<_> = (19_723..19_731).map(|day| Setup::daily(day).number()).collect();
    assert_eq!(week, [3, 4, 5, 6, 7, 8, 9, 3]);
}
