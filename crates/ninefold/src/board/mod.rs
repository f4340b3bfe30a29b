//! The board and the rules of Sudoku. Everything else in the library stands on these types.

mod candidates;
mod cell;
mod digit;
mod grid;
mod house;
mod minlex;
mod notation;
mod position;
mod set;
mod symmetry;
mod transform;

pub use candidates::{Candidate, Candidates};
pub use cell::Cell;
pub use digit::Digit;
pub use grid::{Clash, Grid};
pub use house::{House, HouseDigits, HouseKind};
pub use notation::Notation;
pub(crate) use notation::repeat_in_words;
pub use position::Position;
pub(crate) use set::bits;
pub use set::{CellSet, CellSetIter, DigitSet, DigitSetIter};
pub use symmetry::Symmetry;
pub(crate) use transform::Transform;
