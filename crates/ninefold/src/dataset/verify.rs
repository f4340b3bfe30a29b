//! Whether an answer solves its puzzle.

use super::study::{Study, givens};
use crate::Budget;
use crate::format::text::{counted, is_among, words};
use crate::format::{ANSWERS, AnyRecord, OUTPUTS, Row, read_grid};
use crate::logic::Level;
use crate::report::{Fault, Problem, Solved, misfit};
use crate::variant::Grid;

/// Further words that mark a column as a prediction, as in `y_pred` and `model_answer`.
const MODELS: &str = "pred preds model llm";

/// The name of the column that most likely holds a row's answer: a prediction, else a solution, else
/// in a list with no header the first other grid.
pub fn answer_column(row: &Row) -> Option<&str> {
    let others = (0..).zip(row.names()).filter(|(index, _)| !row.head.puzzle.contains(index));
    let others = others.map(|(_, name)| name.as_str());
    let named = |list| others.clone().find(|name| is_among(name.trim(), list));
    let unnamed = || {
        others.clone().find(|&name| row.get(name).is_some_and(|it| read_grid(&it, None).is_ok()))
    };
    let is_prediction = |name: &&str| {
        is_answer(name) && words(name).any(|it| is_among(it, OUTPUTS) || is_among(it, MODELS))
    };
    (named(OUTPUTS).or_else(|| others.clone().find(is_prediction)))
        .or_else(|| named(ANSWERS))
        .or_else(|| others.clone().find(|name| is_answer(name)))
        .or_else(|| (!row.head.is_named).then(unnamed).flatten())
}

/// Whether a column's name says that it holds answers, as `model_prediction` does.
pub(super) fn is_answer(name: &str) -> bool {
    words(name)
        .last()
        .is_some_and(|word| [OUTPUTS, ANSWERS, "pred preds"].iter().any(|it| is_among(word, it)))
}

/// An answer, marked by the rules. Where a puzzle has several solutions, any of them is right.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Marked {
    /// Why the answer is wrong, if it is.
    pub cause: Option<String>,
    /// Why the puzzle has no level, or the answer's cells could not be compared.
    pub problem: Option<Problem>,
    /// The puzzle's level, if it has one solution.
    pub level: Option<Level>,
    /// How many cells the grid has.
    pub cells: usize,
    /// How many of them are right.
    pub cells_right: usize,
    /// How many cells the puzzle leaves blank.
    pub blanks: usize,
    /// How many of those are right.
    pub blanks_right: usize,
}

impl Marked {
    /// Marks `answer`, which is a grid in any form that is read, or text whose last line of cells counts.
    pub fn new(record: &AnyRecord, answer: &str, budget: &Budget) -> Self {
        let solved = Solved::each(std::slice::from_ref(record), None, budget).remove(0);
        let (mut problem, solution) = (solved.problem(record), solved.solution());
        let level = problem.is_none().then(|| Study::new(record, budget).level());
        let level = level.and_then(|level| level.inspect_err(|&it| problem = Some(it.into())).ok());
        let answer = read(answer, record);
        let cause = match (&answer, &problem) {
            (_, Some(problem)) if problem.fault() == Fault::Unsolvable => {
                Some("the puzzle has no solution".into())
            }
            (Err(cause), _) => Some(cause.clone()),
            (Ok(answer), _) if Some(answer) == solution.as_ref() => None,
            (Ok(answer), _) => {
                misfit(&record.clone().into_sudoku(), answer).or_else(|| blanks_in(answer))
            }
        };
        let compared = answer.ok().zip(solution);
        let is_right = |cell: usize| {
            cause.is_none()
                || compared.as_ref().is_some_and(|(a, b)| a.as_bytes()[cell] == b.as_bytes()[cell])
        };
        let share = |counts: fn(u8) -> bool| {
            let cells = (0..).zip(givens(record)).filter(|&(_, &digit)| counts(digit));
            (cells.clone().filter(|&(cell, _)| is_right(cell)).count(), cells.count())
        };
        let ((cells_right, cells), (blanks_right, blanks)) =
            (share(|_| true), share(|digit| digit == 0));
        Self { cause, problem, level, cells, cells_right, blanks, blanks_right }
    }

    /// The object that `verify --json` prints for a row at `line` in `file`.
    pub fn to_json(&self, file: &str, line: Option<u64>) -> String {
        let (level, wrong) = (self.level.map(Level::name), self.cells - self.cells_right);
        serde_json::json!({"file": file, "line": line, "cause": self.cause, "level": level, "cells_wrong": wrong}).to_string()
    }

    /// The mark of a row whose puzzle could not be read.
    pub fn unreadable() -> Self {
        Self { cause: Some("the puzzle cannot be read".into()), ..Self::default() }
    }
}

fn read(answer: &str, record: &AnyRecord) -> Result<Grid, String> {
    if answer.trim().is_empty() {
        return Err("there is no answer".into());
    }
    let area = givens(record).len();
    // A model may repeat the puzzle, or think again, so its last line of cells counts.
    let words = answer.split(|it: char| !it.is_ascii_alphanumeric() && it != '.');
    let mut lines =
        words.map(|word| word.strip_suffix('.').filter(|it| it.len() == area).unwrap_or(word));
    let answer = lines.rfind(|line| line.len() == area && area >= 81).unwrap_or(answer);
    let alphabet = record.notes().map(|notes| notes.alphabet);
    match read_grid(answer, alphabet).or_else(|_| read_grid(answer, None)) {
        Ok(grid) if grid.size() == record.size() => Ok(grid),
        Ok(grid) => Err(format!("the answer is a {0}×{0} grid", grid.size())),
        Err(error) => Err(format!("the answer cannot be read: {}", error.reason())),
    }
}

fn blanks_in(answer: &Grid) -> Option<String> {
    let blanks = answer.as_bytes().len() - answer.digits().count();
    (blanks > 0).then(|| format!("it leaves {} blank", counted(blanks, "cell")))
}
