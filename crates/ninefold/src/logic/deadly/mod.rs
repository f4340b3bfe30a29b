//! Deadly patterns: cells whose digits could be swapped for a second solution.
//!
//! A puzzle with one solution must escape each such pattern through one of the extra candidates in
//! its cells. The finders find the patterns, and `escape` what follows from that.

mod avoidable;
mod escape;
mod grave;
mod proof;
mod ring;

pub(super) use avoidable::avoidable_rectangle;
pub(super) use grave::{bug, rated_bug};
pub(super) use ring::{hidden_rectangle, rated_loops, unique_loop, unique_rectangle};

use crate::{Candidate, CellSet, Digit, DigitSet, House};

#[derive(Clone, Debug)]
struct Pattern {
    cells: CellSet,
    /// The two digits of a ring. A BUG has two of its own in each cell.
    pair: Option<DigitSet>,
    /// The candidates that are not part of the pattern. One of them is true.
    extras: Vec<Candidate>,
}

/// How the need to escape removes candidates.
#[derive(Clone, Debug)]
enum Escape {
    /// Type 1: only one cell has extras.
    OneCell,
    /// Types 2 and 5: all the extras are one digit.
    OneDigit(Digit),
    /// Type 3: the extras act as one more cell of a naked set.
    NakedSet { house: House, cells: CellSet, digits: DigitSet },
    /// Type 3: the cells with extras act as one cell of a hidden set.
    HiddenSet { house: House, cells: CellSet, digits: DigitSet },
    /// Type 4: one of the two cells with extras must hold this digit of the pattern.
    Confined { house: House, digit: Digit },
    /// Type 6 and hidden rectangles: two lines confine a digit to the corners.
    Cornered { houses: [House; 2], digit: Digit },
}

impl Pattern {
    fn extra_cells(&self) -> CellSet {
        self.extras.iter().map(|extra| extra.cell).collect()
    }

    fn extra_digits(&self) -> DigitSet {
        self.extras.iter().map(|extra| extra.digit).collect()
    }
}
