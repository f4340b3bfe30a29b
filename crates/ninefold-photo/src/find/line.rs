//! Looking for a dark line near where one is expected.

use image::GrayImage;
use ninefold::draw::Point;

use crate::pyramid::brightness;

/// A cell's side is looked at in so many steps, which must be no longer than a thin line is wide.
const STEPS: usize = 48;
const MIDDLE: usize = STEPS / 2;
/// How many steps from a line its two sides are looked at: for a thin one, and for thicker ones.
const SIDES: [usize; 3] = [3, 5, 8];
/// How many steps from its expected place a line may be.
const REACH: usize = 14;
/// A border between tones counts for this share of a line with its contrast.
const BORDER_WORTH: f32 = 0.3;

/// A point of a grid, and the ways from it along one cell.
#[derive(Clone, Copy)]
pub struct Frame {
    pub at: Point,
    pub right: Point,
    pub down: Point,
}

impl Frame {
    pub fn side(self) -> f32 {
        (self.right.length() + self.down.length()) / 2.0
    }

    /// The point where two lines cross near this one, and the contrast of the fainter.
    pub fn crossing(self, picture: &GrayImage) -> (Point, f32) {
        let (down, level) = line_through(picture, self.at, self.right, self.down);
        let (right, upright) = line_through(picture, self.at, self.down, self.right);
        (self.at + self.right * right + self.down * down, level.min(upright))
    }
}

/// The brightness across a short piece of line, averaged along it.
struct Profile([f32; STEPS + 1]);

impl Profile {
    fn of(picture: &GrayImage, from: Point, to: Point, across: Point) -> Self {
        let points = [0.125, 0.375, 0.625, 0.875].map(|share| from.towards(to, share));
        Self(std::array::from_fn(|step| {
            let shift = across * (step as f32 / STEPS as f32 - 0.5);
            points.iter().map(|&point| brightness(picture, point + shift)).sum::<f32>() / 4.0
        }))
    }

    /// By how much a step is darker than both its sides, or else parts two tones.
    fn contrast(&self, step: usize) -> f32 {
        let against = |by: usize| self.0[step - by].min(self.0[step + by]) - self.0[step];
        let line = SIDES.iter().map(|&by| against(by).max(0.0)).sum::<f32>() / SIDES.len() as f32;
        line.max(BORDER_WORTH * self.border(step))
    }

    /// The jump between two even tones, as where an app shades a row in the grey of its lines. The
    /// soft edge of a shadow scores nothing.
    fn border(&self, step: usize) -> f32 {
        let change = |from: usize, to: usize| (self.0[from] - self.0[to]).abs();
        change(step - 2, step + 2) - 2.0 * (change(step - 8, step - 2) + change(step + 2, step + 8))
    }

    /// The contrast of a line that is just where it is expected, or very nearly.
    fn contrast_in_place(&self) -> f32 {
        (MIDDLE - 3..=MIDDLE + 3).map(|step| self.contrast(step)).fold(0.0, f32::max)
    }

    /// The line's width times its darkness, as a share of the paper's brightness.
    fn weight(&self) -> f32 {
        let near = &self.0[MIDDLE - 8..=MIDDLE + 8];
        let paper = |side: &[f32]| side.iter().copied().fold(1.0, f32::max);
        let paper = paper(&near[..8]).min(paper(&near[9..]));
        near.iter().map(|&it| (1.0 - it / paper).max(0.0)).sum()
    }
}

/// How far `across` from `at` the likeliest line lies, in cells, and its contrast.
fn line_through(picture: &GrayImage, at: Point, along: Point, across: Point) -> (f32, f32) {
    // A line fills both pieces of an arm, which the stroke of a digit seldom does. At the edge of
    // the grid it has one arm only.
    let arms = [-1.0, 1.0].map(|way| {
        let piece = |from: f32, to: f32| {
            Profile::of(picture, at + along * (way * from), at + along * (way * to), across)
        };
        [piece(0.12, 0.45), piece(0.45, 0.85)]
    });
    let lines = (MIDDLE - REACH..=MIDDLE + REACH).map(|step| {
        let arms = arms.iter().map(|[near, far]| near.contrast(step).min(far.contrast(step)));
        (step as f32 / STEPS as f32 - 0.5, arms.sum::<f32>())
    });
    let likelihood = |&(shift, contrast): &(f32, f32)| contrast * (1.0 - (shift / 0.32).powi(2));
    lines.max_by(|a, b| likelihood(a).total_cmp(&likelihood(b))).unwrap_or_default()
}

/// What lies between two neighbouring crossings.
#[derive(Clone, Copy, Default)]
pub struct Edge {
    /// That of its faintest part.
    pub contrast: f32,
    pub weight: f32,
}

impl Edge {
    pub fn between(picture: &GrayImage, from: Point, to: Point) -> Self {
        let pieces = [0.14, 0.38, 0.62].map(|start| {
            let [near, far] = [start, start + 0.24].map(|share| from.towards(to, share));
            Profile::of(picture, near, far, (to - from).turned())
        });
        let least = |of: fn(&Profile) -> f32| pieces.iter().map(of).fold(f32::MAX, f32::min);
        Self { contrast: least(Profile::contrast_in_place), weight: least(Profile::weight) }
    }
}
