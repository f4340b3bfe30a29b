//! From characters to glyphs: which font has them, how they join, and where lines break.

mod font;
mod run;

mod fonts;

mod wrap;

pub use font::Font;
pub(super) use font::Typeface;
pub(super) use fonts::{Fonts, Lettering, is_right_to_left};
pub(super) use run::Glyph;
pub(super) use wrap::wrap;
