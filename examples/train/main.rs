//! Trains the two networks on cells that it draws itself, and writes their weights.
//!
//! `cargo run --release --example train`, with `digits` or `notes` to train only one.
//! `docs/pictures.md` lists the font packages that it needs.

mod artist;
mod fonts;
mod learn;
mod pen;
mod samples;
mod sketch;

use std::error::Error;
use std::f32::consts::PI;
use std::{env, fs, mem};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use sudoku_bot::internals::{Design, Network};

use artist::Fonts;
use samples::Sample;

const SEED: u64 = 1;
/// Each step learns from this many lots of fresh cells. It is fixed, so that the cores do not matter.
const LOTS: usize = 2;
const TOP_RATE: f32 = 0.003;
const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/import/picture");

struct Course {
    name: &'static str,
    design: Design,
    draw: fn(&Fonts, &mut StdRng) -> Sample,
    steps: usize,
    cells_in_lot: usize,
}

const COURSES: [Course; 2] = [
    Course { name: "digits", design: Design::DIGITS, draw: samples::digit, steps: 44_000, cells_in_lot: 32 },
    Course { name: "notes", design: Design::NOTES, draw: samples::notes, steps: 36_000, cells_in_lot: 6 },
];

fn main() -> Result<(), Box<dyn Error>> {
    let fonts = Fonts { print: fonts::load(&fonts::PRINT)?, handwriting: fonts::load(&fonts::HANDWRITING)? };
    let only = env::args().nth(1);
    for course in COURSES.iter().filter(|course| only.as_ref().is_none_or(|name| name == course.name)) {
        let bytes: Vec<_> = train(course, &fonts).numbers().flat_map(|number| number.to_le_bytes()).collect();
        fs::write(format!("{FOLDER}/{}.bin", course.name), bytes)?;
    }
    Ok(())
}

fn train(course: &Course, fonts: &Fonts) -> Network {
    let mut rng = StdRng::seed_from_u64(SEED);
    let mut network =
        Network::new(&course.design, |inputs| rng.random_range(-1.0..1.0) * (6.0 / inputs as f32).sqrt());
    let (mut adam, mut mistakes) = (learn::Adam::new(&mut network), 0);
    for step in 1..=course.steps {
        let seeds: [u64; LOTS] = rng.random();
        let lessons = seeds.into_par_iter().map(|seed| {
            let mut rng = StdRng::seed_from_u64(seed);
            let (patches, truths): (Vec<_>, Vec<_>) =
                (0..course.cells_in_lot).map(|_| (course.draw)(fonts, &mut rng)).unzip();
            learn::lesson(&network, &patches, &truths.concat())
        });
        let lessons: Vec<_> = lessons.collect();
        mistakes += lessons.iter().map(|lesson| lesson.mistakes).sum::<usize>();
        let progress = step as f32 / course.steps as f32;
        adam.step(&mut network, lessons, TOP_RATE * (progress * 30.0).min(0.5 + 0.5 * (progress * PI).cos()));
        if step % 1000 == 0 {
            let share = mem::take(&mut mistakes) as f32 / (10 * LOTS * course.cells_in_lot) as f32;
            println!("{}, step {step}: {share:.2} mistakes in 100 cells", course.name);
        }
    }
    network
}
