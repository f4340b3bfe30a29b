//! A batch of puzzles, and the way through it that every question shares.

use std::ops::Range;
use std::time::Duration;

use ninefold::format::{AnyRecord, ReadError};
use ninefold::report::Solved;
use ninefold::variant::{self, GridRule, Layout, Sudoku};
use ninefold::{Budget, Grid};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use rayon::prelude::*;

use crate::errors::{BadRow, Failure, parse, seconds, value_error};
use crate::threads::Threads;

/// So many rows are answered at a time, so that their answers' memory is used again.
const WAVE: usize = 1 << 15;

#[derive(FromPyObject)]
pub enum Puzzles {
    /// Grids of one size, a byte for each cell.
    Cells(PyBackedBytes, u8),
    Texts(Vec<Option<PyBackedStr>>),
}

#[pyclass(frozen, module = "ninefold._native")]
pub struct Rows {
    pub puzzles: Puzzles,
    rules: Vec<GridRule>,
    pub time_limit: Option<Duration>,
    threads: Option<usize>,
}

/// How long the work on a plain 9×9 may take.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Microseconds,
    Seconds,
}

/// Records that could be read, with the place of each in the batch.
pub struct Share<'a> {
    pub records: Vec<AnyRecord>,
    pub places: Vec<usize>,
    pub budget: &'a Budget,
}

impl Rows {
    pub fn with(
        puzzles: Puzzles,
        rules: &[String],
        time_limit: Option<f64>,
        threads: Option<usize>,
    ) -> PyResult<Self> {
        if let Puzzles::Cells(_, size) = puzzles {
            Layout::standard(size).map_err(value_error)?;
        }
        let rules = rules.iter().map(parse).collect::<PyResult<_>>()?;
        Ok(Self { puzzles, rules, time_limit: seconds(time_limit)?, threads })
    }

    pub fn len(&self) -> usize {
        match &self.puzzles {
            Puzzles::Cells(cells, size) => cells.len() / usize::from(*size).pow(2),
            Puzzles::Texts(texts) => texts.len(),
        }
    }

    /// The cells and the threads for [`plain::solve`](crate::plain::solve), if this is a large array of plain 9×9s.
    pub fn as_plain(&self) -> PyResult<Option<(&[u8], Threads)>> {
        match &self.puzzles {
            Puzzles::Cells(cells, 9) if self.rules.is_empty() && self.len() > 4096 => {
                Ok(Some((cells, Threads::new(self.threads, self.len())?)))
            }
            _ => Ok(None),
        }
    }

    /// Why a row has not one solution.
    pub fn failure(&self, row: usize) -> Option<BadRow> {
        let problem = |record: AnyRecord| {
            let solved = Solved::each(std::slice::from_ref(&record), None, &Budget::unlimited());
            solved[0].problem(&record).map(Failure::from)
        };
        Some(self.record(row).map_or_else(Some, problem)?.in_row(row))
    }

    /// Hands `take` what `work` makes of each row, in order, and returns the rows that failed.
    pub fn each<T: Send>(
        &self,
        py: Python,
        pace: Pace,
        work: impl Fn(&Share) -> Vec<Result<T, Failure>> + Sync,
        mut take: impl FnMut(Option<T>) -> PyResult<()>,
    ) -> PyResult<Vec<BadRow>> {
        let (budget, mut bad_rows, mut row) = (&Budget::unlimited(), Vec::new(), 0);
        let answer = |rows: Range<usize>| self.answer(rows, &work, budget);
        let mut deliver = |answers: Vec<Result<T, Failure>>| {
            answers.into_iter().try_for_each(|answer| {
                row += 1;
                take(answer.map_err(|failure| bad_rows.push(failure.in_row(row - 1))).ok())
            })
        };
        let is_quick =
            pace == Pace::Microseconds && (0..self.len().min(16)).any(|row| self.is_plain(row));
        if is_quick && self.len() <= 1 {
            // Starting a thread would take many times longer.
            deliver(answer(0..self.len()))?;
            return Ok(bad_rows);
        }
        let threads = Threads::new(self.threads, self.len())?;
        let share = (self.len() / threads.count() / 8).clamp(1, if is_quick { 512 } else { 8 });
        for start in (0..self.len()).step_by(WAVE) {
            let end = self.len().min(start + WAVE);
            let shares = (start..end).into_par_iter().step_by(share).with_max_len(1);
            let wave =
                || shares.map(|first| answer(first..end.min(first + share))).collect::<Vec<_>>();
            threads.run(py, budget, wave)?.into_iter().try_for_each(&mut deliver)?;
            py.check_signals()?;
        }
        Ok(bad_rows)
    }

    fn answer<T>(
        &self,
        rows: Range<usize>,
        work: impl Fn(&Share) -> Vec<Result<T, Failure>>,
        budget: &Budget,
    ) -> Vec<Result<T, Failure>> {
        let (records, places) = (Vec::with_capacity(rows.len()), Vec::with_capacity(rows.len()));
        let (mut share, mut unread) = (Share { records, places, budget }, Vec::new());
        for row in rows.clone().take_while(|_| budget.check().is_ok()) {
            match self.record(row) {
                Ok(record) => {
                    share.records.push(record);
                    share.places.push(row);
                }
                Err(failure) => unread.push((row - rows.start, failure)),
            }
        }
        let mut answers = work(&share);
        unread.into_iter().for_each(|(place, failure)| answers.insert(place, Err(failure)));
        answers
    }

    fn is_plain(&self, row: usize) -> bool {
        self.record(row).is_ok_and(|record| record.as_classic().is_some())
    }

    #[inline]
    fn record(&self, row: usize) -> Result<AnyRecord, Failure> {
        let record = match &self.puzzles {
            Puzzles::Cells(cells, size) => {
                let area = usize::from(*size).pow(2);
                of_cells(&cells[row * area..][..area], *size).map_err(|invalid| {
                    // The package hands over 255 for any number that a byte cannot hold.
                    Failure::unreadable(
                        invalid.to_string().replace("255", "a number below 0 or above 254"),
                    )
                })?
            }
            Puzzles::Texts(texts) => {
                let text =
                    texts[row].as_ref().ok_or_else(|| Failure::unreadable("found no puzzle"))?;
                text.parse().map_err(|error: ReadError| Failure::unreadable(error.reason()))?
            }
        };
        if self.rules.is_empty() {
            return Ok(record);
        }
        let sudoku = self.rules.iter().copied().try_fold(record.into_sudoku(), Sudoku::with);
        sudoku.map(AnyRecord::from).map_err(Failure::unreadable)
    }
}

#[inline]
fn of_cells(cells: &[u8], size: u8) -> Result<AnyRecord, variant::Invalid> {
    match <[u8; 81]>::try_from(cells) {
        Ok(cells) => Grid::try_from(cells).map(AnyRecord::from),
        Err(_) => {
            let givens = variant::Grid::new(size, cells.into())?;
            Sudoku::new(Layout::standard(size)?, givens, Vec::new()).map(AnyRecord::from)
        }
    }
}
