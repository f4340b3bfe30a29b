//! Tables of puzzles, a row at a time: add columns, filter, verify and transform.
//!
//! [`AnyReader::next_row`](crate::format::AnyReader::next_row) gives each record with its row. The
//! work is done on records, on any thread, and a [`TableWriter`] puts the rows out again.
//!
//! | Command | Work |
//! |---|---|
//! | `table` | [`Facts`] for some [`Column`]s |
//! | `filter` | [`Filter`], and [`Seen`](crate::variant::Seen) for equivalent puzzles |
//! | `verify` | [`Marked`], added up in a [`Scores`] |
//! | `transform` | [`Change`] |
//!
//! ```
//! use ninefold::Budget;
//! use ninefold::dataset::{Column, Facts, TableWriter};
//! use ninefold::format::AnyReader;
//!
//! let puzzle = "..81..5..96..8.....5..36.98..7.69.12..68.73..81.45.6..42.67..8.....4..63..5..87..";
//! let (file, columns) = (format!("id,puzzle\n007,{puzzle}\n"), [Column::Givens, Column::Level]);
//! let (mut reader, mut table) = (AnyReader::new(file.as_bytes()), TableWriter::adding(&columns, None));
//! let mut out = Vec::new();
//! while let Some((row, record)) = reader.next_row() {
//!     let facts = Facts::each(&[record?], &columns, None, &Budget::unlimited());
//!     table.write(&mut out, &row, Some(&facts[0]))?;
//! }
//! assert_eq!(String::from_utf8(out)?, format!("id,puzzle,givens,level,error\n007,{puzzle},36,easy,\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod column;
mod study;

mod change;
mod facts;
mod filter;
mod verify;

mod scores;
mod table;

pub use change::{Change, Changed, Changes};
pub use column::{Column, Value};
pub use facts::Facts;
pub use filter::{Filter, Verdict};
pub use scores::Scores;
pub use table::{TableFormat, TableWriter};
pub use verify::{Marked, answer_column};
