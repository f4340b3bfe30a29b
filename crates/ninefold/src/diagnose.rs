//! The [general diagnosis](crate::variant::Sudoku::diagnose) in the 9×9 types, with a rating.

use crate::logic::{Difficulty, rate};
use crate::variant::{self, Clue, Repair, Sudoku};
use crate::{
    Budget, Candidate, Cell, CellSet, Clash, Digit, DigitSet, Grid, Puzzle, Stopped, Symmetry,
};

/// The findings of [`Grid::diagnose`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Diagnosis {
    /// There is no solution.
    #[non_exhaustive]
    Unsolvable {
        /// The givens that break a rule outright, if any do.
        clashes: Vec<Clash>,
        /// The givens that alone could be to blame, the likeliest first.
        suspects: Vec<Suspect>,
    },
    /// There are several solutions.
    #[non_exhaustive]
    Ambiguous {
        /// The cells in which they differ.
        open: CellSet,
        /// The one more given that leaves fewest, where a hundred or more count alike.
        suggestion: Candidate,
        /// Whether that leaves just one.
        suggestion_suffices: bool,
    },
    /// There is one solution.
    #[non_exhaustive]
    Unique {
        /// The rating and its reason, or why the work on it stopped.
        difficulty: Result<Difficulty, Stopped>,
        /// The symmetries of the pattern of givens, other than [`Symmetry::None`].
        symmetries: Vec<Symmetry>,
        /// The givens of which any one could be removed.
        redundant: CellSet,
    },
}

/// A given without which a grid has a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspect {
    /// The given.
    pub given: Candidate,
    /// The digits that would give exactly one solution in its place.
    pub repairs: DigitSet,
}

impl Grid {
    /// Says what is wrong with a puzzle and how to mend it, or else how good it is. Only rating
    /// can take long, so only that heeds `budget`.
    ///
    /// ```
    /// use ninefold::{Budget, Diagnosis, Grid};
    ///
    /// // The first cell should be 3, or empty.
    /// let mistyped: Grid =
    ///     "2.81..5..96..8.....5..36.98..7.69.12..68.73..81.45.6..42.67..8.....4..63..5..87..".parse()?;
    /// let Diagnosis::Unsolvable { suspects, .. } = mistyped.diagnose(&Budget::unlimited()) else { panic!() };
    /// assert_eq!(suspects[0].given.cell.to_string(), "r1c1");
    /// assert_eq!(suspects[0].repairs.to_string(), "3");
    /// # Ok::<(), ninefold::format::ReadError>(())
    /// ```
    pub fn diagnose(&self, budget: &Budget) -> Diagnosis {
        let diagnosis = Sudoku::from(*self).diagnose(&Budget::unlimited());
        match diagnosis.expect("an unlimited budget does not end") {
            variant::Diagnosis::Unsolvable { suspects, .. } => Diagnosis::Unsolvable {
                clashes: self.clashes(),
                suspects: suspects.iter().filter_map(|it| self.suspect(it)).collect(),
            },
            variant::Diagnosis::Ambiguous(ambiguity) => {
                let best = ambiguity.suggestion.expect("the diagnosis is complete");
                let suggestion = best.cell.as_classic().zip(Digit::new(best.digit));
                let (cell, digit) = suggestion.expect("it is of size 9");
                Diagnosis::Ambiguous {
                    open: ambiguity.open().filter_map(variant::Cell::as_classic).collect(),
                    suggestion: Candidate::new(cell, digit),
                    suggestion_suffices: best.suffices,
                }
            }
            variant::Diagnosis::Unique { redundant, .. } => {
                let (difficulty, symmetries) =
                    (difficulty(self, budget), Symmetry::all_of(self.bytes()));
                let redundant = redundant.into_iter().filter_map(cell_of).collect();
                Diagnosis::Unique { difficulty, symmetries, redundant }
            }
        }
    }

    fn suspect(&self, suspect: &variant::Suspect) -> Option<Suspect> {
        let cell = cell_of(suspect.clue)?;
        let digit = |repair: &Repair| match *repair {
            Repair::Digit(digit) => Digit::new(digit),
            _ => None,
        };
        let repairs = suspect.repairs.iter().filter_map(digit).collect();
        Some(Suspect { given: Candidate::new(cell, self.get(cell)?), repairs })
    }
}

fn cell_of(clue: Clue) -> Option<Cell> {
    match clue {
        Clue::Given(cell) => cell.as_classic(),
        Clue::Rule(_) => None,
    }
}

fn difficulty(givens: &Grid, budget: &Budget) -> Result<Difficulty, Stopped> {
    rate(&Puzzle::new(*givens).expect("the caller has proved it unique"), budget)
}

/// What can be said only of a plain 9×9 with one solution.
#[derive(Clone, Debug)]
pub(crate) struct Quality {
    /// Unless it was not asked for.
    pub difficulty: Option<Result<Difficulty, Stopped>>,
    pub symmetries: Vec<Symmetry>,
}

impl Quality {
    pub fn of(givens: &Grid, is_rated: bool, budget: &Budget) -> Self {
        let difficulty = is_rated.then(|| difficulty(givens, budget));
        Self { difficulty, symmetries: Symmetry::all_of(givens.bytes()) }
    }
}
