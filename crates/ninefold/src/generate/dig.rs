//! From a random solution to a puzzle, by removing givens for as long as it stays unique.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::board::Transform;
use crate::{Candidates, CellSet, Digit, DigitSet, Grid, House, HouseKind, Puzzle, Symmetry};

pub(super) fn random_solution(rng: &mut impl Rng) -> Grid {
    // The boxes on a diagonal share no line, so any contents can be completed.
    let mut grid = Grid::EMPTY;
    for number in [0, 4, 8] {
        let mut digits: [Digit; 9] = std::array::from_fn(Digit::from_index);
        digits.shuffle(rng);
        for (cell, digit) in House::at(HouseKind::Box, number).cells().iter().zip(digits) {
            grid.set(cell, digit);
        }
    }
    let solution = grid.first_solution().expect("three independent boxes have a completion");
    // The solver tries low digits first; shuffling hides that.
    Transform::random(rng).apply(&solution)
}

/// `cells` in random order, each with its image under `symmetry`.
pub(super) fn shuffled_orbits(
    cells: CellSet,
    symmetry: Symmetry,
    rng: &mut impl Rng,
) -> Vec<CellSet> {
    let mut cells: Vec<_> =
        cells.iter().filter(|&cell| symmetry.orbit(cell).first() == Some(cell)).collect();
    cells.shuffle(rng);
    cells.into_iter().map(|cell| symmetry.orbit(cell)).collect()
}

/// Removes all the givens that can go, in random order.
pub(super) fn dig(solution: &Grid, symmetry: Symmetry, rng: &mut impl Rng) -> Puzzle {
    dig_again(&Puzzle::proven(*solution, *solution), CellSet::ALL, symmetry, rng)
}

/// Removes all the givens that can go, trying those in `first` before the others.
pub(super) fn dig_again(
    puzzle: &Puzzle,
    first: CellSet,
    symmetry: Symmetry,
    rng: &mut impl Rng,
) -> Puzzle {
    let mut givens = *puzzle.givens();
    for cells in [first, givens.filled() - first] {
        for orbit in shuffled_orbits(cells, symmetry, rng) {
            if can_remove(&givens, orbit) {
                orbit.iter().for_each(|cell| givens.clear(cell));
            }
        }
    }
    Puzzle::proven(givens, *puzzle.solution())
}

/// The puzzle with `count` more givens, each with its image.
pub(super) fn with_more(
    puzzle: &Puzzle,
    count: usize,
    symmetry: Symmetry,
    rng: &mut impl Rng,
) -> Puzzle {
    let filled = puzzle.givens().filled();
    let shown = filled
        | shuffled_orbits(!filled, symmetry, rng).into_iter().take(count).collect::<CellSet>();
    Puzzle::proven(
        Grid::from_fn(|cell| puzzle.solution().get(cell).filter(|_| shown.contains(cell))),
        *puzzle.solution(),
    )
}

/// Whether a puzzle dug under `symmetry` needs each given on its own, and not just each pair.
pub(super) fn is_minimal(puzzle: &Puzzle, symmetry: Symmetry) -> bool {
    let mut paired = puzzle.givens().filled().iter().filter(|&cell| symmetry.orbit(cell).len() > 1);
    !paired.any(|cell| can_remove(puzzle.givens(), cell.into()))
}

/// Whether `givens`, which have one solution, still have only that one without `cells`.
///
/// Any new solution differs in one of those cells, so it is enough to look for such a one.
fn can_remove(givens: &Grid, cells: CellSet) -> bool {
    let mut rest =
        Candidates::from_fn(|cell| givens.get(cell).map_or(DigitSet::ALL, DigitSet::from));
    cells.iter().all(|cell| {
        rest[cell] = !rest[cell];
        let needed = rest.count_solutions(1) > 0;
        rest[cell] = DigitSet::ALL;
        !needed
    })
}
