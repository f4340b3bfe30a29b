//! Text as curves, for a picture that cannot count on a viewer's fonts.

use tiny_skia::{Path, PathBuilder};
use ttf_parser::{GlyphId, OutlineBuilder};

use crate::draw::{Form, Point};
use crate::print::page::baseline;
use crate::print::text::{Fonts, Lettering};

/// The outline of `form`, if it is text with anything to see.
pub fn outline(form: &Form, lettering: Lettering, fonts: &Fonts) -> Option<Path> {
    let &Form::Text { ref text, at, align, size, weight } = form else { return None };
    let (line, mut path) = (fonts.line(text, lettering, weight), PathBuilder::new());
    let start = Point::new(at.x - align.share() * size * line.width, baseline(at.y, size));
    for glyph in &line.glyphs {
        let (typeface, origin) =
            (&fonts.faces[glyph.face], start + Point::new(glyph.x, -glyph.y) * size);
        let mut tracer = Tracer { path: &mut path, origin, scale: size * typeface.scaled(1) };
        typeface.face.outline_glyph(GlyphId(glyph.id), &mut tracer);
    }
    path.finish()
}

struct Tracer<'a> {
    path: &'a mut PathBuilder,
    origin: Point,
    scale: f32,
}

impl Tracer<'_> {
    /// A font measures upwards.
    fn at(&self, x: f32, y: f32) -> Point {
        self.origin + Point::new(x, -y) * self.scale
    }
}

impl OutlineBuilder for Tracer<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.move_to(to.x, to.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.line_to(to.x, to.y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (by, to) = (self.at(x1, y1), self.at(x, y));
        self.path.quad_to(by.x, by.y, to.x, to.y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (first, second, to) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
