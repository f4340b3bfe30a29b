//! Sudoku: the board and its rules, a very fast solver, a generator, and puzzle files.
//!
//! ```
//! use ninefold::{Grid, Solutions};
//!
//! let grid: Grid =
//!     "..81..5..96..8.....5..36.98..7.69.12..68.73..81.45.6..42.67..8.....4..63..5..87..".parse()?;
//! match grid.solve() {
//!     Solutions::Unique(solution) => println!("{solution}"),
//!     Solutions::Several(_) => println!("more than one solution"),
//!     Solutions::None => println!("no solution"),
//! }
//! # Ok::<(), ninefold::format::ReadError>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | Place digits and test the rules | [`Grid`], [`House`] |
//! | Solve and count | [`Grid::solve`], [`Puzzle`] |
//! | Other sizes, killer, jigsaw and other rules | [`variant`] |
//! | Hint, explain and rate | [`logic`] |
//! | Make puzzles | [`Generator`], [`AnyGenerator`] |
//! | Check and print them | [`Grid::diagnose`], [`mod@print`] |
//! | Make a whole book from a file | [`recipe`] |
//! | Build a game, of any size and rules | [`game`] |
//! | Read and write files | [`Grid::from_file`], [`mod@format`] |
//! | Add to, filter, verify and transform data sets | [`dataset`] |
//! | Give the command line's answers and JSON | [`report`] |
//!
//! What this documentation leaves out serves Ninefold's own programs, and may change in any release.

#![warn(missing_docs, missing_debug_implementations)]

// The search's tests share files with those of the API, which call the crate by its name.
#[cfg(test)]
extern crate self as ninefold;

mod board;
mod budget;
pub mod dataset;
mod diagnose;
#[doc(hidden)]
pub mod draw;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod file;
pub mod format;
pub mod game;
mod generate;
pub mod logic;
mod names;
mod plural;
pub mod print;
#[cfg(not(target_family = "wasm"))]
pub mod recipe;
pub mod report;
mod solve;
pub mod variant;

pub use board::{
    Candidate, Candidates, Cell, CellSet, CellSetIter, Clash, Digit, DigitSet, DigitSetIter, Grid,
    House, HouseDigits, HouseKind, Notation, Position, Symmetry,
};
pub use budget::{Budget, Stopped};
pub use diagnose::{Diagnosis, Suspect};
pub use generate::{
    AnyGenerator, GenerateError, Generated, Generator, Pattern, Variant, parse_band,
};
pub use names::UnknownName;
pub use solve::{NotUnique, Puzzle, Solutions};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
