//! The digit classifier: a small convolutional network. `examples/train` makes its weights.

use std::sync::LazyLock;

use nalgebra::{DMatrix, DVector};

use super::patch::{Patch, SIDE};

/// Class 0 is a blank, with or without notes, and 1 to 9 are the digits.
pub const CLASSES: usize = 11;
/// A large mark that is no upright digit.
pub const OTHER: usize = 10;

/// Each layer's kernel, stride and channels. With no padding, they take a patch down to one point.
const SHAPES: [(usize, usize, usize); 6] =
    [(4, 2, 16), (3, 2, 32), (3, 1, 48), (3, 1, 64), (3, 1, 96), (1, 1, CLASSES)];

pub static TRAINED: LazyLock<Network> = LazyLock::new(|| {
    let mut numbers =
        include_bytes!("weights.bin").as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
    Network::new(|_| numbers.next().expect("the embedded weights fit the layers"))
});

/// A row for each channel, and a column for each point of each patch.
pub type Signal = DMatrix<f32>;

#[derive(Clone)]
pub struct Network(pub Vec<Layer>);

#[derive(Clone)]
pub struct Layer {
    /// A row for each channel that goes out.
    pub weights: DMatrix<f32>,
    pub biases: DVector<f32>,
    kernel: usize,
    stride: usize,
    /// Of what comes in.
    side: usize,
    channels: usize,
}

impl Network {
    /// Asks for each number in the order of [`Self::numbers`], giving how many inputs its unit has.
    pub fn new(mut number: impl FnMut(usize) -> f32) -> Self {
        let (mut side, mut channels) = (SIDE, 1);
        let layers = SHAPES.map(|(kernel, stride, outputs)| {
            let inputs = kernel * kernel * channels;
            let weights =
                DMatrix::from_iterator(outputs, inputs, (0..outputs * inputs).map(|_| number(inputs)));
            let biases = DVector::from_iterator(outputs, (0..outputs).map(|_| number(inputs)));
            let layer = Layer { weights, biases, kernel, stride, side, channels };
            (side, channels) = ((side - kernel) / stride + 1, outputs);
            layer
        });
        Self(layers.into())
    }

    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.0
            .iter_mut()
            .flat_map(|layer| layer.weights.as_mut_slice().iter_mut().chain(layer.biases.as_mut_slice()))
    }

    /// What goes into each layer, and then a column of probabilities for each patch.
    pub fn signals(&self, patches: &[Patch]) -> Vec<Signal> {
        let mut signals = vec![Signal::from_iterator(
            1,
            patches.len() * SIDE * SIDE,
            patches.iter().flat_map(|patch| patch.0),
        )];
        for (index, layer) in self.0.iter().enumerate() {
            let mut signal = &layer.weights * layer.windows(&signals[index]);
            for point in signal.as_mut_slice().chunks_exact_mut(layer.biases.len()) {
                point.iter_mut().zip(layer.biases.as_slice()).for_each(|(value, bias)| *value += bias);
                if index + 1 < SHAPES.len() {
                    point.iter_mut().for_each(|value| *value = value.max(0.0))
                } else {
                    soften(point)
                }
            }
            signals.push(signal);
        }
        signals
    }

    pub fn classify(&self, patches: &[Patch]) -> Vec<[f32; CLASSES]> {
        self.signals(patches)[SHAPES.len()].as_slice().as_chunks().0.to_vec()
    }
}

/// Scores to probabilities.
fn soften(scores: &mut [f32]) {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - highest).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}

impl Layer {
    /// A column for each place of the kernel, which turns the convolution into one product of matrices.
    pub fn windows(&self, input: &Signal) -> Signal {
        let (height, mut values) = (self.weights.ncols(), Vec::with_capacity(input.len() * self.kernel));
        self.each_strip(input, |strip| values.extend_from_slice(&input.as_slice()[strip]));
        Signal::from_vec(height, values.len() / height, values)
    }

    /// Where in the input each row of each window lies, in the order of [`Self::windows`].
    pub fn each_strip(&self, input: &Signal, mut visit: impl FnMut(std::ops::Range<usize>)) {
        let corners = (0..=self.side - self.kernel).step_by(self.stride);
        for patch in 0..input.ncols() / (self.side * self.side) {
            for top in corners.clone() {
                for left in corners.clone() {
                    for row in top..top + self.kernel {
                        let start = ((patch * self.side + row) * self.side + left) * self.channels;
                        visit(start..start + self.kernel * self.channels);
                    }
                }
            }
        }
    }
}
