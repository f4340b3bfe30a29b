//! The page that opens a section, and says how to play its puzzles.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::drawing::{Drawing, Fill};
use super::figure::key;
use super::frame::Frame;
use super::front::{flow, headed};
use super::press::Press;
use super::run::STRETCH;
use super::sheet::Sheet;
use super::words::{Paragraph, Words};
use crate::draw::{Board, Form, Hue, Ink, Layer, Point, Rect, Shape};
use crate::logic::Level;
use crate::print::section::Section;
use crate::print::wording::Word;
use crate::variant::{Cell, Sudoku};
use crate::{AnyGenerator, Budget, Variant};

pub struct Opener {
    words: Vec<Paragraph>,
    illustration: Option<Illustration>,
}

struct Illustration {
    shapes: Vec<Shape>,
    bounds: Rect,
    /// The least width at which it can be read.
    least: f32,
    caption: Word,
}

impl Opener {
    /// For a section whose puzzles have `numbers`.
    pub fn new(section: &Section, numbers: RangeInclusive<usize>, press: &Press) -> Self {
        let (wording, (first, last)) = (press.wording, numbers.into_inner());
        let range = match first == last {
            true => wording.with(Word::Number, &[("n", &first)]),
            false => wording.with(Word::Range, &[("first", &first), ("last", &last)]),
        };
        let mut words = vec![Paragraph::new(range).centred()];
        words.extend(Paragraph::all_in(&section.text));
        words.iter_mut().skip(1).take(1).for_each(|first| first.space = 2.0);
        words.push(Paragraph {
            scale: 1.25,
            space: 1.8,
            ..Paragraph::bold(wording.get(Word::HowToPlay))
        });

        let mut seen = HashSet::new();
        let rules = section.entries.iter().flat_map(|entry| key(&entry.sudoku, press));
        let mut rules = Vec::from_iter(rules.filter(|rule| seen.insert(rule.text.clone())));
        if section.entries.iter().all(|entry| entry.answer.is_some()) {
            // It is set like the basic rule, which has no swatch either.
            rules.push(Paragraph {
                text: wording.get(Word::OneSolution).into(),
                ..rules[0].clone()
            });
        }
        words.extend(rules.into_iter().map(|rule| Paragraph { space: 0.55, ..rule }));
        let model = &section.entries[0].sudoku;
        Self { words, illustration: houses(model, press).or_else(|| example(model, press)) }
    }

    /// The illustration is left out where there is no room for it.
    pub fn sheets<'a>(&self, title: &str, frame: &Frame, press: &Press) -> Vec<Sheet<'a>> {
        let ((sheet, top), size, width) =
            (headed(title, frame, press), frame.text_size(), frame.width());
        let (mut sheets, bottom) =
            flow(Words::new(&self.words, size, width, press), sheet, top, frame);
        if let Some(Illustration { shapes, bounds, least, caption }) = &self.illustration {
            let caption = Paragraph::new(press.wording.get(*caption)).centred();
            let caption = Words::new([&caption], 0.85 * size, width, press).spaced();
            let (cells, top) = (bounds.width().max(bounds.height()), bottom + 1.8 * size);
            let room = frame.height() - top - caption.height();
            let side = (0.6 * width).min(44.0 * cells).max(*least).min(room).min(0.98 * width);
            if let Some(sheet) = sheets.last_mut().filter(|_| side >= least / STRETCH) {
                let (scale, top) = (side / cells, top + (room - side) / 5.0);
                let origin = Point::new(width / 2.0, top)
                    - Point::new(bounds.centre().x, bounds.min.y) * scale;
                sheet.place(shapes.iter().cloned(), scale, origin);
                caption.draw(sheet, Point::new(0.0, top + bounds.height() * scale), width);
            }
        }
        sheets
    }
}

/// For a puzzle with boxes and no other rule: its grid, with a row, a column and a box filled.
fn houses(sudoku: &Sudoku, press: &Press) -> Option<Illustration> {
    let (layout, size) = (sudoku.layout(), sudoku.size());
    let is_plain = sudoku.rules().is_empty() && !layout.regions_are_lines();
    let ((height, width), board) = (layout.box_shape().filter(|_| is_plain)?, Board::new(sudoku));
    let is_shown = |&Cell { row, column }: &Cell| {
        row == 0 || column == size - 1 || row >= size - height && column < width
    };
    // Each row of this solution is the one above it, moved along.
    let digit = |Cell { row, column }| (row % height * width + row / height + column) % size + 1;
    let cells = Cell::all(size).filter(is_shown);
    let shading =
        cells.clone().map(|cell| Form::rect(Rect::of_cell(cell)).inked(Ink::Wash(Hue::Grey)));
    let digits = cells.map(|cell| board.digit(cell, digit(cell), Ink::Entry));
    let shapes = shading.chain(board.layer(Layer::Grid).iter().cloned()).chain(digits).collect();
    // A digit fills somewhat over half of its cell.
    let least = f32::from(size) * press.floor.text.max(6.0) / 0.55;
    Some(Illustration { shapes, bounds: board.bounds(), least, caption: Word::Houses })
}

/// Another puzzle of the same kind, solved, if it is one that is soon made.
fn example(sudoku: &Sudoku, press: &Press) -> Option<Illustration> {
    let variants = Variant::all_in(sudoku).filter(|all| all.len() <= 2 && sudoku.size() <= 9)?;
    let generator = AnyGenerator::new(u64::MAX).size(sudoku.size()).rules(variants);
    let mut made = generator.level(Level::Easy).generate(0, &Budget::unlimited()).ok()?;
    made.sudoku.notes.alphabet = sudoku.notes.alphabet;
    let drawing = Drawing::new(&made.sudoku, Fill::Example(&made.solution), press.floor);
    let least = drawing.side_for_text(press.floor.text.max(6.0));
    Some(Illustration {
        shapes: drawing.shapes(),
        bounds: drawing.bounds,
        least,
        caption: Word::Example,
    })
}
