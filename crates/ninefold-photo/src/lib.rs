//! Reads a classic Sudoku from a photograph or a screenshot. It needs no network and no system library.
//!
//! ```no_run
//! use ninefold_photo::Photo;
//!
//! let reading = Photo::decode(&std::fs::read("newspaper.jpg")?)?.read()?;
//! if reading.is_trustworthy() {
//!     println!("{}", reading.givens().to_line());
//! }
//! for cell in reading.doubtful() {
//!     eprintln!("check {cell}");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

// The stages, in order. Each imports only those before it.
mod error;

mod pyramid;

mod find;

mod cells;

mod colours;

mod network;

mod sight;

mod repair;

mod reading;

mod photo;

pub use error::PhotoError;
pub use photo::Photo;
pub use reading::Reading;
