//! Back-propagation and Adam.

use sudoku_bot::internals::{CLASSES, Network, Patch, TRAITS};

use crate::samples::Truth;

/// How much an error in each trait counts, next to one in the class. Those in a size are small numbers.
const IMPORTANCE: [f32; TRAITS] = [8.0, 3.0, 0.5, 0.3];

pub struct Lesson {
    /// Of the cross-entropy, for each number of the network.
    gradient: Vec<f32>,
    pub mistakes: usize,
}

/// Turns one point of the output into its error. Says whether the right classes had less than half the odds.
fn mark(output: &mut [f32], truth: &Truth) -> bool {
    let (odds, traits) = output.split_at_mut(CLASSES);
    let is_right = |class: usize| truth.classes >> class & 1 == 1;
    let right = (0..CLASSES).filter(|&class| is_right(class)).map(|class| odds[class] + 1e-20).sum::<f32>();
    for (class, odds) in odds.iter_mut().enumerate() {
        let error = if is_right(class) { *odds - (*odds + 1e-20) / right } else { *odds };
        // Subnormal numbers are very slow.
        *odds = if error.abs() < 1e-9 { 0.0 } else { error };
    }
    for ((value, wanted), importance) in traits.iter_mut().zip(truth.traits).zip(IMPORTANCE) {
        *value = wanted.map_or(0.0, |wanted| (*value - wanted) * importance);
    }
    right < 0.5
}

pub fn lesson(network: &Network, patches: &[Patch], truths: &[Truth]) -> Lesson {
    let (mut signals, mut gradient) = (network.signals(patches), network.clone());
    let mut error = signals.remove(network.0.len());
    let channels = error.nrows();
    let points = error.as_mut_slice().chunks_exact_mut(channels).zip(truths);
    let mistakes = points.map(|(output, truth)| usize::from(mark(output, truth))).sum();

    for ((layer, input), slope) in network.0.iter().zip(&signals).zip(&mut gradient.0).rev() {
        slope.weights = (layer.windows(input) * error.transpose()).transpose();
        slope.biases = error.column_sum();
        if input.nrows() == 1 {
            break;
        }
        let by_window = layer.weights.transpose() * error;
        let mut shares = by_window.as_slice();
        error = input * 0.0;
        layer.each_strip(input, |strip| {
            let own;
            (own, shares) = shares.split_at(strip.len());
            error.as_mut_slice()[strip].iter_mut().zip(own).for_each(|(total, share)| *total += share);
        });
        error.zip_apply(input, |error, value| *error = if value > 0.0 { *error } else { 0.0 });
    }
    Lesson { gradient: gradient.numbers().map(|slope| *slope).collect(), mistakes }
}

/// For each number, the running means of its gradient and of that gradient's square.
pub struct Adam(Vec<(f32, f32)>);

impl Adam {
    const DECAY: f32 = 0.03;

    pub fn new(network: &mut Network) -> Self {
        Self(network.numbers().map(|_| (0.0, 0.01)).collect())
    }

    pub fn step(&mut self, network: &mut Network, lessons: Vec<Lesson>, rate: f32) {
        for (index, (number, (mean, square))) in network.numbers().zip(&mut self.0).enumerate() {
            // The tiny addition keeps idle units out of subnormal numbers, which are very slow.
            let slope = lessons.iter().map(|lesson| lesson.gradient[index]).sum::<f32>() + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.005 * (slope * slope - *square);
            *number -= rate * (*mean / (square.sqrt() + 1e-4) + Self::DECAY * *number);
        }
    }
}
