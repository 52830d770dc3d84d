//! Fitting the evaluation's weights by logistic regression, so that a position's score foretells
//! both how its game ended and what a search made of it.

use anyhow::{Context, Result};
use chess_engine::tuning;
use chess_notation::fen;
use fastrand::Rng;

/// A lead of so many hundredths of a pawn is expected to score 73%.
const SCALE: f32 = 160.0;
/// How much of a sample's target is its game's result. The rest is its search's score.
const RESULT_SHARE: f32 = 0.4;
const EPOCHS: usize = 100;
const BATCH: usize = 2048;
/// How far a weight moves in one of the first steps. It falls to nothing by the last.
const STEP: f32 = 2.0;
/// The pull towards zero, which keeps the weights of rare cases small. Material is spared.
const DECAY: f32 = 2e-8;
/// In the order of the roles. Every other weight starts at zero.
const STARTING_MATERIAL: [f32; 6] = [100.0, 300.0, 300.0, 500.0, 900.0, 0.0];

/// For the middlegame and the ending.
type Pair = [f32; 2];

struct Sample {
    /// Each weight's index and count, where that is not zero.
    counts: Vec<(u16, i16)>,
    shares: Pair,
    /// White's expected result.
    target: f32,
}

pub fn print(files: &[&str]) -> Result<()> {
    let mut samples = Vec::new();
    for file in files {
        for line in std::fs::read_to_string(file).with_context(|| file.to_string())?.lines() {
            samples.push(read_sample(line).with_context(|| format!("{file}: {line}"))?);
        }
    }
    let weights = fit(&mut samples);
    let error: f32 = samples.iter().map(|sample| miss(sample, &weights).powi(2)).sum();
    eprintln!("{} positions, mean squared error {}", samples.len(), error / samples.len() as f32);
    print_source(&weights);
    Ok(())
}

fn read_sample(line: &str) -> Result<Sample> {
    let [fen, score, result] = line.split(';').collect::<Vec<_>>()[..] else {
        anyhow::bail!("a sample has three fields");
    };
    let position = fen::read(fen)?;
    let counts = (0..).zip(tuning::counts(&position)).filter(|&(_, count)| count != 0);
    let share = tuning::middlegame_share(&position);
    Ok(Sample {
        counts: counts.map(|(index, count)| (index, count as i16)).collect(),
        shares: [share, 1.0 - share],
        target: RESULT_SHARE * result.parse::<f32>()?
            + (1.0 - RESULT_SHARE) * expected_result(score.parse()?),
    })
}

fn expected_result(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SCALE).exp())
}

fn miss(sample: &Sample, weights: &[Pair]) -> f32 {
    let term = |&(index, count): &(u16, i16)| {
        let [middlegame, ending] = weights[usize::from(index)];
        f32::from(count) * (middlegame * sample.shares[0] + ending * sample.shares[1])
    };
    expected_result(sample.counts.iter().map(term).sum()) - sample.target
}

/// Gradient descent by RMSProp: each weight's step is scaled by its own recent gradients.
fn fit(samples: &mut [Sample]) -> Vec<Pair> {
    let mut weights = vec![[0.0; 2]; tuning::terms().map(|(_, cases)| cases).sum()];
    let mut mean_squares = weights.clone();
    for (weight, worth) in weights.iter_mut().zip(STARTING_MATERIAL) {
        *weight = [worth; 2];
    }
    let mut rng = Rng::with_seed(0);
    for epoch in 0..EPOCHS {
        let step = STEP * (1.0 - epoch as f32 / EPOCHS as f32).powi(2);
        rng.shuffle(samples);
        for batch in samples.chunks_exact(BATCH) {
            let gradient = gradient(batch, &weights);
            let squares = mean_squares.as_flattened_mut().iter_mut();
            let states = weights.as_flattened_mut().iter_mut().zip(squares);
            for ((weight, mean_square), slope) in states.zip(gradient.as_flattened()) {
                *mean_square = 0.99 * *mean_square + 0.01 * slope * slope;
                *weight -= step * slope / (mean_square.sqrt() + 1e-9);
            }
        }
    }
    weights
}

/// Of the cross-entropy.
fn gradient(batch: &[Sample], weights: &[Pair]) -> Vec<Pair> {
    let mut gradient: Vec<Pair> = weights.iter().map(|pair| pair.map(|w| w * DECAY)).collect();
    gradient[..STARTING_MATERIAL.len()].fill([0.0; 2]);
    for sample in batch {
        let slope = miss(sample, weights) / SCALE / batch.len() as f32;
        for &(index, count) in &sample.counts {
            for (total, share) in gradient[usize::from(index)].iter_mut().zip(sample.shares) {
                *total += slope * f32::from(count) * share;
            }
        }
    }
    gradient
}

fn print_source(mut weights: &[Pair]) {
    println!(
        "//! Each term's weights, as (middlegame, ending) in hundredths of a pawn. The tuner in"
    );
    println!("//! `bench/chess` writes this file.\n");
    println!("use super::terms::WEIGHT_COUNT;\n");
    println!("#[rustfmt::skip]\npub static WEIGHTS: [(i16, i16); WEIGHT_COUNT] = [");
    for (name, cases) in tuning::terms() {
        let (own, rest) = weights.split_at(cases);
        println!("    // {name}");
        // Four to a row is a rank of placements, from the edge to the middle.
        for row in own.chunks(if cases % 6 == 0 && cases <= 12 { 6 } else { 4 }) {
            let cell = |[a, b]: &Pair| format!("({:4},{:4}),", a.round() as i16, b.round() as i16);
            println!("    {}", row.iter().map(cell).collect::<Vec<_>>().join(" "));
        }
        weights = rest;
    }
    println!("];");
}
