//! What one argument names: a file, standard input, or a puzzle itself.

use std::ffi::OsString;
use std::fs::{File, Metadata};
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};

use ninefold::variant::Sudoku;
use same_file::Handle;

use crate::own_output::{file_at, stdin_file};

pub enum Source {
    Standard,
    File(PathBuf),
    /// A puzzle given as the argument with this number.
    Text(usize, String),
}

impl Source {
    pub fn from_argument((index, argument): (usize, &OsString)) -> Self {
        match argument.to_str() {
            Some("-") => Self::Standard,
            Some(text) if !Path::new(text).exists() && resembles_puzzle(text) => {
                Self::Text(index + 1, text.to_owned())
            }
            _ => Self::File(argument.into()),
        }
    }

    /// The ordinary file that it reads, if any.
    pub fn file(&self) -> Option<Handle> {
        match self {
            Self::Standard => stdin_file(),
            Self::File(path) => file_at(path),
            Self::Text(..) => None,
        }
    }

    pub fn is_pipe(&self) -> bool {
        match self {
            Self::Standard => stdin_file().is_none() && !io::stdin().is_terminal(),
            Self::File(path) => !path.is_file(),
            Self::Text(..) => false,
        }
    }

    /// The bytes that it holds, if that is known.
    pub fn size(&self) -> Option<u64> {
        match self {
            Self::Standard => None,
            Self::File(path) => path.metadata().ok().filter(Metadata::is_file).map(|it| it.len()),
            Self::Text(_, text) => Some(text.len() as u64),
        }
    }

    pub fn open(self) -> io::Result<Box<dyn Read + Send>> {
        Ok(match self {
            Self::Standard => Box::new(io::stdin()),
            Self::File(path) if path.is_dir() => return Err(io::Error::other("it is a folder")),
            Self::File(path) => Box::new(File::open(path)?),
            Self::Text(_, text) => Box::new(Cursor::new(text)),
        })
    }

    pub fn name(&self) -> String {
        match self {
            Self::Standard => "<stdin>".into(),
            Self::File(path) => path.display().to_string(),
            Self::Text(number, _) => format!("<argument {number}>"),
        }
    }
}

/// A mistyped puzzle should hear what is wrong with it, not that no such file exists.
fn resembles_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|character| "0123456789.xX*_-?".contains(*character)).count();
    text.contains("://")
        || cells >= 40 && cells * 3 >= text.len() && !text.contains(std::path::is_separator)
        || text.parse::<Sudoku>().err().is_none_or(|error| error.is_in_record())
}
