//! Reading pictures: how many are right, and how long they take.
//!
//! A set is a folder whose `grids.tsv` gives each picture's name and its cells.

use std::io::Cursor;
use std::path::Path;
use std::{env, fs};

use image::{ImageFormat, imageops};
use itertools::Itertools;
use sudoku_bot::internals::{Rules, count_solutions, read_picture};

use crate::timing::{report, time};

pub fn run() {
    for variable in ["SUDOKU_PHOTOS", "SUDOKU_SCREENSHOTS"] {
        let Ok(folder) = env::var(variable) else {
            println!("  skipped: {variable} is not set");
            continue;
        };
        let labels = fs::read_to_string(Path::new(&folder).join("grids.tsv")).unwrap();
        let pictures = labels.lines().sorted().filter_map(|line| line.split_once('\t'));
        let pictures = pictures
            .map(|(name, grid)| (fs::read(Path::new(&folder).join(name)).unwrap(), grid))
            .collect_vec();
        measure(variable, pictures.iter());
        measure("  every third, kept out of tuning", pictures.iter().skip(2).step_by(3));
        if variable == "SUDOKU_PHOTOS" {
            let turned = pictures
                .iter()
                .zip((1..4).cycle())
                .map(|((bytes, grid), turns)| (changed(bytes, turns, 1.0), *grid));
            measure("  turned by one to three quarters", turned.collect_vec().iter());
            let large = pictures.iter().step_by(20).map(|(bytes, grid)| (changed(bytes, 0, 12e6), *grid));
            measure("  enlarged to 12 megapixels", large.collect_vec().iter());
        }
    }
}

/// Turned, and enlarged if it has fewer pixels than this.
fn changed(bytes: &[u8], turns: usize, pixels: f32) -> Vec<u8> {
    let image = (0..turns).fold(image::load_from_memory(bytes).unwrap(), |image, _| image.rotate90());
    let scale = (pixels / (image.width() * image.height()) as f32).sqrt().max(1.0);
    let [width, height] = [image.width(), image.height()].map(|length| (length as f32 * scale) as u32);
    let mut bytes = Cursor::new(Vec::new());
    image.resize(width, height, imageops::Triangle).write_to(&mut bytes, ImageFormat::Jpeg).unwrap();
    bytes.into_inner()
}

fn measure<'a>(name: &str, pictures: impl Iterator<Item = &'a (Vec<u8>, &'a str)>) {
    let (mut right, mut misleading, mut times) = (0, 0, Vec::new());
    for (bytes, cells) in pictures {
        let mut grid = None;
        times.push(time(|| grid = read_picture(bytes).ok().map(|scan| scan.grid)));
        match grid {
            Some(grid) if grid.to_string() == *cells => right += 1,
            Some(grid) if count_solutions(Rules::classic(grid.size()), &grid, 2) == 1 => misleading += 1,
            _ => {}
        }
    }
    println!("  {name}: {right} of {} right, {misleading} wrong with a single solution", times.len());
    report("", times);
}
