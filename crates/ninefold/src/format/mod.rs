//! Reading and writing puzzle files.
//!
//! A [`Reader`] recognises the format by content and streams the puzzles; a [`Writer`] writes
//! them in a chosen [`Format`]. An [`AnyReader`] reads other sizes and variants too.
//!
//! ```
//! use ninefold::format::{Format, Reader, Writer};
//!
//! let file = "Monday\n..81..5..96..8.....5..36.98..7.69.12..68.73..81.45.6..42.67..8.....4..63..5..87..\n";
//! let mut writer = Writer::new(Vec::new(), Format::Spaced);
//! for record in Reader::new(file.as_bytes()) {
//!     writer.write(record?.position().givens())?;
//! }
//! assert!(writer.finish()?.starts_with(b"X X 8 1 X X 5 X X\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The layers, from the bottom. Each imports only those before it.
mod base;

mod codes;
mod fpuzzles;
mod sizes;

mod line;

mod grids;
mod list;

mod blocks;
mod document;

mod write;

mod read;

use std::path::Path;
use std::str::FromStr;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use base::compression::Compression;
pub use base::row::Row;
pub use base::{AnyRecord, Format, ReadError, Record, VariantRecord};
pub use read::{AnyReader, Reader};
#[cfg(not(target_family = "wasm"))]
pub use write::ArrayWriter;
pub(crate) use write::framed;
pub use write::{WriteError, Writer};

use crate::variant::{self, Alphabet, Sudoku};
use crate::{Grid, Puzzle};
use base::Problem;
pub(crate) use base::source::{MAX_DOCUMENT, decode};
pub(crate) use base::{fields::SEPARATORS, row, text};
pub(crate) use document::{saved_game, share};
pub(crate) use list::{ANSWERS, OUTPUTS};

impl Grid {
    /// Reads the givens of the one puzzle in a file, in any format. For a file of many puzzles,
    /// use a [`Reader`].
    ///
    /// ```
    /// use ninefold::Grid;
    ///
    /// # let path = std::env::temp_dir().join(format!("ninefold-{}.txt", std::process::id()));
    /// std::fs::write(&path, "X X X X X X X X X\n".repeat(9))?;
    /// assert_eq!(Grid::from_file(&path)?, Grid::EMPTY);
    /// # std::fs::remove_file(&path)?;
    ///
    /// let error = Grid::from_file("missing.txt").unwrap_err();
    /// assert!(error.to_string().starts_with("missing.txt: "));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        let path = path.as_ref();
        let record =
            only(Reader::open(path)?, Record::line).map_err(|error| error.in_file(path))?;
        Ok(*record.position().givens())
    }
}

/// Reads the givens of the one puzzle in the text, in any format.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(*only(Reader::new(text.as_bytes()), Record::line)?.position().givens())
    }
}

impl Sudoku {
    /// Reads the one puzzle in a file, of any size, rules and format. For a file of many puzzles,
    /// use an [`AnyReader`].
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        let path = path.as_ref();
        let record =
            only(AnyReader::open(path)?, AnyRecord::line).map_err(|error| error.in_file(path))?;
        Ok(record.into_sudoku())
    }
}

/// Reads the one puzzle in the text, of any size, rules and format.
impl FromStr for Sudoku {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse().map(AnyRecord::into_sudoku)
    }
}

/// Reads the one record in the text, of any size, rules and format.
impl FromStr for AnyRecord {
    type Err = ReadError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ReadError> {
        // Making a reader takes longer than solving a line.
        match line::cells::read_plain(text).filter(|_| text.contains(['.', '0'])) {
            Some(position) => Ok(Self::Classic(Record::new(position, 1))),
            None => only(AnyReader::new(text.as_bytes()), Self::line),
        }
    }
}

/// Reads the one puzzle in the text, in any format, and proves that it has one solution.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::new(text.parse()?).map_err(|cause| Problem::Refused(cause.to_string()).into())
    }
}

/// Reads the digits in a table's cell, which need keep no rule.
pub(crate) fn read_grid(
    cell: &str,
    alphabet: Option<Alphabet>,
) -> Result<variant::Grid, ReadError> {
    let cell = cell.trim().trim_start_matches(['\'', '=']).trim_matches('"');
    let sudoku = match line::field::read(cell, alphabet) {
        Ok(found) => found.into_sudoku(),
        Err(problem) if !cell.contains(['[', ' ', ',', '\n']) => return Err(problem.into()),
        Err(_) => cell.parse()?,
    };
    Ok(sudoku.givens().clone())
}

fn only<T>(
    mut records: impl Iterator<Item = Result<T, ReadError>>,
    line: fn(&T) -> u64,
) -> Result<T, ReadError> {
    let first = records.next().ok_or(Problem::NoPuzzle)??;
    match records.next().transpose()? {
        Some(second) => Err(Problem::SecondPuzzle.at(line(&second))),
        None => Ok(first),
    }
}
