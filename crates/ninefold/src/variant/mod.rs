//! Sudoku of any size from 4 to 25, with any regions and any mix of [rules].
//!
//! These types are siblings of the 9×9 ones at the crate's root. A [`Sudoku`] that is plain 9×9 is
//! still solved by the classic engine.
//!
//! ```
//! use ninefold::Budget;
//! use ninefold::variant::rules::{Cage, Thermo};
//! use ninefold::variant::{Cell, Grid, Layout, Solutions, Sudoku};
//!
//! let cells = |places: &[(u8, u8)]| places.iter().map(|&(row, column)| Cell::new(row, column)).collect();
//! let rules = vec![
//!     Thermo { cells: cells(&[(0, 0), (0, 1), (0, 2), (0, 3)]), is_slow: false }.into(),
//!     Thermo { cells: cells(&[(3, 3), (3, 2), (3, 1), (3, 0)]), is_slow: false }.into(),
//!     Cage { cells: cells(&[(1, 1), (1, 2)]), sum: Some(5) }.into(),
//! ];
//! let sudoku = Sudoku::new(Layout::standard(4)?, Grid::empty(4)?, rules)?;
//! let Solutions::Unique(solution) = sudoku.solve(&Budget::unlimited())? else { panic!() };
//! assert_eq!(solution.as_bytes()[4..8], [3, 4, 1, 2]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alphabet;
mod candidates;
mod cell;
mod clash;
mod combinations;
pub(crate) mod constraints;
mod convert;
pub(crate) mod decoration;
mod diagnose;
mod digits;
pub(crate) mod enumerate;
pub(crate) mod fingerprint;
mod grid;
mod house;
mod invalid;
mod layout;
mod minimal;
pub mod rules;
pub(crate) mod search;
mod solve;
mod stored;
mod sudoku;

pub use alphabet::Alphabet;
pub use cell::{Candidate, Cell, Direction, Lane};
pub use clash::Clash;
pub use combinations::Combination;
pub use diagnose::{Ambiguity, Clue, Diagnosis, Slip, Suggestion, Suspect};
pub use digits::DigitSet;
pub use fingerprint::{Fingerprint, Seen};
pub use grid::Grid;
pub use house::House;
pub(crate) use invalid::MAX_RULES;
pub use invalid::{Invalid, SIZES};
pub use layout::Layout;
pub use rules::{GridRule, Repair, Rule};
pub use solve::Solutions;
pub use sudoku::{Notes, Sudoku};
