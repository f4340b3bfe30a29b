//! The answer of `count`.

use std::fmt;
use std::time::Duration;

use super::json::{self, Count};
use super::problem::{Cause, Fault, Problem};
use super::search;
use super::warning::unseen_rules;
use crate::format::AnyRecord;
use crate::{Budget, Grid, Stopped};

/// Grids are counted together up to here, which cannot be stopped. Those with more go on alone.
const QUICK_COUNT: u64 = 100;

/// A record's number of solutions. Its candidates count as they do for [`Solved`](super::Solved).
///
/// It displays as the number, with a `+` if counting stopped there, or else as `unknown`.
///
/// ```
/// use ninefold::Budget;
/// use ninefold::format::AnyReader;
/// use ninefold::report::Counted;
///
/// let records = AnyReader::new(".".repeat(81).as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// let json = Counted::each(&records, 5, None, &Budget::unlimited())[0].to_json(&records[0]);
/// assert!(json.ends_with(r#""solutions":5,"solutions_exact":false}"#));
/// # Ok::<(), ninefold::format::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Counted(Result<Count, Stopped>);

impl Counted {
    /// Counts each record's solutions, up to `limit`. `time_limit` is for each one, and `budget` for
    /// them all.
    pub fn each(
        records: &[AnyRecord],
        limit: u64,
        time_limit: Option<Duration>,
        budget: &Budget,
    ) -> Vec<Self> {
        let counted = |count: Result<u64, _>| Self(count.map(|count| Count::up_to(limit, count)));
        let count_on = |(count, givens): (u64, &Grid)| {
            counted(if count == QUICK_COUNT && count < limit {
                budget
                    .check()
                    .and_then(|()| givens.count_within(limit, &budget.at_most(time_limit)))
            } else {
                Ok(count)
            })
        };
        search::each(
            records,
            time_limit,
            budget,
            |givens| {
                let counts =
                    Grid::count_solutions_each(givens.iter().copied(), limit.min(QUICK_COUNT));
                counts.into_iter().zip(givens).map(count_on)
            },
            |candidates, budget| counted(candidates.count_within(limit, budget)),
            |sudoku, budget| counted(sudoku.count_solutions(limit, budget)),
            |reason| Self(Err(reason)),
        )
    }

    /// The number, which is the limit if counting stopped there.
    pub fn number(&self) -> Option<u64> {
        self.0.ok().map(|count| count.solutions)
    }

    /// Why there is no number, if there is none.
    #[inline]
    pub fn problem(&self) -> Option<Problem> {
        self.0.err().map(Cause::Unknown).map(Problem)
    }

    /// Why the number may not be the one that the setter of `record` meant.
    #[inline]
    pub fn warning(&self, record: &AnyRecord) -> Option<&'static str> {
        unseen_rules(record.notes()?).filter(|_| self.0.is_ok_and(Count::is_not_one))
    }

    /// The object that `--json` prints for `record`, which this answers.
    pub fn to_json(&self, record: &AnyRecord) -> String {
        let fault = self.problem().map(|problem| problem.fault());
        json::object(record, self.0.ok(), fault, self.warning(record))
    }
}

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Ok(Count { solutions, solutions_exact: true }) => write!(f, "{solutions}"),
            Ok(Count { solutions, .. }) => write!(f, "{solutions}+"),
            Err(_) => Fault::Unknown.fmt(f),
        }
    }
}
