//! How the levels compare, and how the game goes with fewer than four.

use town_rules::Seat;

use crate::figures::{Mean, percentile, verdict};
use crate::games::{Contestant, EASY, HARD, outcome, seeds, win_share};

pub fn measure(games: u32) {
    println!("\nTwo players, {games} games each, seats alternated. ± is a 95% interval.");
    println!("match                        wins  target  mean lead in points");
    duel(HARD, EASY, 70.0, games);
    duel(EASY, Contestant::Random, 90.0, games);

    println!("\nOne hard among three easy, {games} games.");
    println!("level  mean score  buildings  workers  with unpaid wages");
    mixed_table(games);

    println!("\nHard against hard, {games} games each.");
    println!("players  mean score  wins by seat");
    seat_shares(2, games);
    seat_shares(3, games);

    println!("\nScores alone, {games} games each.");
    println!("player  lowest    25%  median    75%  highest");
    for contestant in [Contestant::Random, EASY, HARD] {
        solo(contestant, games);
    }
}

fn duel(stronger: Contestant, weaker: Contestant, target: f64, games: u32) {
    let (mut wins, mut lead) = (Mean::default(), Mean::default());
    for seed in seeds(games) {
        let seat = (seed % 2) as Seat;
        let table = if seat == 0 { [stronger, weaker] } else { [weaker, stronger] };
        let end = outcome(&table, seed);
        wins.add(win_share(&end, seat));
        lead.add(end.player(seat).score().total - end.player(1 - seat).score().total);
    }
    println!(
        "{:19} {:5.1}% ± {:3.1} {target:6}% {:20.1}{}",
        format!("{} against {}", stronger.name(), weaker.name()),
        wins.percent(),
        wins.error(),
        lead.get(),
        verdict(wins.percent() >= target)
    );
}

/// It is the table of a newcomer who follows the hints.
fn mixed_table(games: u32) {
    let mut figures = [[Mean::default(); 4]; 2];
    for seed in seeds(games) {
        let end = outcome(&[HARD, EASY, EASY, EASY], seed);
        for (seat, player) in end.players.iter().enumerate() {
            let [score, buildings, workers, debtors] = &mut figures[seat.min(1)];
            score.add(player.score().total);
            buildings.add(player.buildings.len() as u32);
            workers.add(player.workers());
            debtors.add(player.unpaid > 0);
        }
    }
    for (contestant, [score, buildings, workers, debtors]) in [HARD, EASY].iter().zip(figures) {
        let [score, buildings, workers] = [score, buildings, workers].map(|mean| mean.get());
        let (name, debtors) = (contestant.name(), debtors.percent());
        println!("{name:6} {score:10.1} {buildings:10.1} {workers:8.1} {debtors:17.1}%");
    }
}

fn seat_shares(players: usize, games: u32) {
    let (mut wins, mut score) = (vec![Mean::default(); players], Mean::default());
    for seed in seeds(games) {
        let end = outcome(&vec![HARD; players], seed);
        for (seat, wins) in end.seats().zip(&mut wins) {
            wins.add(win_share(&end, seat));
            score.add(end.player(seat).score().total);
        }
    }
    let shares: Vec<_> = wins.iter().map(|wins| format!("{:.1}%", wins.percent())).collect();
    println!("{players:7} {:11.1}  {}", score.get(), shares.join("  "));
}

fn solo(contestant: Contestant, games: u32) {
    let score = |seed| outcome(&[contestant], seed).player(0).score().total;
    let mut scores: Vec<_> = seeds(games).map(score).collect();
    let [lowest, lower, median, upper, highest] =
        [0, 25, 50, 75, 100].map(|percent| percentile(&mut scores, percent));
    println!("{:6} {lowest:7} {lower:6} {median:7} {upper:6} {highest:8}", contestant.name());
}
