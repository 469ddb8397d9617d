//! Trains the digit classifier on cells that it draws itself, and writes its weights.
//!
//! `cargo run --release --example train`. `docs/pictures.md` lists the font packages that it needs.

mod cell;
mod fonts;
mod learn;
mod sketch;

use std::error::Error;
use std::f32::consts::PI;
use std::fs;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use sudoku_bot::internals::Network;

const SEED: u64 = 1;
const STEPS: usize = 24_000;
/// Each step learns from this many lots of fresh cells. It is fixed, so that the cores do not matter.
const LOTS: usize = 2;
const CELLS_IN_LOT: usize = 32;
const TOP_RATE: f32 = 0.003;
const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/import/picture/weights.bin");

fn main() -> Result<(), Box<dyn Error>> {
    let (fonts, mut rng) = (fonts::load()?, StdRng::seed_from_u64(SEED));
    let mut network = Network::new(|inputs| rng.random_range(-1.0..1.0) * (6.0 / inputs as f32).sqrt());
    let (mut adam, mut mistakes) = (learn::Adam::new(&mut network), 0);
    for step in 1..=STEPS {
        let seeds: [u64; LOTS] = rng.random();
        let lessons = seeds.into_par_iter().map(|seed| {
            let mut rng = StdRng::seed_from_u64(seed);
            let (patches, classes): (Vec<_>, Vec<_>) =
                (0..CELLS_IN_LOT).map(|_| cell::draw(&fonts, &mut rng)).unzip();
            learn::lesson(&network, &patches, &classes)
        });
        let lessons: Vec<_> = lessons.collect();
        mistakes += lessons.iter().map(|lesson| lesson.mistakes).sum::<usize>();
        let progress = step as f32 / STEPS as f32;
        adam.step(&mut network, lessons, TOP_RATE * (progress * 30.0).min(0.5 + 0.5 * (progress * PI).cos()));
        if step % 1000 == 0 {
            println!(
                "step {step}: {:.2}% wrong",
                std::mem::take(&mut mistakes) as f32 / (10 * LOTS * CELLS_IN_LOT) as f32
            );
        }
    }
    Ok(fs::write(WEIGHTS, network.numbers().flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>())?)
}
