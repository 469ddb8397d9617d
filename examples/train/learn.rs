//! Back-propagation and Adam.

use sudoku_bot::internals::{Network, Patch};

pub struct Lesson {
    /// Of the cross-entropy, for each number of the network.
    gradient: Vec<f32>,
    pub mistakes: usize,
}

pub fn lesson(network: &Network, patches: &[Patch], classes: &[usize]) -> Lesson {
    let (mut signals, mut gradient) = (network.signals(patches), network.clone());
    let mut error = signals.remove(network.0.len());
    let mistakes =
        error.column_iter().zip(classes).filter(|(odds, class)| odds.argmax().0 != **class).count();
    classes.iter().enumerate().for_each(|(patch, &class)| error[(class, patch)] -= 1.0);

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
