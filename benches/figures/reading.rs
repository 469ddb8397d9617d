//! Reading pictures: how many are right, and how long they take.

#[path = "../../tests/pictures/mod.rs"]
mod pictures;

use std::env;
use std::io::Cursor;

use image::{ImageFormat, imageops};
use sudoku_bot::internals::read_picture;

use crate::timing::{report, time};
use pictures::{Labelled, Score};

pub fn run() {
    for variable in ["SUDOKU_PHOTOS", "SUDOKU_SCREENSHOTS", "SUDOKU_MADE_SCREENSHOTS"] {
        let Ok(folder) = env::var(variable) else {
            println!("  skipped: {variable} is not set");
            continue;
        };
        let pictures = pictures::load(folder);
        measure(variable, pictures.iter().cloned());
        if variable == "SUDOKU_PHOTOS" {
            let turned = pictures.iter().zip((1..4).cycle()).map(|(photo, turns)| changed(photo, turns, 1.0));
            measure("  turned by one to three quarters", turned);
            measure(
                "  enlarged to 12 megapixels",
                pictures.iter().step_by(20).map(|photo| changed(photo, 0, 12e6)),
            );
        }
    }
}

/// Turned, and enlarged if it has fewer pixels than this.
fn changed(picture: &Labelled, turns: usize, pixels: f32) -> Labelled {
    let image =
        (0..turns).fold(image::load_from_memory(&picture.bytes).unwrap(), |image, _| image.rotate90());
    let scale = (pixels / (image.width() * image.height()) as f32).sqrt().max(1.0);
    let [width, height] = [image.width(), image.height()].map(|length| (length as f32 * scale) as u32);
    let mut bytes = Cursor::new(Vec::new());
    image.resize(width, height, imageops::Triangle).write_to(&mut bytes, ImageFormat::Jpeg).unwrap();
    let mut changed = picture.clone();
    changed.bytes = bytes.into_inner();
    changed
}

fn measure(name: &str, pictures: impl Iterator<Item = Labelled>) {
    let mut score = Score::default();
    let times: Vec<_> =
        pictures.map(|picture| time(|| score.add(&picture, read_picture(&picture.bytes)))).collect();
    println!("  {name}: {score}");
    report("", times);
}
