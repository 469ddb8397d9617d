//! Two small convolutional networks: one reads a cell's digit, and one its pencil marks.
//! `examples/train` makes their weights.

use std::sync::LazyLock;

use nalgebra::{DMatrix, DVector};

use super::patch::{Cut, Patch};

/// Class 0 is nothing, and 1 to 9 are the digits.
pub const CLASSES: usize = 11;
/// A mark that is no upright digit.
pub const OTHER: usize = 10;

/// What the digit network says of a cell after its classes, each from 0 to 1.
#[derive(Clone, Copy)]
pub enum Trait {
    /// Of the digit, in cells.
    Height,
    /// Three times the width of the digit's strokes, next to its height.
    Weight,
    Handwritten,
    /// It has the outline or the sum of a killer's cage.
    Caged,
}

pub const TRAITS: usize = 4;

pub struct Design {
    pub cut: Cut,
    /// Each layer's kernel, stride and channels. There is no padding.
    layers: &'static [(usize, usize, usize)],
}

impl Design {
    /// Takes a patch down to one point. Any lone mark in the middle is a digit to it, however small.
    pub const DIGITS: Self = Self {
        cut: Cut::DIGIT,
        layers: &[(4, 2, 24), (3, 2, 48), (3, 1, 64), (3, 1, 64), (3, 1, 128), (1, 1, CLASSES + TRAITS)],
    };
    /// Takes a patch down to a map of points, and names the pencil mark that is centred on each.
    pub const NOTES: Self = Self {
        cut: Cut::NOTES,
        layers: &[(4, 2, 16), (3, 2, 32), (3, 1, 40), (3, 1, 48), (1, 1, 48), (1, 1, CLASSES)],
    };

    /// The middle of what each point of the output sees, in cells from the patch's middle, row by row.
    pub fn points(&self) -> Vec<[f32; 2]> {
        let (mut seen, mut step) = (1, 1);
        for &(kernel, stride, _) in self.layers {
            seen += (kernel - 1) * step;
            step *= stride;
        }
        let starts = (0..=self.cut.side - seen).step_by(step);
        let places = starts.map(|start| self.cut.place(start as f32 + seen as f32 / 2.0));
        itertools::iproduct!(places.clone(), places).map(|(y, x)| [x, y]).collect()
    }

    fn trained(&self, weights: &[u8]) -> Network {
        let mut numbers = weights.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
        Network::new(self, |_| numbers.next().expect("the embedded weights fit the layers"))
    }
}

pub static DIGITS: LazyLock<Network> = LazyLock::new(|| Design::DIGITS.trained(include_bytes!("digits.bin")));
pub static NOTES: LazyLock<Network> = LazyLock::new(|| Design::NOTES.trained(include_bytes!("notes.bin")));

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
    pub fn new(design: &Design, mut number: impl FnMut(usize) -> f32) -> Self {
        let (mut side, mut channels) = (design.cut.side, 1);
        let layers = design.layers.iter().map(|&(kernel, stride, outputs)| {
            let inputs = kernel * kernel * channels;
            let weights =
                DMatrix::from_iterator(outputs, inputs, (0..outputs * inputs).map(|_| number(inputs)));
            let biases = DVector::from_iterator(outputs, (0..outputs).map(|_| number(inputs)));
            let layer = Layer { weights, biases, kernel, stride, side, channels };
            (side, channels) = ((side - kernel) / stride + 1, outputs);
            layer
        });
        Self(layers.collect())
    }

    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.0
            .iter_mut()
            .flat_map(|layer| layer.weights.as_mut_slice().iter_mut().chain(layer.biases.as_mut_slice()))
    }

    /// What goes into each layer, and then the output: the probabilities of the classes, and any traits.
    pub fn signals(&self, patches: &[Patch]) -> Vec<Signal> {
        let levels = patches.iter().map(|patch| patch.levels.as_slice()).collect::<Vec<_>>().concat();
        let mut signals = vec![Signal::from_vec(1, levels.len(), levels)];
        for (index, layer) in self.0.iter().enumerate() {
            let mut signal = &layer.weights * layer.windows(&signals[index]);
            for point in signal.as_mut_slice().chunks_exact_mut(layer.biases.len()) {
                point.iter_mut().zip(layer.biases.as_slice()).for_each(|(value, bias)| *value += bias);
                if index + 1 < self.0.len() {
                    point.iter_mut().for_each(|value| *value = value.max(0.0));
                } else {
                    let (classes, traits) = point.split_at_mut(CLASSES);
                    soften(classes);
                    traits.iter_mut().for_each(|value| *value = 1.0 / (1.0 + (-*value).exp()));
                }
            }
            signals.push(signal);
        }
        signals
    }

    /// For each point of each patch. `N` is the number of channels in the last layer.
    pub fn outputs<const N: usize>(&self, patches: &[Patch]) -> Vec<[f32; N]> {
        // A few at a time keep within the processor's cache.
        let lots = patches.chunks(8).map(|lot| self.signals(lot).remove(self.0.len()));
        lots.flat_map(|output| output.as_slice().as_chunks().0.to_vec()).collect()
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
