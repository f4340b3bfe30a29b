//! What a setter needs to know about a grid.

use crate::logic::{Difficulty, rate};
use crate::{
    Budget, Candidate, Candidates, Cell, CellSet, Clash, Digit, DigitSet, Grid, Puzzle, Solutions,
    Stopped, Symmetry,
};

/// Solutions are counted up to here when givens are compared.
const ENOUGH: u64 = 100;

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
        match self.solve() {
            Solutions::None => {
                Diagnosis::Unsolvable { clashes: self.clashes(), suspects: suspects(self) }
            }
            Solutions::Several(solution) => ambiguity(self, &solution),
            Solutions::Unique(solution) => Diagnosis::Unique {
                difficulty: rate(&Puzzle::proven(*self, solution), budget),
                symmetries: Symmetry::ALL
                    .iter()
                    .copied()
                    .filter(|&symmetry| symmetry != Symmetry::None && symmetry.holds_for(self))
                    .collect(),
                redundant: self
                    .filled()
                    .iter()
                    .filter(|&cell| with(self, cell, None).count_solutions(2) == 1)
                    .collect(),
            },
        }
    }
}

fn with(grid: &Grid, changed: Cell, digit: Option<Digit>) -> Grid {
    Grid::from_fn(|cell| if cell == changed { digit } else { grid.get(cell) })
}

/// A typo was most likely in a puzzle with one solution, and without it few solutions remain.
fn suspects(grid: &Grid) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for (cell, digit) in grid.digits() {
        let solutions = with(grid, cell, None).count_solutions(ENOUGH);
        if solutions > 0 {
            let repairs = Digit::all()
                .filter(|&other| with(grid, cell, Some(other)).count_solutions(2) == 1)
                .collect();
            suspects.push((solutions, Suspect { given: Candidate::new(cell, digit), repairs }));
        }
    }
    suspects.sort_by_key(|(solutions, suspect)| (suspect.repairs.is_empty(), *solutions));
    suspects.into_iter().map(|(_, suspect)| suspect).collect()
}

fn ambiguity(grid: &Grid, solution: &Grid) -> Diagnosis {
    let candidates = Candidates::of(grid);
    let differs = |&(cell, digit): &(Cell, Digit)| {
        let mut others = candidates;
        others[cell].remove(digit);
        others.count_solutions(1) > 0
    };
    let open: CellSet = solution.digits().filter(differs).map(|(cell, _)| cell).collect();
    let choices = open
        .iter()
        .flat_map(|cell| candidates[cell].iter().map(move |digit| Candidate::new(cell, digit)));
    let left_by = |choice: Candidate| {
        (with(grid, choice.cell, Some(choice.digit)).count_solutions(ENOUGH), choice)
    };
    let (left, suggestion) = choices
        .map(left_by)
        .filter(|&(left, _)| left > 0)
        .min()
        .expect("two solutions differ in some cell");
    Diagnosis::Ambiguous { open, suggestion, suggestion_suffices: left == 1 }
}
