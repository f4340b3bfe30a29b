use crate::draw::{Form, Ink, Shape};
use crate::print::text::Fonts;
use crate::print::wording::Wording;

/// What all the pages of a file are set with.
pub struct Press<'a> {
    pub fonts: Fonts<'a>,
    pub wording: &'a Wording,
    pub floor: Floor,
}

/// The smallest text and the thinnest line.
#[derive(Clone, Copy)]
pub struct Floor {
    pub text: f32,
    pub line: f32,
}

impl Floor {
    /// What an office printer can show.
    pub const PLAIN: Self = Self { text: 0.0, line: 0.35 };
    /// What print-on-demand services ask for.
    pub const BOOK: Self = Self { text: 7.0, line: 0.75 };
    pub const LARGE_PRINT: Self = Self { text: 16.0, line: 1.0 };

    /// A border stays plainly thicker than the lines between cells, so far as its cells have room.
    fn border(self, width: f32) -> f32 {
        width.max(1.5).max((1.5 * width).clamp(2.4 * self.line, 3.0 * self.line))
    }

    pub fn raised(self, mut shape: Shape) -> Shape {
        match &mut shape.form {
            Form::Line { width, .. } | Form::Ring { width, .. } => {
                let is_border = shape.ink == Ink::Border;
                *width = if is_border { self.border(*width) } else { width.max(self.line) };
            }
            Form::Text { size, .. } => *size = size.max(self.text),
            Form::Polygon(_) | Form::Disc { .. } => {}
        }
        shape
    }
}
