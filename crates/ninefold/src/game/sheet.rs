//! All that is written on the board, and the one function that applies a move to it.

use std::collections::BTreeSet;
use std::ops::{Index, IndexMut};

use super::marks::{Colour, Marks};
use super::moves::AnyMove;
use crate::variant::{Cell, DigitSet, Grid, Sudoku};

/// All that is written in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Square {
    /// 0 if it is empty.
    pub value: u8,
    pub pencil: DigitSet,
    pub centre: DigitSet,
    pub struck: DigitSet,
    pub colour: Option<Colour>,
    /// The colour of each digit's candidate.
    pub tints: [Option<Colour>; 25],
}

impl Square {
    /// The marks of one kind, unless something on the board hides them.
    pub fn marks(&self, marks: Marks) -> DigitSet {
        match marks {
            Marks::Pencil => self.pencil - self.struck,
            Marks::Centre => self.centre - self.struck,
            Marks::Struck => self.struck,
        }
    }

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
    size: u8,
    pub squares: Vec<Square>,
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
        let square = |&value| Square { value, ..Square::default() };
        let squares = givens.as_bytes().iter().map(square).collect();
        Self { size: givens.size(), squares, revealed: false }
    }

    pub fn grid(&self) -> Grid {
        let digits = self.squares.iter().map(|square| square.value).collect();
        Grid::new(self.size, digits).expect("every move fits the grid")
    }

    /// Saved games are loaded by replaying their moves, so what a move does can never change. A
    /// new behaviour needs a new move.
    pub fn apply(&mut self, action: &AnyMove, sudoku: &Sudoku, solution: Option<&Grid>) {
        match *action {
            AnyMove::Place { cell, digit } => {
                self[cell].value = sudoku.givens().get(cell).unwrap_or(digit);
            }
            AnyMove::Mark { marks, ref cells, digit } => self.change_empty(cells, |square| {
                // Writing a digit in takes back striking it out.
                square.struck.remove(digit);
                square.marks_mut(marks).insert(digit);
            }),
            AnyMove::Unmark { marks, ref cells, digit } => {
                self.change_empty(cells, |square| square.marks_mut(marks).remove(digit));
            }
            AnyMove::Strike(ref candidates) => {
                for (cell, digit) in candidates {
                    self.change_empty([cell], |square| square.struck.insert(*digit));
                }
            }
            AnyMove::Colour { ref cells, colour } => {
                cells.iter().for_each(|&cell| self[cell].colour = colour);
            }
            AnyMove::Tint { ref cells, digit, colour } => {
                self.change_empty(cells, |square| square.tints[usize::from(digit - 1)] = colour);
            }
            AnyMove::Erase(ref cells) => self.erase(cells, sudoku),
            AnyMove::Reveal => {
                if let Some(solution) = solution.filter(|_| !self.solves(sudoku)) {
                    solution.digits().for_each(|(cell, digit)| self[cell].value = digit);
                    self.revealed = true;
                }
            }
            AnyMove::Restart => *self = Self::new(sudoku.givens()),
        }
    }

    pub fn solves(&self, sudoku: &Sudoku) -> bool {
        self.squares.iter().all(|square| square.value > 0)
            && sudoku.with_givens(self.grid()).is_ok_and(|full| full.clashes().next().is_none())
    }

    fn erase(&mut self, cells: &BTreeSet<Cell>, sudoku: &Sudoku) {
        let given = |cell| sudoku.givens().get(cell).unwrap_or(0);
        let has_entry = cells.iter().any(|&cell| self[cell].value != given(cell));
        let has_marks = !has_entry && cells.iter().any(|&cell| self.has_marks(cell, sudoku));
        for &cell in cells {
            let Square { value, colour, .. } = self[cell];
            self[cell] = match (has_entry, has_marks) {
                (true, _) => Square { value: given(cell), ..self[cell] },
                (_, true) => Square { value, colour, ..Square::default() },
                _ => Square { colour: None, tints: Default::default(), ..self[cell] },
            };
        }
    }

    /// Only rows, columns and regions hide a mark here. What other rules hide may change between
    /// releases, and a move must not.
    fn has_marks(&self, cell: Cell, sudoku: &Sudoku) -> bool {
        let region = |cell| sudoku.layout().region_of(cell);
        let shares_a_house = |other: &Cell| {
            other.row == cell.row
                || other.column == cell.column
                || region(cell).is_some() && region(*other) == region(cell)
        };
        let seen = Cell::all(self.size).filter(shares_a_house).map(|other| self[other].value);
        let Square { value, pencil, centre, struck, .. } = self[cell];
        value == 0 && !((pencil | centre | struck) - seen.collect()).is_empty()
    }

    fn change_empty<'a>(
        &mut self,
        cells: impl IntoIterator<Item = &'a Cell>,
        change: impl Fn(&mut Square),
    ) {
        for &cell in cells {
            if self[cell].value == 0 {
                change(&mut self[cell]);
            }
        }
    }

    /// What it takes to get from here back to `before`.
    pub fn undo_to(&self, before: &Self) -> Undo {
        let changed = Cell::all(self.size).filter(|&cell| self[cell] != before[cell]);
        Undo {
            squares: changed.map(|cell| (cell, before[cell])).collect(),
            revealed: before.revealed,
        }
    }

    /// Whether `undo` would change nothing but the colours of candidates.
    pub fn only_tints_differ(&self, undo: &Undo) -> bool {
        let is_same =
            |&(cell, old): &(Cell, Square)| Square { tints: old.tints, ..self[cell] } == old;
        self.revealed == undo.revealed && undo.squares.iter().all(is_same)
    }

    pub fn undo(&mut self, undo: &Undo) {
        undo.squares.iter().for_each(|&(cell, square)| self[cell] = square);
        self.revealed = undo.revealed;
    }
}

impl Index<Cell> for Sheet {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        assert!(cell.is_within(self.size), "the grid has no {cell}");
        &self.squares[cell.index(self.size)]
    }
}

impl IndexMut<Cell> for Sheet {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.index(self.size)]
    }
}
