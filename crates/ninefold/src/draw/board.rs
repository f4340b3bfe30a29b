use std::collections::{HashMap, HashSet};

use super::canvas::{Canvas, Layer};
use super::geometry::{Point, Rect};
use super::ink::Ink;
use super::key::{KeyEntry, key};
use super::paint::paint;
use super::shape::{Align, Form, Shape, Weight, extent};
use super::{labels, regions};
use crate::variant::decoration::Decoration;
use crate::variant::{Cell, DigitSet, Sudoku};

/// How far the bounds reach past the grid, to take in the thickness of its border.
const RIM: f32 = 0.05;

/// A puzzle as shapes. Make it once, and paint it as often as needed.
#[derive(Clone, Debug)]
pub struct Board {
    sudoku: Sudoku,
    layers: [Vec<Shape>; Layer::ALL.len()],
    bounds: Rect,
    choices: HashMap<Cell, (usize, DigitSet)>,
    /// The room for pencil marks, from a cell's top left corner.
    mark_room: Rect,
    notes: Vec<&'static str>,
}

impl Board {
    /// Lays out the grid and the rules.
    pub fn new(sudoku: &Sudoku) -> Self {
        let (layout, mut seen) = (sudoku.layout(), HashSet::new());
        let rules = sudoku.rules().iter().enumerate().filter(|&(_, rule)| seen.insert(rule));
        let decorations: Vec<_> = rules
            .flat_map(|(index, rule)| {
                rule.decorations(layout).into_iter().map(move |it| (index, it))
            })
            .collect();
        let mut canvas =
            Canvas { size: layout.size(), alphabet: sudoku.notes.alphabet, ..Canvas::default() };
        paint(&mut canvas, &decorations, |canvas| regions::label(canvas, layout));
        regions::lines(&mut canvas, layout);

        let mut choices = HashMap::new();
        for &(rule, ref decoration) in &decorations {
            if let &Decoration::Choices { cell, digits } = decoration {
                let (_, kept) = choices.entry(cell).or_insert((rule, digits));
                *kept = kept.iter().filter(|&digit| digits.contains(digit)).collect();
            }
        }
        let grid = Rect { min: Point::default(), max: Point::new(1.0, 1.0) * layout.size().into() };
        let bounds =
            extent(canvas.layers.iter().flatten()).map_or(grid, |all| all.union(grid.grown(RIM)));
        Self {
            sudoku: sudoku.clone(),
            bounds,
            choices,
            mark_room: mark_room(&canvas),
            notes: canvas.notes.into_iter().collect(),
            layers: canvas.layers,
        }
    }

    /// The rectangle that all shapes lie in: the grid, its border, and any clues outside it.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The shapes of a layer, to be painted in order.
    pub fn layer(&self, layer: Layer) -> &[Shape] {
        &self.layers[layer as usize]
    }

    /// The rules in words, with a swatch for each that has a look.
    pub fn key(&self) -> Vec<KeyEntry> {
        key(&self.sudoku, &self.notes)
    }

    /// The cell that holds `point`.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let inside = 0.0..f32::from(self.sudoku.size());
        (inside.contains(&point.x) && inside.contains(&point.y))
            .then(|| Cell::new(point.y as u8, point.x as u8))
    }

    /// What the setter wrote in a cell: its given, or the small digits that it must hold one of.
    /// These are in no layer, since what a player writes takes their place.
    pub fn contents(&self, cell: Cell) -> Vec<Shape> {
        match (self.sudoku.givens().get(cell), self.choices.get(&cell)) {
            (Some(given), _) => vec![self.digit(cell, given, Ink::Given)],
            (None, Some(&(rule, digits))) => {
                let mark = |digit| Shape { rule: Some(rule), ..self.mark(cell, digit, Ink::Given) };
                digits.iter().map(mark).collect()
            }
            (None, None) => Vec::new(),
        }
    }

    /// A digit that fills a cell, in the puzzle's alphabet. A given is bold.
    pub fn digit(&self, cell: Cell, digit: u8, ink: Ink) -> Shape {
        let size = if self.has_wide_symbols() { 0.55 } else { 0.62 };
        self.symbol(digit, Point::centre_of(cell), size, ink)
    }

    /// A pencil mark in its digit's own place, clear of sums and cages.
    pub fn mark(&self, cell: Cell, digit: u8, ink: Ink) -> Shape {
        self.symbol(digit, self.mark_rect(cell, digit).centre(), self.mark_size(), ink)
    }

    /// The font size of pencil marks.
    pub(crate) fn mark_size(&self) -> f32 {
        let place = self.mark_rect(Cell::new(0, 0), 1);
        let widest = place.width() / if self.has_wide_symbols() { 1.35 } else { 0.8 };
        (place.height() * 1.1).min(widest).min(0.24)
    }

    /// The place of a pencil mark.
    pub fn mark_rect(&self, cell: Cell, digit: u8) -> Rect {
        let (size, room) = (self.sudoku.size(), self.mark_room);
        let columns = (size - 1).isqrt() + 1;
        let (rows, index) = (size.div_ceil(columns), digit.saturating_sub(1));
        let (width, height) = (room.width() / f32::from(columns), room.height() / f32::from(rows));
        let place =
            Point::new(f32::from(index % columns) * width, f32::from(index / columns) * height);
        let min = Point::corner_of(cell) + room.min + place;
        Rect { min, max: min + Point::new(width, height) }
    }

    /// Whether some digit is written with two figures.
    pub fn has_wide_symbols(&self) -> bool {
        self.sudoku.notes.alphabet.symbol(self.sudoku.size()).len() > 1
    }

    fn symbol(&self, digit: u8, at: Point, size: f32, ink: Ink) -> Shape {
        let weight = if ink == Ink::Given { Weight::Bold } else { Weight::Regular };
        let text = self.sudoku.notes.alphabet.symbol(digit);
        Form::Text { text, at, align: Align::Centre, size, weight }.inked(ink)
    }
}

/// It is the same in every cell, so that a digit's marks line up across the board.
fn mark_room(canvas: &Canvas) -> Rect {
    let side = (canvas.deepest_outline + 0.02).max(0.065);
    let margin = |is_top| {
        let has_label = canvas.labels.keys().any(|&(_, corner)| (corner < 2) == is_top);
        if has_label { labels::DEPTH + 0.02 } else { side }
    };
    Rect { min: Point::new(side, margin(true)), max: Point::new(1.0 - side, 1.0 - margin(false)) }
}
