//! The page that opens a section, and says how to play its puzzles.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::figure::key;
use super::frame::Frame;
use super::front::{flow, headed, text_size};
use super::press::Press;
use super::sheet::Sheet;
use super::words::{Paragraph, Words};
use crate::draw::{Board, Form, Hue, Ink, Layer, Point, Rect, Shape};
use crate::print::entry::Entry;
use crate::print::section::Section;
use crate::print::wording::Word;
use crate::variant::{Cell, Grid, Sudoku};

/// The words of a section's opener, for the puzzles with `numbers`.
pub fn words(section: &Section, numbers: RangeInclusive<usize>, press: &Press) -> Vec<Paragraph> {
    let (wording, (first, last)) = (press.wording, numbers.into_inner());
    let range = match first == last {
        true => wording.with(Word::Number, &[("n", &first)]),
        false => wording.with(Word::Range, &[("first", &first), ("last", &last)]),
    };
    let mut all = vec![Paragraph::new(range).centred()];
    all.extend(Paragraph::all_in(&section.text));
    all.iter_mut().skip(1).take(1).for_each(|first| first.space = 2.0);
    all.push(Paragraph {
        scale: 1.25,
        space: 1.8,
        ..Paragraph::bold(wording.get(Word::HowToPlay))
    });

    let mut seen = HashSet::new();
    let rules = section.entries.iter().flat_map(|entry| key(&entry.sudoku, press));
    let mut rules = Vec::from_iter(rules.filter(|rule| seen.insert(rule.text.clone())));
    if section.entries.iter().all(|entry| entry.answer.is_some()) {
        // It is set like the basic rule, which has no swatch either.
        rules.push(Paragraph { text: wording.get(Word::OneSolution).into(), ..rules[0].clone() });
    }
    all.extend(rules.into_iter().map(|rule| Paragraph { space: 0.55, ..rule }));
    all
}

/// The opener, with a picture of a row, a column and a region of `model` if there is room.
pub fn sheets<'a>(
    title: &str,
    words: &[Paragraph],
    model: &Entry,
    frame: &Frame,
    press: &Press,
) -> Vec<Sheet<'a>> {
    let ((sheet, top), size) = (headed(title, frame, press), text_size(frame));
    let (mut sheets, bottom) =
        flow(Words::new(words, size, frame.width(), press), sheet, top, frame);
    let (cells, room) = (f32::from(model.sudoku.size()), frame.height() - bottom - 3.0 * size);
    // A digit fills somewhat over half of its cell.
    let least = cells * press.floor.text.max(6.0) / 0.55;
    let side = (0.6 * frame.width()).min(44.0 * cells).max(least);
    let side = side.min(room).min(0.95 * frame.width());
    if let (Some(answer), Some(sheet), true) = (&model.answer, sheets.last_mut(), side >= least) {
        let corner =
            Point::new((frame.width() - side) / 2.0, bottom + 2.5 * size + (room - side) / 5.0);
        sheet.place(houses(&model.sudoku, answer), side / cells, corner);
    }
    sheets
}

/// The bare grid with a row, a column and a region filled. The digits are renamed so that the row
/// counts up, which also keeps the answer from being given away.
fn houses(sudoku: &Sudoku, answer: &Grid) -> Vec<Shape> {
    let (layout, size) = (sudoku.layout(), sudoku.size());
    let mut bare = Sudoku::new(layout.clone(), sudoku.givens().clone(), Vec::new())
        .expect("it has fewer rules");
    bare.notes.alphabet = sudoku.notes.alphabet;
    let board = Board::new(&bare);
    let region = layout.region_of(Cell::new(size - 1, 0)).filter(|_| !layout.regions_are_lines());
    let is_shown = |&cell: &Cell| {
        cell.row == 0
            || cell.column == size - 1
            || region.is_some() && layout.region_of(cell) == region
    };
    let digit = |cell| {
        let name =
            (1..=size).find(|&name| answer.get(Cell::new(0, name - 1)) == answer.get(cell))?;
        Some(board.digit(cell, name, Ink::Entry))
    };
    let cells = Cell::all(size).filter(is_shown);
    let shading =
        cells.clone().map(|cell| Form::rect(Rect::of_cell(cell)).inked(Ink::Wash(Hue::Grey)));
    shading.chain(board.layer(Layer::Grid).iter().cloned()).chain(cells.filter_map(digit)).collect()
}
