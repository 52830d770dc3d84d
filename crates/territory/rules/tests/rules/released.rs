//! Links that people hold must go on giving the game that was played. A browser test plays the same
//! file in wasm.

use territory_rules::Record;

const RUNS: &str = include_str!("../../../../../tests/fixtures/territory-runs.txt");

#[test]
fn stored_records_end_as_they_did() {
    let mut cleared = Vec::new();
    for line in RUNS.lines().filter(|line| !line.starts_with('#')) {
        let (text, expected) = line.split_once(' ').unwrap();
        let record = Record::read(text).unwrap();
        let game = record.play();
        let (status, claimed, boss) =
            (game.status(), game.land().claimed(), game.boss().body.centre);
        let ending =
            format!("{status:?} {} {claimed} {} {} {}", game.score(), game.lives(), boss.x, boss.y);
        assert_eq!((ending.as_str(), record.to_string().as_str()), (expected, text));
        if expected.starts_with("Cleared") {
            cleared.push(record.setup().number());
        }
    }
    assert!((1..=10).all(|number| cleared.contains(&number)));
}
