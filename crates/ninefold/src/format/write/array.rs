//! Grids as one NumPy array.

use std::io::{self, Seek, Write};

use super::error::WriteError;
use crate::format::base::npy;
use crate::variant::{Grid, Layout, Sudoku};

/// Writes grids of one size as a `.npy` file: an array of bytes with the shape `(n, size, size)`, and
/// 0 for a blank. Give it a buffered output, and call [`ArrayWriter::finish`] at the end.
#[derive(Debug)]
pub struct ArrayWriter<W> {
    out: W,
    count: usize,
    /// That of the first grid.
    size: Option<u8>,
}

impl<W: Write + Seek> ArrayWriter<W> {
    /// A writer to `out`, which must be empty.
    pub fn new(out: W) -> Self {
        Self { out, count: 0, size: None }
    }

    /// Writes a grid, unless it has another size than the first.
    pub fn write(&mut self, grid: &Grid) -> Result<(), WriteError> {
        match self.start(grid.size())? {
            size if size == grid.size() => self.out.write_all(grid.as_bytes())?,
            size => return Err(WriteError::OtherSize { size }),
        }
        self.count += 1;
        Ok(())
    }

    /// Writes a puzzle's givens, unless that would lose a rule or the regions.
    pub fn write_sudoku(&mut self, sudoku: &Sudoku) -> Result<(), WriteError> {
        let lost = match sudoku.rules().first() {
            Some(rule) => rule.name(),
            None if Layout::standard(sudoku.size()).as_ref() != Ok(sudoku.layout()) => "regions",
            None => return self.write(sudoku.givens()),
        };
        Err(WriteError::NotDigits { lost: lost.into() })
    }

    /// Writes a grid of zeros, to keep the rows in line with those of an input.
    pub fn write_blank(&mut self) -> io::Result<()> {
        self.count += 1;
        // Before the first grid the size is unknown, and `start` makes up for it.
        self.size.map_or(Ok(()), |size| self.write_zeros(1, size))
    }

    /// Fills in the header, flushes the file and returns the output.
    pub fn finish(mut self) -> io::Result<W> {
        let size = self.start(9)?;
        self.out.rewind()?;
        self.out.write_all(&npy::header(self.count, size))?;
        self.out.flush()?;
        Ok(self.out)
    }

    /// Begins the file with `size`, unless it has begun, and gives its size.
    fn start(&mut self, size: u8) -> io::Result<u8> {
        if self.size.is_none() {
            self.out.write_all(&npy::header(0, size))?;
            self.write_zeros(self.count, size)?;
        }
        Ok(*self.size.get_or_insert(size))
    }

    fn write_zeros(&mut self, grids: usize, size: u8) -> io::Result<()> {
        let zeros = vec![0; usize::from(size).pow(2)];
        (0..grids).try_for_each(|_| self.out.write_all(&zeros))
    }
}
