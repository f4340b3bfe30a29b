//! The answer of `check`.

mod data;
mod words;

use std::fmt;

use serde::Serialize;

use super::json::{self, Count};
use super::names::Names;
use super::problem::{Cause, Fault, Problem};
use super::warning::unseen_rules;
use crate::diagnose::Quality;
use crate::plural::counted;
use crate::variant::{Diagnosis, Sudoku};
use crate::{Budget, NotUnique, Notation, Stopped};
use data::DiagnosisJson;

/// Solutions are counted up to here.
const COUNT_LIMIT: u64 = 10_000;

/// What is wrong with a puzzle, or how good it is.
///
/// It displays as a verdict, with the [findings](Self::findings) and any true candidates below it.
///
/// ```
/// use ninefold::Budget;
/// use ninefold::report::Checked;
///
/// let mistyped = "2.81..5..96..8.....5..36.98..7.69.12..68.73..81.45.6..42.67..8.....4..63..5..87..";
/// let text = Checked::new(mistyped.parse()?, &Budget::unlimited()).to_string();
/// assert!(text.starts_with("37 givens, no solution\n  Likely mistyped: the 2 in r1c1"));
/// # Ok::<(), ninefold::format::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Checked {
    sudoku: Sudoku,
    diagnosis: Result<Diagnosis, Stopped>,
    count: Option<Count>,
    quality: Option<Quality>,
    /// Why some of the findings are missing.
    stopped: Option<Stopped>,
}

impl Checked {
    /// [Diagnoses](Sudoku::diagnose) a puzzle, and counts its solutions up to 10,000. A plain 9×9 is
    /// also rated, and that is all of it that `budget` can cut short.
    pub fn new(sudoku: Sudoku, budget: &Budget) -> Self {
        Self::of(sudoku, true, budget)
    }

    /// The same without the rating, which for the hardest puzzles is nearly all of the time.
    pub fn unrated(sudoku: Sudoku, budget: &Budget) -> Self {
        Self::of(sudoku, false, budget)
    }

    fn of(sudoku: Sudoku, is_rated: bool, budget: &Budget) -> Self {
        let classic = sudoku.as_classic();
        let search_budget = if classic.is_some() { &Budget::unlimited() } else { budget };
        let diagnosis = sudoku.diagnose(search_budget);
        let (mut quality, mut stopped) = (None, None);
        let count = diagnosis.as_ref().ok().map(|diagnosis| match diagnosis {
            Diagnosis::Unsolvable { .. } => Count::up_to(COUNT_LIMIT, 0),
            Diagnosis::Unique { .. } => {
                quality = classic.map(|givens| Quality::of(&givens, is_rated, budget));
                stopped = quality.as_ref().and_then(|quality| quality.difficulty?.err());
                Count::up_to(COUNT_LIMIT, 1)
            }
            Diagnosis::Ambiguous(_) => {
                let count = sudoku.count_solutions(COUNT_LIMIT, search_budget);
                stopped = count.err();
                count.map_or(Count::up_to(2, 2), |count| Count::up_to(COUNT_LIMIT, count))
            }
        });
        if diagnosis.as_ref().is_ok_and(|diagnosis| !diagnosis.is_complete()) {
            stopped = budget.check().err();
        }
        Self { sudoku, diagnosis, count, quality, stopped }
    }

    /// The findings as data, unless the budget ended before the puzzle was solved.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.diagnosis.as_ref().ok()
    }

    /// Why the puzzle is not a proper one, or else why the answer is incomplete.
    pub fn problem(&self) -> Option<Problem> {
        match self.diagnosis {
            Err(stopped) => Some(Problem(Cause::Unknown(stopped))),
            Ok(Diagnosis::Unsolvable { .. }) => Some(Problem::unsolvable(&self.sudoku)),
            Ok(Diagnosis::Ambiguous(_)) => Some(NotUnique::SeveralSolutions.into()),
            Ok(Diagnosis::Unique { .. }) => self.stopped.map(Cause::Stopped).map(Problem),
        }
    }

    /// What a setter should know, a line for each finding.
    ///
    /// ```
    /// use ninefold::report::Checked;
    /// use ninefold::{Budget, Notation};
    ///
    /// let checked = Checked::new(format!("88{}", ".".repeat(79)).parse()?, &Budget::unlimited());
    /// assert_eq!(checked.findings(Notation::Lettered)[0], "Clash: 8 appears twice in row I (A-I, B-I)");
    /// # Ok::<(), ninefold::format::ReadError>(())
    /// ```
    pub fn findings(&self, notation: Notation) -> Vec<String> {
        let names = Names { sudoku: &self.sudoku, notation };
        let findings = self.diagnosis.iter().flat_map(|it| words::findings(it, names));
        self.quality.iter().flat_map(words::quality).chain(findings).collect()
    }

    fn warning(&self) -> Option<&'static str> {
        unseen_rules(&self.sudoku.notes).filter(|_| self.count.is_some_and(Count::is_not_one))
    }

    /// The object that `--json` prints.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Body {
            givens: usize,
            #[serde(flatten)]
            count: Option<Count>,
            #[serde(flatten)]
            diagnosis: DiagnosisJson,
        }
        let diagnosis = self.diagnosis().map_or(DiagnosisJson::Unknown, |diagnosis| {
            DiagnosisJson::new(diagnosis, self.quality.as_ref(), &self.sudoku)
        });
        let body =
            Body { givens: self.sudoku.givens().digits().count(), count: self.count, diagnosis };
        // The verdict names any other fault.
        let fault = self.stopped.map(|_| Fault::OutOfTime);
        json::object(&self.sudoku, body, fault, self.warning())
    }
}

impl fmt::Display for Checked {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, ", counted(self.sudoku.givens().digits().count(), "given"))?;
        match self.count {
            None => write!(f, "solutions unknown"),
            Some(Count { solutions: 0, .. }) => write!(f, "no solution"),
            Some(Count { solutions: 1, .. }) => write!(f, "one solution"),
            Some(Count { solutions, solutions_exact: true }) => write!(f, "{solutions} solutions"),
            Some(Count { solutions, .. }) => write!(f, "{solutions} or more solutions"),
        }?;
        self.warning().iter().try_for_each(|warning| write!(f, "; {warning}"))?;

        let mut lines = Vec::new();
        if self.sudoku.as_classic().is_none() {
            lines.push(words::contents(&self.sudoku));
        }
        lines.extend(words::prose(&self.sudoku));
        lines.extend(self.findings(Notation::RowColumn));
        if let Ok(Diagnosis::Ambiguous(ambiguity)) = &self.diagnosis {
            lines.extend(words::candidates(ambiguity, &self.sudoku));
        }
        lines.iter().try_for_each(|line| write!(f, "\n  {line}"))
    }
}
