//! One grid, measured. Its shapes are made again for its page, since a book has too many to keep.

use std::borrow::Cow;
use std::collections::HashSet;

use super::press::Floor;
use crate::draw::{Board, Form, Hue, Ink, Layer, Rect, Shape};
use crate::variant::{Cell, Grid, Sudoku};

/// Pencil marks cannot be read at a smaller font size than this.
pub const SMALLEST_MARK: f32 = 4.0;

/// What stands in the cells that are not given.
#[derive(Clone, Copy)]
pub enum Fill<'a> {
    Nothing,
    Marks,
    Answer(&'a Grid),
    /// An answer whose rules are drawn in full, to be learnt from.
    Example(&'a Grid),
}

pub struct Drawing<'a> {
    sudoku: Cow<'a, Sudoku>,
    fill: Fill<'a>,
    /// In cells, as are the two font sizes.
    pub bounds: Rect,
    smallest_text: f32,
    mark_size: Option<f32>,
}

fn layers(board: &Board) -> impl Iterator<Item = (Layer, &Shape)> {
    Layer::ALL.iter().flat_map(|&layer| board.layer(layer).iter().map(move |shape| (layer, shape)))
}

fn text_size(shape: &Shape) -> Option<f32> {
    if let Form::Text { size, .. } = shape.form { Some(size) } else { None }
}

impl<'a> Drawing<'a> {
    pub fn new(sudoku: &'a Sudoku, fill: Fill<'a>, floor: Floor) -> Self {
        // Held to the floor, a cage's sum would make each answer as large as its puzzle.
        let sudoku = match fill {
            Fill::Answer(_) if floor.text > 0.0 => Cow::Owned(without_written_rules(sudoku)),
            _ => Cow::Borrowed(sudoku),
        };
        let board = Board::new(&sudoku);
        let (bounds, mark_size) =
            (board.bounds(), matches!(fill, Fill::Marks).then(|| board.mark_size()));
        let drawing = Self { sudoku, fill, bounds, smallest_text: 1.0, mark_size };
        let smallest_text =
            drawing.shapes_of(&board).iter().filter_map(text_size).fold(1.0, f32::min);
        Self { smallest_text, ..drawing }
    }

    /// The side of the square that it fills, in cells.
    pub fn span(&self) -> f32 {
        self.bounds.width().max(self.bounds.height())
    }

    /// The side at which all its text is of `size` or more.
    pub fn side_for_text(&self, size: f32) -> f32 {
        self.span() * size / self.smallest_text
    }

    /// The side at which any pencil marks can be read.
    pub fn side_for_marks(&self) -> f32 {
        self.mark_size.map_or(0.0, |size| self.span() * SMALLEST_MARK / size)
    }

    pub fn height(&self, side: f32) -> f32 {
        side * self.bounds.height() / self.span()
    }

    pub fn size(&self) -> u8 {
        self.sudoku.size()
    }

    pub fn shapes(&self) -> Vec<Shape> {
        self.shapes_of(&Board::new(&self.sudoku))
    }

    fn shapes_of(&self, board: &Board) -> Vec<Shape> {
        let is_answer = matches!(self.fill, Fill::Answer(_));
        let rule = |(layer, shape): (Layer, &Shape)| match is_answer && layer != Layer::Grid {
            true => faint(shape.clone()),
            false => shape.clone(),
        };
        let (mut shapes, givens) = (Vec::from_iter(layers(board).map(rule)), self.sudoku.givens());
        let marks = self.mark_size.map_or(Vec::new(), |_| self.sudoku.pencil_marks());
        for (index, cell) in Cell::all(givens.size()).enumerate() {
            match (givens.get(cell), self.fill) {
                (None, Fill::Answer(answer) | Fill::Example(answer)) => {
                    shapes.extend(answer.get(cell).map(|it| board.digit(cell, it, Ink::Entry)));
                }
                (None, Fill::Marks) => {
                    shapes.extend(marks[index].iter().map(|it| board.mark(cell, it, Ink::Mark)));
                }
                _ => shapes.extend(board.contents(cell)),
            }
        }
        shapes
    }
}

/// Without the rules that have text, or signs on the lines of the grid.
fn without_written_rules(sudoku: &Sudoku) -> Sudoku {
    let board = Board::new(sudoku);
    let texts =
        layers(&board).filter(|&(layer, it)| layer == Layer::Signs || text_size(it).is_some());
    let written: HashSet<_> =
        texts.filter_map(|(_, it)| Some(sudoku.rules()[it.rule?].name())).collect();
    let rules = sudoku.rules().iter().filter(|rule| !written.contains(rule.name())).cloned();
    let mut plainer =
        Sudoku::new(sudoku.layout().clone(), sudoku.givens().clone(), rules.collect())
            .expect("fewer rules fit too");
    plainer.notes.alphabet = sudoku.notes.alphabet;
    plainer
}

/// In an answer, which is small and full, the rules step back so that the digits can be read.
fn faint(shape: Shape) -> Shape {
    let ink = match shape.ink {
        Ink::Clue | Ink::Black => Ink::Tone(Hue::Grey),
        Ink::Deep(hue) | Ink::Tone(hue) => Ink::Tint(hue),
        Ink::Tint(hue) => Ink::Wash(hue),
        ink => ink,
    };
    Shape { ink, ..shape }
}
