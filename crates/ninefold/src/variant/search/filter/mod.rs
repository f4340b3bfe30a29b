//! Filters: each strikes out the candidates that one constraint cannot use.
//!
//! A filter sees only the masks of its own cells, none of which is empty. It may leave a candidate
//! that is false, but once each cell has one digit it must tell whether the constraint holds.

pub mod cases;
mod contains;
mod records;
mod sets;
mod sum;

pub use sets::Combinations;
pub use sum::Equation;

use crate::variant::constraints::{Mask, Pattern};

/// The candidates leave no solution.
pub struct Contradiction;

pub type Outcome<T = ()> = Result<T, Contradiction>;

pub enum Filter {
    Sum(Equation),
    Pattern(Pattern),
    /// The digits of the first half of the cells are in the second half too.
    Leftovers,
}

impl Filter {
    /// Narrows `masks`, and gives digits that must each stand in one of its [`holders`](Self::holders).
    #[inline]
    pub fn apply(&self, masks: &mut [Mask], table: &Combinations) -> Outcome<Mask> {
        match self {
            Self::Sum(equation) => equation.filter(masks, table),
            Self::Leftovers => Ok(contains::leftovers(masks)),
            Self::Pattern(Pattern::OneOfSets(sets)) => sets::one_of(sets, masks),
            Self::Pattern(Pattern::Contains(digits)) => contains::filter(digits, masks),
            Self::Pattern(Pattern::OneOfCases(cases)) => Ok(cases::filter(cases, masks, table)),
            Self::Pattern(Pattern::Records(count)) => records::filter(*count, masks),
        }
    }

    /// Those of its cells in which a needed digit may stand.
    pub fn holders<'a>(&self, cells: &'a [usize]) -> &'a [usize] {
        if matches!(self, Self::Leftovers) { &cells[cells.len() / 2..] } else { cells }
    }
}

fn ensure(holds: bool) -> Outcome {
    if holds { Ok(()) } else { Err(Contradiction) }
}
