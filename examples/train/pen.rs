//! Digits as a pen writes them.
//!
//! Each line of `strokes.txt` is one way to write a digit that is 100 high: the points that the pen goes
//! through, with a `|` where it lifts or turns a corner.

use std::sync::LazyLock;

use image::GrayImage;
use itertools::Itertools;
use nalgebra::Vector2;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

type Point = Vector2<f32>;
type Stroke = Vec<Point>;

/// Of the image, in pixels.
const HEIGHT: f32 = 36.0;

static FORMS: LazyLock<Vec<(usize, Vec<Stroke>)>> = LazyLock::new(|| {
    let point = |text: &str| Point::from_iterator(text.split(',').map(|n| n.parse().expect("a number")));
    let form = |line: &str| {
        let (digit, strokes) = line.split_once(':').expect("a digit and its strokes");
        let strokes = strokes.split('|').map(|stroke| stroke.split_whitespace().map(point).collect());
        (digit.parse().expect("a digit"), strokes.collect())
    };
    include_str!("strokes.txt").lines().map(form).collect()
});

/// Never twice the same.
pub fn digit(digit: usize, rng: &mut StdRng) -> GrayImage {
    let (_, form) = FORMS.iter().filter(|form| form.0 == digit).choose(rng).expect("every digit has forms");
    // Slow waves move whole parts of the digit, and a tremor moves each point by itself.
    let mut any = |reach: f32| Point::from_fn(|_, _| rng.random_range(-reach..reach));
    let waves = [(); 3].map(|()| (any(7.0), any(0.05), any(3.2).x));
    let tremor = 1.0 + any(4.5).x.abs();
    let mut shaken = |stroke: &Stroke| {
        let slip = any(tremor * 0.7);
        let sway = |point: &Point| -> Point {
            waves.iter().map(|(reach, pace, phase)| reach * (pace.dot(point) + phase).sin()).sum()
        };
        stroke.iter().map(|point| point + sway(point) + slip + any(tremor)).collect()
    };
    let strokes: Vec<Stroke> = form.iter().map(&mut shaken).collect();
    inked(&strokes, rng)
}

/// What is left of a digit that was crossed out.
pub fn scribble(rng: &mut StdRng) -> GrayImage {
    let point = |_| Point::new(rng.random_range(0.0..90.0), rng.random_range(0.0..100.0));
    inked(&[(0..14).map(point).collect()], rng)
}

/// A Catmull-Rom spline through the points.
fn curve(stroke: &[Point]) -> Stroke {
    const STEPS: usize = 4;
    let ends = [stroke[0], stroke[stroke.len() - 1]];
    let spans = ends[..1].iter().chain(stroke).chain(&ends[1..]).tuple_windows();
    let points = spans.flat_map(|(a, b, c, d)| {
        (0..STEPS).map(move |step| {
            let t = step as f32 / STEPS as f32;
            b + ((c - a) + (2.0 * a - 5.0 * b + 4.0 * c - d + (3.0 * (b - c) + d - a) * t) * t) * t / 2.0
        })
    });
    points.chain([ends[1]]).collect()
}

/// Cropped as a font's glyph is. The pressure on the pen comes and goes.
fn inked(strokes: &[Stroke], rng: &mut StdRng) -> GrayImage {
    let curves = strokes.iter().map(|stroke| curve(stroke)).collect_vec();
    let least = curves.iter().flatten().fold(Point::repeat(f32::MAX), |least, point| least.inf(point));
    let most = curves.iter().flatten().fold(Point::repeat(f32::MIN), |most, point| most.sup(point));
    let radius = HEIGHT * rng.random_range(0.14..0.29_f32).powi(2);
    let scale = HEIGHT / (most.y - least.y);
    let size = ((most - least) * scale).add_scalar(2.0 * radius + 4.0);
    let mut image = GrayImage::new(size.x as u32, size.y as u32);
    let (mut phase, fading) = (rng.random_range(0.0..6.3_f32), rng.random_range(0.0..0.25));
    for curve in curves {
        let points = curve.iter().map(|point| ((point - least) * scale).add_scalar(radius + 1.5));
        for (from, to) in points.tuple_windows() {
            phase += 0.08 * (to - from).norm();
            line(&mut image, from, to, radius, 1.0 - fading * (1.0 + phase.sin()));
        }
    }
    image
}

fn line(image: &mut GrayImage, from: Point, to: Point, radius: f32, pressure: f32) {
    let (first, last) = (from.inf(&to).add_scalar(-radius), from.sup(&to).add_scalar(radius));
    for (x, y) in itertools::iproduct!(first.x as u32..=last.x as u32, first.y as u32..=last.y as u32) {
        let offset = Point::new(x as f32 + 0.5, y as f32 + 0.5) - from;
        let along = (offset.dot(&(to - from)) / ((to - from).norm_squared() + 1e-6)).clamp(0.0, 1.0);
        let coverage = (radius + 0.5 - (offset - (to - from) * along).norm()).clamp(0.0, 1.0);
        let level = &mut image[(x, y)].0[0];
        *level = (*level).max((coverage * pressure * 255.0) as u8);
    }
}
