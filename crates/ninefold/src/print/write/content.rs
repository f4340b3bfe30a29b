//! A page's shapes as PDF's drawing operators.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};

use super::subset::{self, Subsets};
use crate::draw::{Cap, Form, Point, Theme};
use crate::print::page::{Page, baseline};
use crate::print::text::{Fonts, Glyph};

/// What was last set, so that nothing is set twice.
struct Pen {
    content: Content,
    height: f32,
    colour: [u8; 3],
    cap: Cap,
    dash: Option<[f32; 2]>,
    font: Option<(usize, f32)>,
}

pub fn draw(page: &Page, fonts: &Fonts, subsets: &mut Subsets) -> Vec<u8> {
    let mut pen = Pen {
        content: Content::new(),
        height: page.height,
        colour: [0; 3],
        cap: Cap::Flat,
        dash: None,
        font: None,
    };
    pen.content.set_line_join(LineJoinStyle::RoundJoin);
    let is_text = |form: &Form| matches!(form, Form::Text { .. });
    for run in page.shapes.chunk_by(|a, b| is_text(&a.0.form) && is_text(&b.0.form)) {
        if is_text(&run[0].0.form) {
            pen.content.begin_text();
        }
        for (shape, lettering) in run {
            pen.colour(shape.ink.rgb(Theme::Light));
            match &shape.form {
                Form::Line { points, width, cap, dash } => {
                    pen.style(*width, *cap, *dash).path(points).stroke()
                }
                Form::Polygon(points) => pen.path(points).fill_nonzero(),
                Form::Disc { centre, radius } => pen.circle(*centre, *radius).fill_nonzero(),
                Form::Ring { centre, radius, width } => {
                    pen.style(*width, Cap::Round, None).circle(*centre, *radius).stroke()
                }
                &Form::Text { ref text, at, align, size, weight } => {
                    let line = fonts.line(text, *lettering, weight);
                    let left = at.x - align.share() * size * line.width;
                    for glyphs in line.glyphs.chunk_by(|a, b| (a.face, a.y) == (b.face, b.y)) {
                        let start = Point::new(left, baseline(at.y, size));
                        pen.show(glyphs, start, size, fonts, subsets);
                    }
                    &mut pen.content
                }
            };
        }
        if is_text(&run[0].0.form) {
            pen.content.end_text();
        }
    }
    pen.content.finish().to_vec()
}

/// Hundredths of a point keep the file small.
fn round(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

impl Pen {
    /// PDF measures from the bottom.
    fn point(&self, point: Point) -> (f32, f32) {
        (round(point.x), round(self.height - point.y))
    }

    fn colour(&mut self, colour: [u8; 3]) {
        if std::mem::replace(&mut self.colour, colour) != colour {
            let [red, green, blue] = colour.map(|channel| round(f32::from(channel) / 255.0));
            // A press prints grey with black ink alone.
            if red == green && green == blue {
                self.content.set_fill_gray(red).set_stroke_gray(red);
            } else {
                self.content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
            }
        }
    }

    fn style(&mut self, width: f32, cap: Cap, dash: Option<[f32; 2]>) -> &mut Self {
        self.content.set_line_width(round(width));
        if std::mem::replace(&mut self.cap, cap) != cap {
            self.content.set_line_cap(match cap {
                Cap::Flat => LineCapStyle::ButtCap,
                Cap::Round => LineCapStyle::RoundCap,
                Cap::Square => LineCapStyle::ProjectingSquareCap,
            });
        }
        if std::mem::replace(&mut self.dash, dash) != dash {
            let lengths = dash.into_iter().flatten().map(|length| round(length).max(0.01));
            self.content.set_dash_pattern(lengths, 0.0);
        }
        self
    }

    /// Shows glyphs of one font and one height, from a line that begins at `start`.
    fn show(
        &mut self,
        glyphs: &[Glyph],
        start: Point,
        size: f32,
        fonts: &Fonts,
        subsets: &mut Subsets,
    ) {
        let &Glyph { face, x: mut pen, y: rise, .. } = &glyphs[0];
        if self.font.replace((face, size)) != Some((face, size)) {
            self.content.set_font(Name(subset::resource(face).as_bytes()), round(size));
        }
        let (x, y) = self.point(start + Point::new(pen, -rise) * size);
        let mut shown = self.content.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]).show_positioned();
        let (mut items, mut codes) = (shown.items(), Vec::new());
        for glyph in glyphs {
            // Kerning and accents move a glyph from where the one before it ends.
            let back = (1000.0 * (pen - glyph.x)).round();
            if back != 0.0 {
                items.show(Str(&std::mem::take(&mut codes))).adjust(back);
            }
            codes.extend(subsets.number(glyph).to_be_bytes());
            pen += fonts.faces[face].advance(glyph.id) - back / 1000.0;
        }
        items.show(Str(&codes));
    }

    fn path(&mut self, points: &[Point]) -> &mut Content {
        for (index, &point) in points.iter().enumerate() {
            let (x, y) = self.point(point);
            if index == 0 {
                self.content.move_to(x, y)
            } else {
                self.content.line_to(x, y)
            };
        }
        &mut self.content
    }

    /// PDF has no circle, so each quarter is a curve.
    fn circle(&mut self, centre: Point, radius: f32) -> &mut Content {
        const BULGE: f32 = 0.5523;
        let ways = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0), (1.0, 0.0)]
            .map(|(x, y)| Point::new(x, y) * radius);
        self.path(&[centre + ways[0]]);
        for quarter in ways.windows(2) {
            let (from, to) = (quarter[0], quarter[1]);
            let [a, b, c] =
                [from + to * BULGE, to + from * BULGE, to].map(|way| self.point(centre + way));
            self.content.cubic_to(a.0, a.1, b.0, b.1, c.0, c.1);
        }
        self.content.close_path()
    }
}
