use std::io::{self, Write};

use super::{Format, ipuz, json, marks, opensudoku, rows};
use crate::{Grid, Position};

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
        self.begin_record()?;
        let out = &mut self.out;
        match self.format {
            Format::Grid => writeln!(out, "{grid}"),
            Format::Line => {
                let mut line = [b'\n'; 82];
                line[..81].copy_from_slice(&grid.to_ascii(b'.'));
                out.write_all(&line)
            }
            Format::Spaced => rows::write(out, grid, "X", " "),
            Format::Marks => marks::write(out, &Position::new(*grid)),
            Format::Csv => rows::write(out, grid, "", ","),
            Format::Json => json::write(out, grid),
            Format::Sdk => rows::write(out, grid, ".", ""),
            Format::OpenSudoku => opensudoku::write(out, grid),
            Format::Ipuz => ipuz::write(out, grid),
        }
    }

    /// Writes the whole position in [`Format::Marks`], and its givens in the other formats.
    #[inline]
    pub fn write_position(&mut self, position: &Position) -> io::Result<()> {
        if self.format != Format::Marks {
            return self.write(position.givens());
        }
        self.begin_record()?;
        marks::write(&mut self.out, position)
    }

    #[inline]
    fn begin_record(&mut self) -> io::Result<()> {
        match (self.format, std::mem::replace(&mut self.started, true)) {
            (Format::OpenSudoku, false) => self.out.write_all(opensudoku::HEADER.as_bytes()),
            (Format::Grid | Format::Spaced | Format::Marks | Format::Csv | Format::Sdk, true) => {
                writeln!(self.out)
            }
            _ => Ok(()),
        }
    }

    /// The output, to flush it or to write something between puzzles.
    pub fn get_mut(&mut self) -> &mut W {
        &mut self.out
    }

    /// Ends the file, flushes it and returns the output.
    pub fn finish(mut self) -> io::Result<W> {
        if self.format == Format::OpenSudoku && self.started {
            self.out.write_all(opensudoku::FOOTER.as_bytes())?;
        }
        self.out.flush()?;
        Ok(self.out)
    }
}
