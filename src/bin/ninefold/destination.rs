//! What the bytes of the results are written to.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use ninefold::file::Replacement;
use ninefold::format::{ArrayWriter, Compression};

use crate::numbered::Numbered;
use crate::own_output::{file_at, stdout_file};
use crate::report::Report;

pub enum Destination {
    Standard(io::Stdout),
    /// A pipe or a device, which cannot be replaced.
    Special(File),
    File(Replacement),
    Array(ArrayWriter<BufWriter<Replacement>>),
    Numbered(Numbered),
}

/// The name in `path`, without `.gz` or `.zst`.
pub fn plain_name(path: &Path) -> &Path {
    Compression::for_path(path).and(path.file_stem()).map_or(path, Path::new)
}

pub fn is_array(path: &Path) -> bool {
    plain_name(path).extension().is_some_and(|it| it.eq_ignore_ascii_case("npy"))
}

impl Destination {
    pub fn open(path: &Path) -> io::Result<Self> {
        match (Self::for_bytes(path)?, is_array(path)) {
            (destination, false) => Ok(destination),
            (Self::File(file), true) if Compression::for_path(path).is_none() => {
                Ok(Self::Array(ArrayWriter::new(BufWriter::new(file))))
            }
            // The number of rows stands at its start, and is known only at the end.
            _ => {
                Err(io::Error::other("an array is written as one ordinary file, and uncompressed"))
            }
        }
    }

    fn for_bytes(path: &Path) -> io::Result<Self> {
        if let Some(files) = Numbered::of(path) {
            return Ok(Self::Numbered(files));
        }
        if fs::metadata(path).is_ok_and(|existing| !existing.is_file() && !existing.is_dir()) {
            return File::create(path).map(Self::Special);
        }
        // Such as `/dev/stdout`, when that is appended to a file.
        if stdout_file().is_some_and(|out| file_at(path) == Some(out)) {
            return Ok(Self::Standard(io::stdout()));
        }
        Replacement::open(path).map(Self::File)
    }

    /// Whether it appears whole or not at all.
    pub fn is_file(&self) -> bool {
        matches!(self, Self::File(_) | Self::Array(_))
    }

    pub fn write(&mut self, bytes: &[u8], report: &Report) -> io::Result<()> {
        match self {
            Self::Standard(out) if out.is_terminal() => {
                // A table's cells can hold anything, and a terminal would obey it.
                let is_command = |it: char| it.is_control() && !matches!(it, '\n' | '\t');
                let text = String::from_utf8_lossy(bytes).replace(is_command, "\u{fffd}");
                report.without_bar(|| out.write_all(text.as_bytes()))
            }
            Self::Standard(out) => out.write_all(bytes).and_then(|()| out.flush()),
            Self::Special(file) => file.write_all(bytes),
            Self::File(file) => file.write_all(bytes),
            // Each record went to these as it came.
            Self::Array(_) | Self::Numbered(_) => Ok(()),
        }
    }

    /// The finished file, if there is one to put in place.
    pub fn into_file(self) -> io::Result<Option<Replacement>> {
        Ok(match self {
            Self::File(file) => Some(file),
            Self::Array(array) => Some(array.finish()?.into_inner()?),
            _ => None,
        })
    }
}
