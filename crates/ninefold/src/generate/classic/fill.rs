//! Digits for a pattern: change a few at a time, and favour those that leave fewer solutions.

use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;

use super::dig;
use super::order::{Fit, Order};
use crate::variant::Sudoku;
use crate::{Budget, CellSet, Grid, Puzzle, Stopped};

/// How many changes are tried before giving up.
pub(super) const CHANGES: u32 = 300_000;
/// Grids with more solutions than this count alike, as counting them would take long.
const MOST_COUNTED: u64 = 100_000;

pub(super) fn fill(
    pattern: CellSet,
    order: &Order,
    minimal: bool,
    rng: &mut Pcg64Mcg,
    budget: &Budget,
) -> Result<Option<Puzzle>, Stopped> {
    let shown =
        |solution: Grid| Grid::from_fn(|cell| solution[cell].filter(|_| pattern.contains(cell)));
    let (mut givens, mut count) = (shown(dig::random_solution(rng)), MOST_COUNTED);
    for _ in 0..CHANGES {
        budget.check()?;
        let Some(next) = changed(givens, pattern, rng).first_solution().map(shown) else {
            continue;
        };
        // A change that gives k times the solutions is kept once in k⁴ times. Unlike `powf`, a square
        // root is the same on every platform.
        let allowed = count as f64 / rng.random::<f64>().sqrt().sqrt();
        let allowed = (allowed as u64).min(MOST_COUNTED);
        let found = next.count_solutions(allowed + 1).min(MOST_COUNTED);
        if found > allowed {
            continue;
        }
        (givens, count) = (next, found);
        if count == 1
            && let Ok(puzzle) = Puzzle::new(givens)
            && order.fit(&puzzle, budget)? == Fit::Exact
            && (!minimal || Sudoku::from(givens).is_minimal(budget)?)
        {
            return Ok(Some(puzzle));
        }
    }
    Ok(None)
}

/// `givens` with a few cleared, and another digit in one of those.
fn changed(mut givens: Grid, pattern: CellSet, rng: &mut Pcg64Mcg) -> Grid {
    let count = rng.random_range(1..=3);
    let (cells, before) = (pattern.iter().sample(rng, count), givens);
    cells.iter().for_each(|&cell| givens.clear(cell));
    let cell = cells[rng.random_range(0..count)];
    let others = givens.pencil_marks(cell).iter().filter(|&digit| Some(digit) != before[cell]);
    others.choose(rng).into_iter().for_each(|digit| givens.set(cell, digit));
    givens
}
