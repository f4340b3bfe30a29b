//! Every format that is written.

#[cfg(not(target_family = "wasm"))]
mod array;
mod classic;
mod error;
mod rows;
mod sudoku;

use std::io::{self, Write};

#[cfg(not(target_family = "wasm"))]
pub use array::ArrayWriter;
pub use error::WriteError;
pub(crate) use sudoku::framed;

use super::base::source::MAX_DOCUMENT;
use super::base::{AnyRecord, Format, rules, text};
use super::document::{ipuz, json_grid, opensudoku};
use crate::variant::{self, Sudoku};
use crate::{Grid, Position};
use classic::{write_marks, write_rows};

/// Writes puzzles one after another, in one format.
///
/// It makes many small writes, so give it a buffered output. Call [`Writer::finish`] at the end.
#[derive(Debug)]
pub struct Writer<W> {
    out: W,
    format: Format,
    /// The puzzles written so far.
    count: usize,
    /// How many of them had prose, paint or fog that was left out.
    stripped: usize,
}

impl<W: Write> Writer<W> {
    /// A writer of `format` to `out`.
    pub fn new(out: W, format: Format) -> Self {
        Self { out, format, count: 0, stripped: 0 }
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
            Format::Spaced => write_rows(out, grid, "X", " "),
            Format::Marks => write_marks(out, &Position::new(*grid)),
            Format::Csv => write_rows(out, grid, "", ","),
            Format::Json => json_grid::write(out, grid.bytes()),
            Format::Sdk => write_rows(out, grid, ".", ""),
            Format::OpenSudoku => opensudoku::write(out, grid),
            Format::Ipuz => ipuz::write(out, grid),
            Format::Fpuzzles | Format::Link => {
                let text = sudoku::text(&(*grid).into(), self.format);
                out.write_all(&text.expect("it has no rule to lose"))
            }
        }
    }

    /// Writes a puzzle of any size and rules, in its own alphabet, unless the format would lose a
    /// rule or the regions.
    ///
    /// ```
    /// use ninefold::format::{Format, Writer};
    ///
    /// let diagonal = "2x2x:a1_2d4a3e1".parse()?;
    /// let error = Writer::new(Vec::new(), Format::Line).write_sudoku(&diagonal).unwrap_err();
    /// assert!(error.to_string().ends_with("use the fpuzzles format"));
    /// Writer::new(Vec::new(), Format::Fpuzzles).write_sudoku(&diagonal)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_sudoku(&mut self, sudoku: &Sudoku) -> Result<(), WriteError> {
        let notes = &sudoku.notes;
        let keeps_prose = matches!(self.format, Format::Fpuzzles | Format::Link)
            || self.format == Format::Ipuz && *notes != variant::Notes::default();
        match sudoku.as_classic().filter(|_| !keeps_prose) {
            Some(givens) => self.write(&givens)?,
            None => self.write_text(sudoku::text(sudoku, self.format), sudoku)?,
        }
        let loses_prose = !keeps_prose && rules::other_rule("rules", &notes.prose).is_some();
        self.stripped += usize::from(notes.has_paint || notes.has_fog || loses_prose);
        Ok(())
    }

    /// Writes a solution of `sudoku`, or any other grid of its size: with the puzzle's rules if the
    /// format holds them, and otherwise alone.
    pub fn write_solution(
        &mut self,
        sudoku: &Sudoku,
        solution: &variant::Grid,
    ) -> Result<(), WriteError> {
        let mut solved = (sudoku.with_givens(solution.clone()))
            .map_err(|invalid| io::Error::new(io::ErrorKind::InvalidInput, invalid))?;
        solved.notes.stated_solution = None;
        let classic = match self.format {
            Format::Marks | Format::OpenSudoku => solution.as_classic(),
            Format::Ipuz => solved.as_classic(),
            _ => None,
        };
        match classic {
            Some(grid) => Ok(self.write(&grid)?),
            None => {
                // A full grid has no pencil marks, so its plain frame serves.
                let format = if self.format == Format::Marks { Format::Grid } else { self.format };
                let text = sudoku::text(&solved, format);
                self.write_text(text.or_else(|_| sudoku::digits(&solved, format)), &solved)
            }
        }
    }

    /// Writes the text of `sudoku`, or else says what would be lost.
    fn write_text(
        &mut self,
        text: Result<Vec<u8>, String>,
        sudoku: &Sudoku,
    ) -> Result<(), WriteError> {
        let text = text.map_err(|lost| {
            let instead =
                Some(Format::Fpuzzles).filter(|&other| sudoku::text(sudoku, other).is_ok());
            WriteError::WouldLose { format: self.format, lost, instead }
        })?;
        self.begin_record()?;
        Ok(self.out.write_all(&text)?)
    }

    /// Writes the whole position in [`Format::Marks`], and its givens in the other formats.
    #[inline]
    pub fn write_position(&mut self, position: &Position) -> io::Result<()> {
        if self.format != Format::Marks {
            return self.write(position.givens());
        }
        self.begin_record()?;
        write_marks(&mut self.out, position)
    }

    /// Writes as much of a record as the format holds, unless that would lose a rule or the regions.
    #[inline]
    pub fn write_record(&mut self, record: &AnyRecord) -> Result<(), WriteError> {
        let shows_entries =
            |it: &Position| self.format == Format::Marks && *it.entries() != Grid::EMPTY;
        match record {
            AnyRecord::Classic(it) if it.notes().is_none() || shows_entries(it.position()) => {
                Ok(self.write_position(it.position())?)
            }
            _ => self.write_sudoku(&record.sudoku()),
        }
    }

    #[inline]
    fn begin_record(&mut self) -> io::Result<()> {
        self.count += 1;
        match (self.format, self.count > 1) {
            (Format::OpenSudoku, false) => self.out.write_all(opensudoku::HEADER.as_bytes()),
            (Format::Grid | Format::Spaced | Format::Marks | Format::Csv | Format::Sdk, true) => {
                writeln!(self.out)
            }
            _ => Ok(()),
        }
    }

    /// What is missing from the puzzles written so far, or why some programs will reject them.
    pub fn warning(&self) -> Option<String> {
        match self.format {
            _ if self.stripped > 0 => Some(format!(
                "prose, paint or fog, which may stand for rules, was left out of {}; keep the original file",
                text::counted(self.stripped, "puzzle")
            )),
            Format::Ipuz if self.count > 1 => Some(format!(
                "{} puzzles were written as ipuz, a line each, but other programs expect one \
                 puzzle to a file; split it into lines, or use the line format",
                self.count
            )),
            Format::OpenSudoku if opensudoku::length(self.count) > MAX_DOCUMENT => Some(format!(
                "{} puzzles make an OpenSudoku file larger than the 64 MiB that Ninefold reads; \
                 write 650,000 or fewer to a file, or use the line format",
                self.count
            )),
            _ => None,
        }
    }

    /// The output, to flush it or to write something between puzzles.
    pub fn get_mut(&mut self) -> &mut W {
        &mut self.out
    }

    /// Ends the file, flushes it and returns the output.
    pub fn finish(mut self) -> io::Result<W> {
        if self.format == Format::OpenSudoku && self.count > 0 {
            self.out.write_all(opensudoku::FOOTER.as_bytes())?;
        }
        self.out.flush()?;
        Ok(self.out)
    }
}
