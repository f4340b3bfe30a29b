//! Printable puzzles: a PDF of loose pages or a whole book, or an SVG or PNG picture.
//!
//! ```
//! use ninefold::print::{Booklet, Entry, PerPage};
//! use ninefold::{Budget, Generator};
//!
//! let puzzle = Generator::new(1).puzzle(0, &Budget::unlimited())?;
//! let entry = Entry::new(*puzzle.givens()).caption("Warm-up").answer(*puzzle.solution());
//! let pdf = Booklet::new().title("Friday").per_page(PerPage::One).pdf(&[entry])?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A paperback, with a section for each level:
//!
//! ```
//! use ninefold::print::{Booklet, Entry, Grouping, Wording};
//! use ninefold::{AnyGenerator, Budget};
//!
//! let (generator, budget) = (AnyGenerator::new(1), &Budget::unlimited());
//! let mut entries = Vec::new();
//! for index in 0..20 {
//!     entries.push(Entry::solved(generator.puzzle(index, budget)?, budget).0);
//! }
//! let booklet = Booklet::new().title("Twenty").book(true).page_size("6x9in".parse()?);
//! let book = booklet.print(&Grouping::Level.of(entries, &Wording::new()))?;
//! assert_eq!(book.pages % 2, 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each imports only those before it.
mod error;
mod options;

mod measure;
mod text;
mod wording;

mod entry;
mod page;

mod section;
mod warning;

mod layout;
mod write;

mod booklet;
mod check;

mod pages;
mod picture;

pub use booklet::{Booklet, Printed};
pub use entry::Entry;
pub use error::{MAX_PUZZLES, PrintError};
pub use measure::{Length, Margins, PageSize, Width};
pub use options::{Answers, Paper, PerPage};
pub use picture::Picture;
pub use section::{Grouping, Section};
pub use text::Font;
pub use warning::{Warning, repeats};
pub use wording::Wording;
