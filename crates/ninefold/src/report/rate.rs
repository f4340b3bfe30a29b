//! The answer of `rate`.

use std::fmt;

use super::json::{self, DifficultyJson, PuzzleJson};
use super::problem::{Cause, Problem};
use crate::logic::{AnyExplainer, rate};
use crate::variant::Sudoku;
use crate::{Budget, Grid, Puzzle};

/// How hard a puzzle is. The [module](super) has an example.
///
/// It displays as the puzzle, its rating, its level and its hardest technique with tabs between
/// them, or else as its [`Fault`](super::Fault). A variant has `-` for its rating.
#[derive(Clone, Debug)]
pub struct Rated {
    puzzle: PuzzleJson,
    difficulty: Result<DifficultyJson, Problem>,
    is_beyond_hints: bool,
}

impl Rated {
    /// Rates `givens`, if they have one solution.
    pub fn new(givens: &Grid, budget: &Budget) -> Self {
        let difficulty = Puzzle::new(*givens)
            .map_err(Cause::Givens)
            .and_then(|puzzle| rate(&puzzle, budget).map_err(Cause::Stopped));
        let difficulty = difficulty.map(DifficultyJson::from).map_err(Problem);
        Self { puzzle: givens.into(), difficulty, is_beyond_hints: false }
    }

    /// The same for any size and rules. A variant has the level of its hardest step, and no rating.
    pub fn of(sudoku: &Sudoku, budget: &Budget) -> Self {
        if let Some(givens) = sudoku.as_classic() {
            return Self::new(&givens, budget);
        }
        let effort =
            Problem::of(sudoku, &sudoku.solve(budget)).map_or(Ok(()), Err).and_then(|()| {
                let effort = AnyExplainer::of_variant(sudoku, true).effort(budget);
                effort.map_err(|stopped| Problem(Cause::Stopped(stopped)))
            });
        let is_beyond_hints = effort.as_ref().is_ok_and(|effort| !effort.is_finished);
        Self { puzzle: sudoku.into(), difficulty: effort.map(|it| (&it).into()), is_beyond_hints }
    }

    /// Why there is no rating, if there is none.
    pub fn problem(&self) -> Option<Problem> {
        self.difficulty.clone().err()
    }

    /// Why a variant has the highest level, but no technique.
    pub fn warning(&self) -> Option<&'static str> {
        self.is_beyond_hints.then_some("the hints do not finish it, so its hardest step is unknown")
    }

    /// The object that `--json` prints.
    pub fn to_json(&self) -> String {
        let fault = self.problem().map(|problem| problem.fault());
        json::object(self.puzzle.clone(), self.difficulty.as_ref().ok(), fault, self.warning())
    }
}

impl fmt::Display for Rated {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.difficulty {
            Ok(DifficultyJson { rating, level, technique }) => {
                let rating = rating.map_or("-".into(), |rating| rating.to_string());
                let technique =
                    technique.unwrap_or(if self.is_beyond_hints { "unknown" } else { "none" });
                write!(f, "{}\t{rating}\t{level}\t{technique}", self.puzzle.puzzle)
            }
            Err(problem) => problem.fault().fmt(f),
        }
    }
}
