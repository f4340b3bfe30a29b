//! The questions that a batch can be asked. Each gives its answers, and the rows that have none.

use ninefold::Grid;
use ninefold::dataset::{Change, Column, Facts, Value};
use ninefold::format::AnyRecord;
use ninefold::report::{Counted, Explained, Fault, Question, Solved};
use ninefold::variant;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyList};

use crate::errors::{BadRow, Failure, parse};
use crate::plain;
use crate::rows::{Pace, Puzzles, Rows, Share};

type Answers<T> = PyResult<(T, Vec<BadRow>)>;
/// A rating, a level and a technique.
type Grade = (Option<f64>, Option<&'static str>, Option<&'static str>);

/// A grid to return, as cells or as text.
enum Filled {
    Classic(Grid),
    Other(variant::Grid, String),
}

#[pymethods]
impl Rows {
    #[new]
    fn new(
        puzzles: Puzzles,
        rules: Vec<String>,
        time_limit: Option<f64>,
        threads: Option<usize>,
    ) -> PyResult<Self> {
        Self::with(puzzles, &rules, time_limit, threads)
    }

    fn solve<'py>(&self, py: Python<'py>, first: bool) -> Answers<Bound<'py, PyAny>> {
        if !first && let Some((puzzles, threads)) = self.as_plain()? {
            let mut others = Vec::new();
            let cells = PyByteArray::new_with(py, puzzles.len(), |cells| {
                plain::solve(py, &threads, puzzles, cells).map(|rows| others = rows)
            })?;
            let bad_rows =
                py.detach(|| others.into_iter().filter_map(|row| self.failure(row)).collect());
            return Ok((cells.into_any(), bad_rows));
        }
        let solve = if first { Solved::first_of_each } else { Solved::each };
        self.grids(py, self.size(), |Share { records, budget, .. }| {
            let filled = |(solved, record): (&Solved, _)| match (
                solved.problem(record),
                solved.classic_solution(),
            ) {
                (Some(problem), _) => Err(problem.into()),
                (None, Some(&solution)) => Ok(Filled::Classic(solution)),
                (None, None) => {
                    let (grid, line) =
                        solved.solution().zip(solved.line(record)).expect("it has no problem");
                    Ok(Filled::Other(grid, line))
                }
            };
            solve(records, self.time_limit, budget).iter().zip(records).map(filled).collect()
        })
    }

    /// The minlex form of each puzzle, or with a `seed` a shuffled one.
    fn transform<'py>(&self, py: Python<'py>, seed: Option<u64>) -> Answers<Bound<'py, PyAny>> {
        let mut change = Change::default();
        (change.minlex, change.shuffles, change.seed) =
            (seed.is_none(), seed.is_some().into(), seed.unwrap_or(0));
        self.grids(py, self.size(), |Share { records, places, budget }| {
            let changed = |(record, &place): (_, &usize)| {
                let changed = change.apply(record, place as u64, budget)?.next();
                Ok(givens(&changed.expect("a change gives a puzzle").record))
            };
            records.iter().zip(places).map(changed).collect()
        })
    }

    /// The givens of puzzles of one `size`, as cells.
    fn cells<'py>(&self, py: Python<'py>, size: u8) -> Answers<Bound<'py, PyAny>> {
        let cells = |record: &AnyRecord| match record.size() {
            own if own == size => Ok(givens(record)),
            own => {
                Err(Failure::refused(format_args!("found a {own}×{own} among {size}×{size} grids")))
            }
        };
        self.grids(py, Some(size), |share| share.records.iter().map(cells).collect())
    }

    /// Each puzzle's size.
    fn sizes(&self, py: Python) -> Answers<Vec<Option<u8>>> {
        self.list(py, Pace::Microseconds, |share| {
            share.records.iter().map(|it| Ok(it.size())).collect()
        })
    }

    /// Each puzzle as a line or a link.
    fn texts(&self, py: Python) -> Answers<Vec<Option<String>>> {
        self.list(py, Pace::Microseconds, |share| {
            share.records.iter().map(|it| Ok(it.to_cell())).collect()
        })
    }

    fn count(&self, py: Python, limit: u64) -> Answers<Vec<Option<u64>>> {
        let pace = if self.len() > 1 || limit <= 1000 { Pace::Microseconds } else { Pace::Seconds };
        self.list(py, pace, |Share { records, budget, .. }| {
            let number = |it: &Counted| {
                it.problem().map_or(Ok(it.number().unwrap_or(0)), |it| Err(it.into()))
            };
            Counted::each(records, limit, self.time_limit, budget).iter().map(number).collect()
        })
    }

    fn rate(&self, py: Python) -> Answers<Vec<Option<Grade>>> {
        let name = |value: &Value| if let Value::Name(name) = *value { Some(name) } else { None };
        let grade = |Facts { values, problem, .. }: Facts| match (problem, &values[0]) {
            (Some(problem), _) => Err(problem.into()),
            (None, &Value::Rating(rating)) => {
                Ok((Some(rating.into()), name(&values[1]), name(&values[2])))
            }
            (None, _) => Ok((None, name(&values[1]), name(&values[2]))),
        };
        let columns = [Column::Rating, Column::Level, Column::Technique];
        self.list(py, Pace::Seconds, |Share { records, budget, .. }| {
            Facts::each(records, &columns, self.time_limit, budget).into_iter().map(grade).collect()
        })
    }

    /// The JSON of `explain --boards`, or else of `hint --boards`.
    fn steps(
        &self,
        py: Python,
        are_all: bool,
        technique: Option<String>,
    ) -> Answers<Vec<Option<String>>> {
        let question = if are_all {
            Question::Solution
        } else {
            Question::NextStep(technique.map(parse).transpose()?)
        };
        self.list(py, Pace::Seconds, |Share { records, budget, .. }| {
            let explain = |record| {
                let explained =
                    Explained::of_record(record, question, &budget.at_most(self.time_limit));
                // The steps of a variant that the hints do not finish are sound as far as they go.
                match explained.problem().filter(|problem| problem.fault() != Fault::Stuck) {
                    Some(problem) => Err(problem.into()),
                    None => Ok(explained.to_json_with_boards()),
                }
            };
            records.iter().map(explain).collect()
        })
    }
}

impl Rows {
    fn size(&self) -> Option<u8> {
        if let Puzzles::Cells(_, size) = self.puzzles { Some(size) } else { None }
    }

    fn list<T: Send>(
        &self,
        py: Python,
        pace: Pace,
        work: impl Fn(&Share) -> Vec<Result<T, Failure>> + Sync,
    ) -> Answers<Vec<Option<T>>> {
        let mut answers = Vec::with_capacity(self.len());
        let bad_rows = self.each(py, pace, work, |answer| {
            answers.push(answer);
            Ok(())
        })?;
        Ok((answers, bad_rows))
    }

    /// The cells of grids of one `size`, with zeros for a bad row; or with no size, a list of lines.
    fn grids<'py>(
        &self,
        py: Python<'py>,
        size: Option<u8>,
        work: impl Fn(&Share) -> Vec<Result<Filled, Failure>> + Sync,
    ) -> Answers<Bound<'py, PyAny>> {
        let Some(area) = size.map(|size| usize::from(size).pow(2)) else {
            let lines = PyList::empty(py);
            let line = |filled| match filled {
                Filled::Classic(grid) => grid.to_line(),
                Filled::Other(_, line) => line,
            };
            let bad_rows =
                self.each(py, Pace::Microseconds, work, |it| lines.append(it.map(line)))?;
            return Ok((lines.into_any(), bad_rows));
        };
        let mut bad_rows = Vec::new();
        let cells = PyByteArray::new_with(py, self.len() * area, |cells| {
            let mut grids = cells.chunks_mut(area);
            bad_rows = self.each(py, Pace::Microseconds, work, |filled| {
                match grids.next().zip(filled) {
                    Some((cells, Filled::Classic(grid))) => {
                        cells.copy_from_slice(&<[u8; 81]>::from(grid))
                    }
                    Some((cells, Filled::Other(grid, _))) => cells.copy_from_slice(grid.as_bytes()),
                    None => {}
                }
                Ok(())
            })?;
            Ok(())
        })?;
        Ok((cells.into_any(), bad_rows))
    }
}

fn givens(record: &AnyRecord) -> Filled {
    match record.as_classic() {
        Some(classic) => Filled::Classic(*classic.position().givens()),
        None => Filled::Other(record.sudoku().givens().clone(), record.to_cell()),
    }
}
