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

    /// A border stays plainly thicker than the lines between cells.
    pub fn border(self) -> f32 {
        (2.4 * self.line).max(1.5)
    }

    pub fn raised(self, mut shape: Shape) -> Shape {
        match &mut shape.form {
            Form::Line { width, .. } | Form::Ring { width, .. } => {
                *width =
                    width.max(if shape.ink == Ink::Border { self.border() } else { self.line });
            }
            Form::Text { size, .. } => *size = size.max(self.text),
            Form::Polygon(_) | Form::Disc { .. } => {}
        }
        shape
    }
}
