//! The small digits in an empty cell.

use ninefold::draw::{Form, Ink, Point, Rect, Weight};
use ninefold::variant::Cell;

use super::figure::{Picture, text};
use super::paint::Paint;
use super::scene::{Scene, Square};
use super::symbol::Badge;

/// A digit's width, as a share of the font's size.
const DIGIT_WIDTH: f32 = 0.58;

impl Scene {
    pub(super) fn draw_notes(&self, picture: &mut Picture, cell: Cell, square: &Square) {
        if square.notes.is_empty() && square.centre.is_empty() {
            for shape in self.drawing.contents(cell) {
                picture.add(shape.form, Paint::Ink(shape.ink));
            }
        }
        for (index, digit) in square.notes.iter().enumerate() {
            let (at, size) = match self.drawing.mark(cell, digit, Ink::Mark).form {
                _ if !square.centre.is_empty() => self.edge_place(cell, digit),
                Form::Text { at, size, .. } if self.size <= 9 || square.notes.len() > 12 => {
                    (at, size)
                }
                _ => self.packed_place(cell, index, square.notes.len()),
            };
            self.draw_note(picture, cell, digit, (at, size), Paint::Note);
        }
        // Numbers of two figures need a gap between them.
        let gap = if self.drawing.has_wide_symbols() { 0.5 } else { 0.0 };
        let width = |digit| (self.alphabet.symbol(digit).len() as f32 + gap) * DIGIT_WIDTH;
        let total: f32 = square.centre.iter().map(width).sum();
        let size = (0.86 / total).min(0.3);
        let mut at = Rect::of_cell(cell).centre() - Point::new(total * size / 2.0, 0.0);
        for digit in square.centre.iter() {
            let half = Point::new(width(digit) * size / 2.0, 0.0);
            self.draw_note(picture, cell, digit, (at + half, size), Paint::Accent);
            at = at + half * 2.0;
        }
    }

    /// In a large grid, notes in fixed places would be too small to read, so they close up.
    fn packed_place(&self, cell: Cell, index: usize, count: usize) -> (Point, f32) {
        let (min, last) =
            (self.drawing.mark_rect(cell, 1).min, self.drawing.mark_rect(cell, self.size));
        let (columns, rows) = match count {
            ..=4 => (2, 2),
            5..=6 => (if self.drawing.has_wide_symbols() { 2 } else { 3 }, 3),
            _ => (3, count.div_ceil(3)),
        };
        let width = (Rect::of_cell(cell).centre().x - min.x) * 2.0 / columns as f32;
        let height = (last.max.y - min.y) / rows as f32;
        let (column, row) = ((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5);
        let size =
            (width / if self.drawing.has_wide_symbols() { 1.3 } else { 0.8 }).min(height * 1.1);
        (min + Point::new(column * width, row * height), size.min(0.34))
    }

    /// Where centre marks need the middle, the notes stand half above them and half below.
    fn edge_place(&self, cell: Cell, digit: u8) -> (Point, f32) {
        let (first, per_row) = (self.drawing.mark_rect(cell, 1), self.size.div_ceil(2));
        let row = if digit <= per_row { first } else { self.drawing.mark_rect(cell, self.size) };
        let pitch = (Rect::of_cell(cell).centre().x - first.min.x) * 2.0 / f32::from(per_row);
        let x = first.min.x + pitch * (f32::from((digit - 1) % per_row) + 0.5);
        let figures = self.alphabet.symbol(self.size).len() as f32;
        (Point::new(x, row.centre().y), (pitch / figures / 0.68).min(first.height()).min(0.24))
    }

    fn draw_note(
        &self,
        picture: &mut Picture,
        cell: Cell,
        digit: u8,
        place: (Point, f32),
        paint: Paint,
    ) {
        let ((at, size), square) = (place, &self.squares[cell.index(self.size)]);
        let (symbol, candidate, proof) = (self.alphabet.symbol(digit), (cell, digit), &self.proof);
        let badge = Badge {
            circle: proof.circled.contains(&candidate) || proof.placed == Some(candidate),
            square: proof.squared.contains(&candidate),
            struck: proof.removed.contains(&candidate),
        };
        if badge != Badge::default() {
            return picture.badge(badge, &symbol, at, size);
        }
        if square.undecided.contains(digit) {
            let doubt = text(format!("{symbol}?"), at, size * 0.75, Weight::Regular);
            return picture.wash(doubt, paint, 0.6);
        }
        let tint = square.tints.iter().find(|tint| tint.0 == digit);
        let is_highlighted = self.highlight == Some(digit);
        match tint {
            Some(&(_, it)) => picture.wash(
                Form::Disc { centre: at, radius: size * 0.62 },
                Paint::Colour(it),
                0.62,
            ),
            None if is_highlighted => picture.highlight(at, size * 1.15),
            None => {}
        }
        if is_highlighted || tint.is_some() {
            picture.add(text(symbol, at, size, Weight::Bold), Paint::Text);
        } else {
            let opacity = if square.is_pair == Some(false) { 0.5 } else { 1.0 };
            picture.wash(text(symbol, at, size, Weight::Regular), paint, opacity);
        }
    }
}
