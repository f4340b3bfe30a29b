//! All that is written on the board, and the one function that applies a move to it.

use std::ops::{Index, IndexMut};

use super::{Colour, Marks, Move};
use crate::{Cell, CellSet, Digit, DigitSet, Grid, Solutions};

/// All that is written in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Square {
    pub value: Option<Digit>,
    pub pencil: DigitSet,
    pub centre: DigitSet,
    pub struck: DigitSet,
    pub colour: Option<Colour>,
}

impl Square {
    fn marks_mut(&mut self, marks: Marks) -> &mut DigitSet {
        match marks {
            Marks::Pencil => &mut self.pencil,
            Marks::Centre => &mut self.centre,
            Marks::Struck => &mut self.struck,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sheet {
    squares: [Square; 81],
    /// The solution was filled in, so completing this sheet is no win.
    pub revealed: bool,
}

/// What a move overwrote.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Undo {
    squares: Vec<(Cell, Square)>,
    revealed: bool,
}

impl Sheet {
    pub fn new(givens: &Grid) -> Self {
        let square =
            |index| Square { value: givens.get(Cell::from_index(index)), ..Square::default() };
        Self { squares: std::array::from_fn(square), revealed: false }
    }

    pub fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self[cell].value)
    }

    pub fn allowed(&self, cell: Cell) -> DigitSet {
        match self[cell].value {
            Some(_) => DigitSet::EMPTY,
            None => !cell.peers().iter().filter_map(|peer| self[peer].value).collect::<DigitSet>(),
        }
    }

    pub fn visible(&self, marks: Marks, cell: Cell) -> DigitSet {
        let square = self[cell];
        self.allowed(cell)
            & match marks {
                Marks::Pencil => square.pencil - square.struck,
                Marks::Centre => square.centre - square.struck,
                Marks::Struck => square.struck,
            }
    }

    /// Saved games are loaded by replaying their moves, so what a move does can never change. A
    /// new behaviour needs a new move.
    pub fn apply(&mut self, action: &Move, givens: &Grid, solutions: &Solutions) {
        let empty = !self.grid().filled();
        match *action {
            Move::Place { cell, digit } if givens.is_empty(cell) => self[cell].value = Some(digit),
            Move::Place { .. } => {}
            Move::Mark { marks, cells, digit } => self.change(cells & empty, |square| {
                // Writing a digit in takes back striking it out.
                square.struck.remove(digit);
                square.marks_mut(marks).insert(digit);
            }),
            Move::Unmark { marks, cells, digit } => {
                self.change(cells & empty, |square| square.marks_mut(marks).remove(digit));
            }
            Move::Strike(ref candidates) => {
                for candidate in
                    candidates.iter().filter(|candidate| empty.contains(candidate.cell))
                {
                    self[candidate.cell].struck.insert(candidate.digit);
                }
            }
            Move::Colour { cells, colour } => self.change(cells, |square| square.colour = colour),
            Move::Erase(cells) => self.erase(cells, givens),
            Move::Reveal => self.reveal(solutions),
            Move::Restart => *self = Self::new(givens),
        }
    }

    fn erase(&mut self, cells: CellSet, givens: &Grid) {
        let entries = cells & (self.grid().filled() - givens.filled());
        let is_marked =
            |cell| Marks::ALL.iter().any(|&marks| !self.visible(marks, cell).is_empty());
        if !entries.is_empty() {
            self.change(entries, |square| square.value = None);
        } else if cells.iter().any(is_marked) {
            self.change(cells, |square| {
                *square = Square { value: square.value, colour: square.colour, ..Square::default() }
            });
        } else {
            self.change(cells, |square| square.colour = None);
        }
    }

    fn reveal(&mut self, solutions: &Solutions) {
        if let Some(solution) = solutions.any().filter(|_| !self.grid().is_solved()) {
            Cell::all().for_each(|cell| self[cell].value = solution.get(cell));
            self.revealed = true;
        }
    }

    fn change(&mut self, cells: CellSet, change: impl Fn(&mut Square)) {
        cells.iter().for_each(|cell| change(&mut self[cell]));
    }

    /// What it takes to get from here back to `before`.
    pub fn undo_to(&self, before: &Self) -> Undo {
        let changed = Cell::all().filter(|&cell| self[cell] != before[cell]);
        Undo {
            squares: changed.map(|cell| (cell, before[cell])).collect(),
            revealed: before.revealed,
        }
    }

    pub fn undo(&mut self, undo: &Undo) {
        undo.squares.iter().for_each(|&(cell, square)| self[cell] = square);
        self.revealed = undo.revealed;
    }
}

impl Index<Cell> for Sheet {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.squares[cell.index()]
    }
}

impl IndexMut<Cell> for Sheet {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.index()]
    }
}
