//! A finished page, in points from the top left. PDF, SVG and PNG all draw from this.

use super::text::Lettering;
use crate::draw::{DIGIT_HEIGHT, Shape};

pub(super) struct Page {
    pub width: f32,
    pub height: f32,
    /// In the order of painting, each with the fonts for any text that it is.
    pub shapes: Vec<(Shape, Lettering)>,
    pub bookmark: Option<String>,
}

/// The baseline of a text whose digits are centred on `middle`.
pub(super) fn baseline(middle: f32, size: f32) -> f32 {
    middle + size * DIGIT_HEIGHT / 2.0
}
