//! Which slip in copying a puzzle left it with several solutions.

use crate::variant::cell::Cell;
use crate::variant::sudoku::Sudoku;
use crate::{Budget, Notation, Stopped};

/// A slip of the hand without which a puzzle would have one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Slip {
    /// The given in this cell should be this digit.
    Digit { cell: Cell, digit: u8 },
    /// The given in this cell belongs next to it in its row.
    Place { cell: Cell, to: Cell },
    /// This cell should have a given, as the one opposite has.
    Gap { cell: Cell },
}

impl Slip {
    /// The cell to look at.
    pub fn cell(self) -> Cell {
        let (Self::Digit { cell, .. } | Self::Place { cell, .. } | Self::Gap { cell }) = self;
        cell
    }

    /// The slip as a clause, such as `the 5 in r1c2 should be 6`.
    pub fn words(self, sudoku: &Sudoku, notation: Notation) -> String {
        let symbol = |digit| sudoku.notes.alphabet.symbol(digit);
        let (given, name) = (sudoku.givens().get(self.cell()), self.cell().name(notation));
        let given = given.map(symbol).unwrap_or_default();
        match self {
            Self::Digit { digit, .. } => {
                format!("the {given} in {name} should be {}", symbol(digit))
            }
            Self::Place { to, .. } => {
                format!("the {given} in {name} belongs in {}", to.name(notation))
            }
            Self::Gap { .. } => {
                format!("{name} lacks a given, as the pattern is symmetric but for that")
            }
        }
    }
}

impl Sudoku {
    /// For a puzzle with several solutions, the slips that could each be to blame, the likeliest first.
    ///
    /// Most printed puzzles look the same upside down. If mending some slip makes this one so, the
    /// others are left out.
    #[doc(hidden)]
    pub fn slips(&self, budget: &Budget) -> Result<Vec<Slip>, Stopped> {
        let (size, givens) = (self.size(), self.givens());
        let is_proper = |mended: &Self| {
            budget.check()?;
            Ok(mended.count_solutions(2, budget)? == 1)
        };
        if let [gap] = self.lone_gaps()[..] {
            for digit in 1..=size {
                if is_proper(&self.with_given(gap, Some(digit)))? {
                    return Ok(vec![Slip::Gap { cell: gap }]);
                }
            }
        }
        let mut found = Vec::new();
        for (cell, given) in givens.digits() {
            let beside = [-1, 1].into_iter().filter_map(|step| cell.offset((0, step), size));
            let moved = beside.filter(|&to| givens.get(to).is_none()).map(|to| {
                (Slip::Place { cell, to }, self.with_given(cell, None).with_given(to, Some(given)))
            });
            let retyped = (1..=size).filter(|&digit| digit != given);
            let retyped = retyped
                .map(|it| (Slip::Digit { cell, digit: it }, self.with_given(cell, Some(it))));
            for (slip, mended) in moved.chain(retyped) {
                if is_proper(&mended)? {
                    found.push((slip, mended.lone_gaps().is_empty()));
                }
            }
        }
        if found.iter().any(|&(_, is_symmetric)| is_symmetric) {
            found.retain(|&(_, is_symmetric)| is_symmetric);
        }
        // A finger slips to the next key more often than to any other.
        found.sort_by_key(|&(slip, _)| match slip {
            Slip::Digit { cell, digit } => {
                givens.get(cell).is_some_and(|it| it.abs_diff(digit) > 1)
            }
            Slip::Place { .. } | Slip::Gap { .. } => false,
        });
        Ok(found.into_iter().map(|(slip, _)| slip).collect())
    }

    /// The empty cells that lie opposite a given.
    fn lone_gaps(&self) -> Vec<Cell> {
        let last = self.size() - 1;
        let opposite = |(cell, _): (Cell, u8)| Cell::new(last - cell.row, last - cell.column);
        self.givens().digits().map(opposite).filter(|&it| self.givens().get(it).is_none()).collect()
    }
}
