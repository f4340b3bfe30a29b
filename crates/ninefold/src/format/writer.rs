use std::io::{self, Write};

use super::{Format, rows};
use crate::Grid;

/// Writes puzzles one after another, in one format.
///
/// It makes many small writes, so give it a buffered output. Call [`Writer::finish`] at the end.
#[derive(Debug)]
pub struct Writer<W> {
    out: W,
    format: Format,
    started: bool,
}

impl<W: Write> Writer<W> {
    /// A writer of `format` to `out`.
    pub fn new(out: W, format: Format) -> Self {
        Self { out, format, started: false }
    }

    /// Writes one grid.
    #[inline]
    pub fn write(&mut self, grid: &Grid) -> io::Result<()> {
        let out = &mut self.out;
        if std::mem::replace(&mut self.started, true) && self.format != Format::Line {
            writeln!(out)?;
        }
        match self.format {
            Format::Grid => writeln!(out, "{grid}"),
            Format::Line => {
                out.write_all(&grid.to_ascii(b'.'))?;
                out.write_all(b"\n")
            }
            Format::Spaced => rows::write(out, grid, "X", " "),
        }
    }

    /// The output, to flush it or to write something between puzzles.
    pub fn get_mut(&mut self) -> &mut W {
        &mut self.out
    }

    /// Ends the file, flushes it and returns the output.
    pub fn finish(mut self) -> io::Result<W> {
        self.out.flush()?;
        Ok(self.out)
    }
}
