//! Reading and writing puzzle files.
//!
//! A [`Reader`] recognises the format by content and streams the puzzles; a [`Writer`] writes
//! them in a chosen [`Format`].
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

mod code;
mod dataset;
mod document;
mod error;
mod hodoku;
mod ipuz;
mod json;
mod json_value;
mod line;
mod link;
mod marks;
mod opensudoku;
mod padding;
mod progress;
mod reader;
mod recognise;
mod refuse;
mod rows;
pub(crate) mod saved_game;
mod sheet;
mod shortcut;
mod source;
mod stack;
mod template;
mod text;
mod titles;
mod writer;

use std::path::Path;
use std::str::FromStr;

pub use error::ReadError;
pub use reader::{Reader, Record};
pub use writer::Writer;

use crate::Grid;
use crate::names::named;
use error::Problem;
pub(crate) use source::decode;

/// The largest JSON or XML document, in bytes. Other formats stream.
pub(crate) const MAX_DOCUMENT: usize = 64 << 20;

/// A format that can be written, and read back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A boxed grid, as [`Grid`] displays.
    #[default]
    Grid,
    /// 81 characters, with `.` for a blank.
    Line,
    /// Nine rows of nine cells parted by spaces, with `X` for a blank.
    Spaced,
    /// The pencil-mark grid used on forums. It alone holds entries and candidates.
    Marks,
    /// Nine rows of nine fields parted by commas, with nothing for a blank.
    Csv,
    /// An object on a line for each puzzle, with nine arrays of nine under the key `grid`.
    Json,
    /// Nine packed rows, with `.` for a blank.
    Sdk,
    /// The XML of the OpenSudoku app.
    OpenSudoku,
    /// The ipuz standard: a document on a line for each puzzle.
    Ipuz,
}

named!(Format, "format");

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Grid,
        Self::Line,
        Self::Spaced,
        Self::Marks,
        Self::Csv,
        Self::Json,
        Self::Sdk,
        Self::OpenSudoku,
        Self::Ipuz,
    ];

    /// The name on the command line, such as `line`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Line => "line",
            Self::Spaced => "spaced",
            Self::Marks => "marks",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Sdk => "sdk",
            Self::OpenSudoku => "opensudoku",
            Self::Ipuz => "ipuz",
        }
    }

    /// The usual extension of a file in this format, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Grid | Self::Spaced | Self::Marks => "txt",
            Self::Line => "sdm",
            Self::Csv | Self::Json | Self::Sdk | Self::OpenSudoku | Self::Ipuz => self.name(),
        }
    }

    /// The format to write to `path`, if its extension stands for just one.
    pub fn for_path(path: impl AsRef<Path>) -> Option<Self> {
        match path.as_ref().extension()?.to_ascii_lowercase().to_str()? {
            "txt" => None,
            "jsonl" | "ndjson" => Some(Self::Json),
            "xml" => Some(Self::OpenSudoku),
            extension => Self::ALL.iter().copied().find(|format| format.extension() == extension),
        }
    }
}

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
        only_puzzle(Reader::open(path)?).map_err(|error| error.in_file(path))
    }
}

/// Reads the givens of the one puzzle in the text, in any format.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        only_puzzle(Reader::new(text.as_bytes()))
    }
}

fn only_puzzle(mut reader: Reader<impl std::io::Read>) -> Result<Grid, ReadError> {
    let first = reader.next().ok_or(Problem::NoPuzzle)??;
    match reader.next().transpose()? {
        Some(second) => Err(Problem::SecondPuzzle.at(second.line())),
        None => Ok(*first.position().givens()),
    }
}
