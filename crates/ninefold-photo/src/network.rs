//! The small convolutional network that looks at one cell. `training/` makes its file.

use std::sync::LazyLock;

use crate::cells::{Patch, SIDE};

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let mut file = &include_bytes!("../data/digits.bin")[..];
    let layers: Vec<_> = std::iter::from_fn(|| Layer::take(&mut file)).collect();
    assert_eq!(layers.last().map(|it| it.biases.len()), Some(12), "digits.bin is cut short");
    layers
});

/// What the network makes of a cell.
#[derive(Clone, Copy)]
pub struct Guess {
    /// The chance of a blank, and that of each digit.
    pub values: [f32; 10],
    /// The chance of anything else, such as a letter or a digit on its side.
    pub other: f32,
    pub is_caged: bool,
}

impl Guess {
    /// Whether it holds more than pencil marks.
    pub fn is_filled(&self) -> bool {
        self.values[0] < 0.5
    }
}

pub fn guess(patch: &Patch) -> Guess {
    let start = (patch.ink.to_vec(), SIDE);
    let (scores, _) = LAYERS.iter().fold(start, |(input, side), layer| layer.apply(&input, side));
    let top = scores[..11].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; 11] = std::array::from_fn(|class| (scores[class] - top).exp());
    let [values @ .., other] = odds.map(|it| it / odds.iter().sum::<f32>());
    Guess { values, other, is_caged: scores[11] > 0.0 }
}

/// A convolution without padding. Every layer but the first ignores what is negative in its input.
struct Layer {
    kernel: usize,
    stride: usize,
    inputs: usize,
    biases: Vec<f32>,
    /// By row and column of the kernel, then by input, then by output.
    weights: Vec<f32>,
}

impl Layer {
    /// A layer is four bytes for its shape, a float for each output's bias and one for its scale, and
    /// a signed byte for each weight.
    fn take(file: &mut &[u8]) -> Option<Self> {
        let shape = <[u8; 4]>::try_from(file.split_off(..4)?).ok()?;
        let [kernel, stride, inputs, outputs] = shape.map(usize::from);
        let floats = file.split_off(..8 * outputs)?.as_chunks().0;
        let mut biases: Vec<_> = floats.iter().copied().map(f32::from_le_bytes).collect();
        let scales = biases.split_off(outputs);
        let bytes = file.split_off(..kernel * kernel * inputs * outputs)?.iter();
        let weights = bytes.zip(scales.iter().cycle());
        let weights = weights.map(|(byte, scale)| f32::from(byte.cast_signed()) * scale).collect();
        Some(Self { kernel, stride, inputs, biases, weights })
    }

    /// Takes a square of pixels, each with all its channels, and gives the next with its side.
    fn apply(&self, input: &[f32], side: usize) -> (Vec<f32>, usize) {
        let (outputs, run) = (self.biases.len(), self.kernel * self.inputs);
        let new_side = (side - self.kernel) / self.stride + 1;
        let mut output = self.biases.repeat(new_side * new_side);
        for (index, sums) in output.chunks_exact_mut(outputs).enumerate() {
            let (left, top) = (index % new_side * self.stride, index / new_side * self.stride);
            for (y, weights) in (top..).zip(self.weights.chunks_exact(run * outputs)) {
                let row = &input[(y * side + left) * self.inputs..][..run];
                for (&value, weights) in row.iter().zip(weights.chunks_exact(outputs)) {
                    if value > 0.0 || side == SIDE {
                        sums.iter_mut().zip(weights).for_each(|(sum, it)| *sum += value * it);
                    }
                }
            }
        }
        (output, new_side)
    }
}
