//! The short cut for an array of plain 9×9s, where making a record of each would take as long as solving it.

use ninefold::{Budget, Grid, Solutions};
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::threads::Threads;

const SHARE: usize = 512;

/// Writes each solution that is the only one, and returns the other rows.
pub fn solve(
    py: Python,
    threads: &Threads,
    puzzles: &[u8],
    solutions: &mut [u8],
) -> PyResult<Vec<usize>> {
    let budget = &Budget::unlimited();
    let solve_share = |(share, (puzzles, solutions)): (usize, (&[u8], &mut [u8]))| {
        // The empty grid has several solutions, and so stands in for one that is no grid.
        let grid = |&cells: &[u8; 81]| Grid::try_from(cells).unwrap_or(Grid::EMPTY);
        let grids = Vec::from_iter(puzzles.as_chunks().0.iter().map(grid));
        let found = if budget.check().is_ok() { Grid::solve_each(&grids) } else { Vec::new() };
        let mut others = Vec::new();
        for ((found, cells), row) in
            found.iter().zip(solutions.as_chunks_mut::<81>().0).zip(share * SHARE..)
        {
            match *found {
                Solutions::Unique(solution) => *cells = solution.into(),
                Solutions::Several(_) | Solutions::None => others.push(row),
            }
        }
        others
    };
    let shares = puzzles.par_chunks(81 * SHARE).zip(solutions.par_chunks_mut(81 * SHARE));
    threads.run(py, budget, || shares.enumerate().flat_map_iter(solve_share).collect())
}
