//! The native half of territory's benchmarks. docs/development.md has the methods.

mod bot;
mod foresight;
mod plans;
mod scaling;

use anyhow::{Result, anyhow, bail};
use territory_rules::{Record, Setup, Status, TICKS_PER_SECOND};

const USAGE: &str = "usage:
  stages GAMES       how often the bot clears each stage
  play RECORD        print the bot's game on that record's setup, with how it ends
  cuts               time a cut on boundaries of more and more corners";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["stages", games] => stages(games.parse()?),
        ["play", record] => play(record)?,
        ["cuts"] => scaling::measure(),
        _ => bail!(USAGE),
    }
    Ok(())
}

/// As a line of tests/fixtures/territory-runs.txt.
fn play(text: &str) -> Result<()> {
    let given = Record::read(text).map_err(|error| anyhow!("that is no record: {error:?}"))?;
    let (record, status, _) = bot::play(given.setup().clone());
    let game = record.play();
    let (claimed, boss) = (game.land().claimed(), game.boss().body.centre);
    println!(
        "{record} {status:?} {} {claimed} {} {} {}",
        game.score(),
        game.lives(),
        boss.x,
        boss.y
    );
    Ok(())
}

fn stages(count: u32) {
    println!("\nThe bot, over {count} seeds. Target: above 90% at first, and below 40% at last.");
    println!("stage  cleared  seconds  lives lost");
    for number in 1..=10 {
        let (mut cleared, mut ticks, mut hits) = (0, 0, 0);
        for seed in 0..count {
            let (record, status, game_hits) = bot::play(Setup::of_stage(number, seed));
            cleared += u32::from(status == Status::Cleared);
            ticks += record.ticks();
            hits += game_hits;
        }
        let mean = |sum: u32| f64::from(sum) / f64::from(count);
        let seconds = mean(ticks) / f64::from(TICKS_PER_SECOND);
        println!("{number:5} {:7.1}% {seconds:8.0} {:11.2}", 100.0 * mean(cleared), mean(hits));
    }
}
