//! The clue that is being drawn. It is in the draft from the moment that it makes sense.

use std::mem::discriminant;

use ninefold::variant::{Cell, Rule, Sudoku};

use super::setup::{rebuilt, with_region};
use super::sketch::{Shape, Sketch, towards};
use super::tool::{Keys, Makes, Tool, sorted};
use crate::words::sentence;

/// The most figures in a number, and digits in a quadruple.
const MOST_FIGURES: usize = 3;
const MOST_DIGITS: usize = 4;

pub struct Stroke {
    tool: &'static Tool,
    /// The draft as it was before.
    pub base: Sudoku,
    sketch: Sketch,
    /// The place among the rules of the cage that was taken up again.
    reopened: Option<usize>,
    /// Where the pointer last was, which need not be in the clue.
    pub pointer: Cell,
    /// A drag or a key has shown that the next tap is for another clue.
    is_closed: bool,
    has_typed: bool,
}

/// Why a stroke is no clue.
pub enum Fault {
    Unfinished,
    Refused(String),
}

/// The cage that `tool` would take up at a cell, with its place among the rules.
fn cage_at(tool: &Tool, sudoku: &Sudoku, cell: Cell) -> Option<(usize, Sketch)> {
    sudoku.rules().iter().enumerate().rev().find_map(|(index, rule)| match rule {
        Rule::Cage(cage) if tool.shape == Shape::Patch && cage.cells.contains(&cell) => {
            let sum = cage.sum.map(|sum| sum.to_string()).unwrap_or_default();
            let keys = sum.bytes().map(|figure| figure - b'0').collect();
            Some((index, Sketch { size: sudoku.size(), cells: cage.cells.clone(), keys }))
        }
        _ => None,
    })
}

impl Stroke {
    pub fn new(tool: &'static Tool, base: Sudoku, cell: Cell) -> Self {
        let (reopened, cage) = cage_at(tool, &base, cell).unzip();
        let fresh = Sketch { size: base.size(), cells: vec![cell], keys: Vec::new() };
        let (sketch, is_closed) = (cage.unwrap_or(fresh), reopened.is_some());
        Self { tool, base, sketch, reopened, pointer: cell, is_closed, has_typed: false }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.sketch.cells
    }

    pub fn is_full(&self) -> bool {
        self.tool.shape.is_full(&self.sketch)
    }

    /// Whether the setter has done enough that a fault should be told at once.
    pub fn is_meant(&self) -> bool {
        self.has_typed || self.is_full()
    }

    pub fn takes_tap(&self, cell: Cell) -> bool {
        !self.is_closed
            && !self.is_full()
            && self.tool.shape.reaches(self.cells(), cell)
            && cage_at(self.tool, &self.base, cell).is_none()
    }

    /// Whether a drag from `cell` goes on with this clue.
    pub fn goes_on_from(&self, cell: Cell) -> bool {
        match self.tool.shape.is_area() {
            true => self.cells().contains(&cell) || self.takes_tap(cell),
            false => self.cells().last() == Some(&cell),
        }
    }

    /// Adds a cell, or takes it back: from anywhere in an area, but only from the end of a line.
    pub fn toggle(&mut self, cell: Cell) {
        self.pointer = cell;
        let (is_area, is_full, cells) =
            (self.tool.shape.is_area(), self.is_full(), &mut self.sketch.cells);
        match cells.iter().rposition(|&it| it == cell) {
            Some(index) if is_area || index + 1 == cells.len() => _ = cells.remove(index),
            _ if is_full => {}
            _ => cells.push(cell),
        }
    }

    /// Follows the pointer through every cell on its way, which a quick hand skips.
    pub fn drag(&mut self, to: Cell) {
        // A region is seldom drawn in one go, and it ends by itself when it is full.
        self.is_closed |= self.tool.shape != Shape::Region;
        let way =
            std::iter::successors(Some(self.pointer), |&at| (at != to).then(|| towards(at, to)));
        for cell in way {
            match self.sketch.cells[..] {
                _ if self.tool.shape.is_area() && self.cells().contains(&cell) => {}
                [.., last] if last == cell => {}
                [.., before, last] if before == cell => self.toggle(last),
                _ => self.toggle(cell),
            }
        }
        self.pointer = to;
    }

    /// A key for which there is no room starts afresh, so a wrong number is just typed over.
    pub fn type_key(&mut self, key: u8) {
        let sketch = &mut self.sketch;
        let has_room = match self.tool.keys {
            Keys::Digits => sketch.keys.len() < MOST_DIGITS,
            _ => {
                let most = u16::from(sketch.size).pow(2);
                sketch.keys.len() < MOST_FIGURES
                    && sketch
                        .number()
                        .is_some_and(|it| 10 * u32::from(it) + u32::from(key) <= most.into())
            }
        };
        if !self.has_typed || !has_room {
            sketch.keys.clear();
        }
        sketch.keys.push(key);
        (self.has_typed, self.is_closed) = (true, true);
    }

    /// Takes back the last key, or else the last cell.
    pub fn backspace(&mut self) {
        self.has_typed = self.sketch.keys.pop().is_some();
        if !self.has_typed {
            self.sketch.cells.pop();
        }
    }

    pub fn clear(&mut self) {
        self.sketch.cells.clear();
    }

    /// The draft with this clue in it.
    pub fn result(&self) -> Result<Sudoku, Fault> {
        let (base, layout) = (&self.base, self.base.layout());
        let mut rules = base.rules().to_vec();
        let result = match self.tool.makes {
            _ if self.cells().is_empty() => {
                self.reopened.into_iter().for_each(|index| _ = rules.remove(index));
                rebuilt(base, layout.clone(), rules)
            }
            Makes::Jigsaw => with_region(base, self.cells()),
            Makes::Rule(make) => {
                let rule = make(self.sketch.clone()).ok_or(Fault::Unfinished)?;
                // Clues at the two ends of a row have the same cells, but are not in the same spot.
                let spot = |rule: &Rule| match rule {
                    Rule::XSum(_) | Rule::Skyscraper(_) | Rule::Arrow(_) => rule.cells(layout),
                    _ => sorted(rule.cells(layout)),
                };
                let is_rival =
                    |it: &Rule| discriminant(it) == discriminant(&rule) && spot(it) == spot(&rule);
                match self.reopened.or_else(|| rules.iter().position(is_rival)) {
                    Some(index) => rules[index] = rule,
                    None => rules.push(rule),
                }
                rebuilt(base, layout.clone(), rules)
            }
        };
        result.map_err(|invalid| Fault::Refused(sentence(&invalid.to_string())))
    }
}
