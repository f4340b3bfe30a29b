//! The answer of `solve`.
//!
//! An easy puzzle takes so little solving that a copy of its givens would show in the time. So the
//! answer holds none, and is handed its record again where it needs it.

use std::io::Write;
use std::time::Duration;

use serde::Serialize;

use super::problem::{Cause, Problem};
use super::{json, search};
use crate::format::{AnyRecord, WriteError, Writer};
use crate::variant::enumerate::solutions;
use crate::{Budget, Grid, NotUnique, Solutions, Stopped, variant};

/// A record's solution.
///
/// A record with candidates of its own is solved within them. A saved game is solved from its
/// givens, so that its player's mistakes do not hide the solution.
///
/// ```
/// use ninefold::Budget;
/// use ninefold::format::AnyReader;
/// use ninefold::report::Solved;
///
/// let text = "..81..5..96..8.....5..36.98..7.69.12..68.73..81.45.6..42.67..8.....4..63..5..87..";
/// let records = AnyReader::new(text.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// let solved = Solved::each(&records, None, &Budget::unlimited());
/// assert!(solved[0].to_json(&records[0]).contains(r#""solution":"378194526"#));
/// # Ok::<(), ninefold::format::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solved(Outcome);

#[derive(Clone, Debug)]
enum Outcome {
    Classic(Solutions),
    Variant(Result<variant::Solutions, Stopped>),
}

impl Solved {
    /// Solves each record, and looks for a second solution. Many are quicker solved together.
    /// `time_limit` is for each one; a plain 9×9 needs none. `budget` is for them all.
    pub fn each(records: &[AnyRecord], time_limit: Option<Duration>, budget: &Budget) -> Vec<Self> {
        let classic = |solutions| Self(Outcome::Classic(solutions));
        search::each(
            records,
            time_limit,
            budget,
            |givens| Grid::solve_each(givens).into_iter().map(classic),
            |candidates, _| classic(candidates.solve()),
            |sudoku, budget| Self(Outcome::Variant(sudoku.solve(budget))),
            Self::stopped,
        )
    }

    /// Stops at each record's first solution, so that having several is no problem.
    pub fn first_of_each(
        records: &[AnyRecord],
        time_limit: Option<Duration>,
        budget: &Budget,
    ) -> Vec<Self> {
        let classic = |first: Option<Grid>| {
            Self(Outcome::Classic(first.map_or(Solutions::None, Solutions::Unique)))
        };
        let variant = |first: Option<variant::Grid>| {
            first.map_or(variant::Solutions::None, variant::Solutions::Unique)
        };
        search::each(
            records,
            time_limit,
            budget,
            |givens| Grid::first_solution_each(givens).into_iter().map(classic),
            |candidates, _| classic(candidates.first_solution()),
            |sudoku, budget| Self(Outcome::Variant(sudoku.first_solution(budget).map(variant))),
            Self::stopped,
        )
    }

    fn stopped(reason: Stopped) -> Self {
        Self(Outcome::Variant(Err(reason)))
    }

    /// The solution, or one of several.
    pub fn solution(&self) -> Option<variant::Grid> {
        match &self.0 {
            Outcome::Classic(solutions) => solutions.any().copied().map(variant::Grid::from),
            Outcome::Variant(solutions) => solutions.as_ref().ok()?.any().cloned(),
        }
    }

    /// The same for a plain 9×9, with no allocation.
    #[inline]
    #[doc(hidden)]
    pub fn classic_solution(&self) -> Option<&Grid> {
        match &self.0 {
            Outcome::Classic(solutions) => solutions.any(),
            Outcome::Variant(_) => None,
        }
    }

    /// The same as a line, in the alphabet of `record`, which this answers.
    pub fn line(&self, record: &AnyRecord) -> Option<String> {
        let alphabet = record.notes().map(|notes| notes.alphabet).unwrap_or_default();
        match self.classic_solution().filter(|_| record.notes().is_none()) {
            Some(solution) => Some(solution.to_line()),
            None => Some(self.solution()?.to_line(alphabet)),
        }
    }

    /// Every solution of `record` in turn, each as if it were the only one, or else why there is none.
    pub fn all(record: &AnyRecord, budget: &Budget) -> impl Iterator<Item = Self> + use<> {
        let mut solutions = solutions(record.clone().into_sudoku(), budget.clone()).peekable();
        let none = solutions.peek().is_none().then_some(Ok(variant::Solutions::None));
        let each = solutions.map(|solution| solution.map(variant::Solutions::Unique));
        each.chain(none).map(|found| Self(Outcome::Variant(found)))
    }

    /// Writes the solution of `record`, which this answers, if it has one.
    #[inline]
    pub fn write(
        &self,
        record: &AnyRecord,
        writer: &mut Writer<impl Write>,
    ) -> Result<(), WriteError> {
        if let (Outcome::Classic(solutions), None) = (&self.0, record.notes()) {
            return Ok(solutions.any().map_or(Ok(()), |grid| writer.write(grid))?);
        }
        self.solution().map_or(Ok(()), |grid| writer.write_solution(&record.sudoku(), &grid))
    }

    /// Why `record`, which this answers, has not exactly one solution.
    #[inline]
    pub fn problem(&self, record: &AnyRecord) -> Option<Problem> {
        match &self.0 {
            Outcome::Classic(Solutions::Unique(_)) => None,
            Outcome::Classic(Solutions::Several(_)) => Some(NotUnique::SeveralSolutions.into()),
            Outcome::Classic(Solutions::None) => Some(classic_failure(record)),
            Outcome::Variant(solutions) => Problem::of(&record.sudoku(), solutions),
        }
    }

    /// The object that `--json` prints for `record`, which this answers.
    pub fn to_json(&self, record: &AnyRecord) -> String {
        #[derive(Serialize)]
        struct Body {
            solution: String,
        }
        let body = self.line(record).map(|solution| Body { solution });
        let problem = self.problem(record);
        let warning = problem.as_ref().and_then(|problem| problem.warning(record));
        json::object(record, body, problem.map(|problem| problem.fault()), warning)
    }
}

/// The givens are to blame, unless they have a solution that the record's candidates lack.
fn classic_failure(record: &AnyRecord) -> Problem {
    let givens = record.as_classic().map(|record| *record.position().givens());
    match givens.map(crate::Puzzle::new) {
        Some(Err(cause @ (NotUnique::Clash(_) | NotUnique::NoSolution))) => cause.into(),
        _ => Problem(Cause::Candidates),
    }
}
