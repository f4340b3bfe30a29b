//! From a random solution to a puzzle, by removing givens for as long as it stays unique.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::board::Transform;
use crate::solve::Layout;
use crate::{Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind, Puzzle, Symmetry};

pub(super) fn random_solution(rng: &mut impl Rng) -> Grid {
    // The boxes on a diagonal share no line, and on a 9×9 board any contents can be completed.
    let mut grid = Grid::EMPTY;
    for number in [0, 4, 8] {
        let mut digits: [Digit; 9] = std::array::from_fn(Digit::at_index);
        digits.shuffle(rng);
        for (cell, digit) in House::at(HouseKind::Box, number).cells().iter().zip(digits) {
            grid.set(cell, digit);
        }
    }
    let solution = grid.first_solution().expect("three independent boxes have a completion");
    // The solver tries low digits first; shuffling hides that.
    Transform::random(rng).apply(&solution)
}

/// `cells`, which have `symmetry`, in random order and each with its image.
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
    let mut dig = Dig::new(puzzle.givens());
    for cells in [first, puzzle.givens().filled() - first] {
        for orbit in shuffled_orbits(cells, symmetry, rng) {
            dig.try_remove(orbit);
        }
    }
    Puzzle::proven(dig.givens, *puzzle.solution())
}

/// The puzzle with `count` more givens, each with its image.
pub(super) fn with_more(
    puzzle: &Puzzle,
    count: usize,
    symmetry: Symmetry,
    rng: &mut impl Rng,
) -> Puzzle {
    let filled = puzzle.givens().filled();
    with_shown(puzzle, shuffled_orbits(!filled, symmetry, rng).into_iter().take(count).collect())
}

/// The puzzle with `cells` given too.
pub(super) fn with_shown(puzzle: &Puzzle, cells: CellSet) -> Puzzle {
    let shown = puzzle.givens().filled() | cells;
    Puzzle::proven(
        Grid::from_fn(|cell| puzzle.solution().get(cell).filter(|_| shown.contains(cell))),
        *puzzle.solution(),
    )
}

/// Whether a puzzle dug under `symmetry` needs each given on its own, and not just each pair.
pub(super) fn is_minimal(puzzle: &Puzzle, symmetry: Symmetry) -> bool {
    let mut paired = puzzle.givens().filled().iter().filter(|&cell| symmetry.orbit(cell).len() > 1);
    let mut dig = Dig::new(puzzle.givens());
    !paired.any(|cell| dig.can_remove(cell))
}

/// A puzzle with one solution, held so that asking about a given costs little.
struct Dig {
    givens: Grid,
    layout: Layout,
    /// The digits given in each house.
    held: [DigitSet; 27],
}

impl Dig {
    fn new(givens: &Grid) -> Self {
        Self { givens: *givens, layout: givens.into(), held: givens.digits_by_house() }
    }

    /// Whether there is still one solution without the given in `cell`.
    ///
    /// Any new solution has another digit there, so it is enough to look for such a one.
    fn can_remove(&mut self, cell: Cell) -> bool {
        let Some(digit) = self.givens.get(cell) else { return true };
        let others =
            !cell.houses().into_iter().map(|house| self.held[house.index()]).collect::<DigitSet>();
        if others.is_empty() {
            return true;
        }
        self.layout.set(cell, others);
        let is_needed = self.layout.has_solution();
        self.layout.set(cell, digit.into());
        !is_needed
    }

    /// Removes all of `cells` or none.
    fn try_remove(&mut self, cells: CellSet) {
        let before = self.givens;
        for cell in cells {
            if !self.can_remove(cell) {
                for cell in cells {
                    self.put(cell, before.get(cell));
                }
                return;
            }
            self.put(cell, None);
        }
    }

    fn put(&mut self, cell: Cell, digit: Option<Digit>) {
        let [old, new] = [self.givens.get(cell), digit]
            .map(|digit| digit.map_or(DigitSet::EMPTY, DigitSet::from));
        for house in cell.houses() {
            self.held[house.index()] = (self.held[house.index()] - old) | new;
        }
        self.layout.set(cell, digit.map_or(DigitSet::ALL, DigitSet::from));
        match digit {
            Some(digit) => self.givens.set(cell, digit),
            None => self.givens.clear(cell),
        }
    }
}
