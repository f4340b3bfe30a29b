//! Solving and counting. `docs/performance.md` explains the method.

mod batch;
mod boxes;
mod guess;
mod lanes;
mod position;
mod puzzle;
mod search;
mod trial;
mod vector;

#[cfg(test)]
mod tests;

use fearless_simd::{Level, dispatch};

use batch::{count, tally_each};
pub(crate) use boxes::Layout;
pub use puzzle::{NotUnique, Puzzle};
use search::{Tally, first_two, tally};
pub(crate) use trial::resistance;

use crate::{Budget, Candidates, Grid, Stopped};

const IS_UNLIMITED: &str = "the budget has no limit";

/// The verdict on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// There is exactly one solution.
    Unique(Grid),
    /// There are two or more. This is one of them, the same one every time in one version.
    Several(Grid),
    /// No completion keeps the rules.
    None,
}

impl Solutions {
    /// A solution, if there is any.
    pub const fn any(&self) -> Option<&Grid> {
        match self {
            Self::Unique(solution) | Self::Several(solution) => Some(solution),
            Self::None => None,
        }
    }

    #[inline]
    fn from_tally(tally: Tally) -> Self {
        match tally.found {
            0 => Self::None,
            1 => Self::Unique(tally.first),
            _ => Self::Several(tally.first),
        }
    }
}

impl Grid {
    /// Solves the grid, and proves whether the solution is the only one.
    ///
    /// ```
    /// use ninefold::{Grid, Solutions};
    ///
    /// let grid: Grid =
    ///     "..81..5..96..8.....5..36.98..7.69.12..68.73..81.45.6..42.67..8.....4..63..5..87..".parse()?;
    /// let Solutions::Unique(solution) = grid.solve() else { panic!("not a proper puzzle") };
    /// assert!(solution.to_line().starts_with("378194526"));
    ///
    /// assert!(matches!(Grid::EMPTY.solve(), Solutions::Several(_)));
    /// # Ok::<(), ninefold::format::ReadError>(())
    /// ```
    pub fn solve(&self) -> Solutions {
        Solutions::from_tally(tally(Level::new(), self.into(), 2))
    }

    /// A solution, without looking for a second: about twice as fast as [`Grid::solve`] on hard
    /// puzzles.
    pub fn first_solution(&self) -> Option<Self> {
        tally(Level::new(), self.into(), 1).solution()
    }

    /// The number of solutions, or `limit` if there are at least that many. Only the limit bounds
    /// the work: expect five to ten million solutions a second.
    ///
    /// ```
    /// use ninefold::Grid;
    ///
    /// let grid: Grid =
    ///     "37819452696428513715273649854736981229681735481345267942167398578..4126363..28741".parse()?;
    /// assert_eq!(grid.count_solutions(1000), 2);
    /// assert_eq!(Grid::EMPTY.count_solutions(1000), 1000);
    /// # Ok::<(), ninefold::format::ReadError>(())
    /// ```
    pub fn count_solutions(&self, limit: u64) -> u64 {
        self.count_within(limit, &Budget::unlimited()).expect(IS_UNLIMITED)
    }

    pub(crate) fn count_within(&self, limit: u64, budget: &Budget) -> Result<u64, Stopped> {
        count(Level::new(), &self.into(), limit, budget)
    }
}

/// The same for many grids at once. From a few dozen on, these are up to three times as fast as
/// a loop, and their results are the same. They use one thread.
impl Grid {
    /// [`Grid::solve`] for each grid, in order.
    ///
    /// ```
    /// use ninefold::Grid;
    ///
    /// let grids = vec![Grid::EMPTY; 100];
    /// assert_eq!(Grid::solve_each(&grids), vec![Grid::EMPTY.solve(); 100]);
    /// ```
    pub fn solve_each<'a>(grids: impl IntoIterator<Item = &'a Self>) -> Vec<Solutions> {
        tally_each(Level::new(), &Vec::from_iter(grids), 2)
            .into_iter()
            .map(Solutions::from_tally)
            .collect()
    }

    /// [`Grid::first_solution`] for each grid, in order.
    pub fn first_solution_each<'a>(grids: impl IntoIterator<Item = &'a Self>) -> Vec<Option<Self>> {
        tally_each(Level::new(), &Vec::from_iter(grids), 1)
            .into_iter()
            .map(Tally::solution)
            .collect()
    }

    /// [`Grid::count_solutions`] for each grid, in order.
    pub fn count_solutions_each<'a>(
        grids: impl IntoIterator<Item = &'a Self>,
        limit: u64,
    ) -> Vec<u64> {
        tally_each(Level::new(), &Vec::from_iter(grids), limit)
            .iter()
            .map(|tally| tally.found)
            .collect()
    }
}

impl Layout {
    pub(crate) fn has_solution(&self) -> bool {
        tally(Level::new(), *self, 1).found > 0
    }
}

impl Candidates {
    /// Like [`Grid::solve`], with each cell held to its candidates.
    pub fn solve(&self) -> Solutions {
        Solutions::from_tally(tally(Level::new(), self.into(), 2))
    }

    /// Like [`Grid::first_solution`], with each cell held to its candidates.
    pub fn first_solution(&self) -> Option<Grid> {
        tally(Level::new(), self.into(), 1).solution()
    }

    /// Like [`Grid::count_solutions`], with each cell held to its candidates.
    pub fn count_solutions(&self, limit: u64) -> u64 {
        self.count_within(limit, &Budget::unlimited()).expect(IS_UNLIMITED)
    }

    pub(crate) fn count_within(&self, limit: u64, budget: &Budget) -> Result<u64, Stopped> {
        count(Level::new(), &self.into(), limit, budget)
    }

    pub(crate) fn first_two_solutions(&self) -> Vec<Grid> {
        dispatch!(Level::new(), simd => first_two(simd, &self.into()))
    }
}
