//! The moves of a 9×9 game.

use std::collections::BTreeSet;

use super::marks::{Colour, Marks};
use super::moves::AnyMove;
use crate::logic::Step;
use crate::{Candidate, Cell, CellSet, Digit, variant};

/// Something that a player does to the board. No move changes a given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Enters a digit, whether or not it clashes.
    Place {
        /// Where.
        cell: Cell,
        /// What.
        digit: Digit,
    },
    /// Adds a mark to empty cells.
    Mark {
        /// Of which kind.
        marks: Marks,
        /// Where.
        cells: CellSet,
        /// What.
        digit: Digit,
    },
    /// Takes a mark out of cells.
    Unmark {
        /// Of which kind.
        marks: Marks,
        /// Where.
        cells: CellSet,
        /// What.
        digit: Digit,
    },
    /// Strikes out candidates of any digits, as a hint does.
    Strike(Vec<Candidate>),
    /// Colours cells.
    Colour {
        /// Where.
        cells: CellSet,
        /// The colour, or `None` to clear it.
        colour: Option<Colour>,
    },
    /// Clears the top layer that any of the cells has: entries, else marks, else colours.
    Erase(CellSet),
    /// Fills in a solution, if there is one. It does not count as a win.
    Reveal,
    /// Clears everything but the givens.
    Restart,
}

/// The move that carries out a step.
impl From<&Step> for Move {
    fn from(step: &Step) -> Self {
        match step.placements().first() {
            Some(placement) => Self::Place { cell: placement.cell, digit: placement.digit },
            None => Self::Strike(step.eliminations().to_vec()),
        }
    }
}

impl From<Move> for AnyMove {
    fn from(action: Move) -> Self {
        match action {
            Move::Place { cell, digit } => Self::Place { cell: cell.into(), digit: digit.get() },
            Move::Mark { marks, cells, digit } => {
                Self::Mark { marks, cells: general(cells), digit: digit.get() }
            }
            Move::Unmark { marks, cells, digit } => {
                Self::Unmark { marks, cells: general(cells), digit: digit.get() }
            }
            Move::Strike(candidates) => {
                Self::Strike(candidates.iter().map(|it| (it.cell.into(), it.digit.get())).collect())
            }
            Move::Colour { cells, colour } => Self::Colour { cells: general(cells), colour },
            Move::Erase(cells) => Self::Erase(general(cells)),
            Move::Reveal => Self::Reveal,
            Move::Restart => Self::Restart,
        }
    }
}

impl Move {
    /// The move of a 9×9 game, if this type can say it.
    pub(super) fn of(action: &AnyMove) -> Option<Self> {
        let set =
            |cells: &BTreeSet<variant::Cell>| cells.iter().map(|it| it.to_classic()).collect();
        let candidate = |&(cell, digit)| variant::Candidate { cell, digit }.to_classic();
        Some(match *action {
            AnyMove::Place { cell, digit } => {
                Self::Place { cell: cell.to_classic(), digit: Digit::new(digit)? }
            }
            AnyMove::Mark { marks, ref cells, digit } => {
                Self::Mark { marks, cells: set(cells), digit: Digit::new(digit)? }
            }
            AnyMove::Unmark { marks, ref cells, digit } => {
                Self::Unmark { marks, cells: set(cells), digit: Digit::new(digit)? }
            }
            AnyMove::Strike(ref struck) => Self::Strike(struck.iter().map(candidate).collect()),
            AnyMove::Colour { ref cells, colour } => Self::Colour { cells: set(cells), colour },
            AnyMove::Tint { .. } => return None,
            AnyMove::Erase(ref cells) => Self::Erase(set(cells)),
            AnyMove::Reveal => Self::Reveal,
            AnyMove::Restart => Self::Restart,
        })
    }
}

pub(super) fn general(cells: CellSet) -> BTreeSet<variant::Cell> {
    cells.iter().map(variant::Cell::from).collect()
}
