use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{Cell, Digit, Grid};

/// A rearrangement that keeps every rule: it permutes bands, stacks, the lines within them and the
/// digits, and may transpose.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Transform {
    /// Whether the grid is transposed first.
    pub transposed: bool,
    /// For each new row, the old one.
    pub rows: [usize; 9],
    /// For each new column, the old one.
    pub columns: [usize; 9],
    /// For each old digit, the new one.
    pub digits: [Digit; 9],
}

impl Transform {
    pub fn random(rng: &mut impl Rng) -> Self {
        let mut digits = std::array::from_fn(Digit::at_index);
        digits.shuffle(rng);
        Self {
            transposed: rng.random(),
            rows: random_lines(rng),
            columns: random_lines(rng),
            digits,
        }
    }

    /// The old cell whose content goes to `cell`.
    pub fn source(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.row()], self.columns[cell.column()]);
        if self.transposed { Cell::at(column, row) } else { Cell::at(row, column) }
    }

    pub fn apply(&self, grid: &Grid) -> Grid {
        // Blanks come at random, so they are looked up like digits and not branched on.
        let mut names = [0; 16];
        names[1..10].copy_from_slice(&self.digits.map(Digit::get));
        let (down, across) = if self.transposed { (1, 9) } else { (9, 1) };
        let mut cells = [0; 81];
        for (cells, row) in cells.chunks_exact_mut(9).zip(self.rows) {
            for (cell, column) in cells.iter_mut().zip(self.columns) {
                *cell = names[usize::from(grid.bytes()[row * down + column * across] % 16)];
            }
        }
        Grid::from_bytes(cells)
    }
}

fn random_lines(rng: &mut impl Rng) -> [usize; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    bands.shuffle(rng);
    for band in &mut bands {
        band.shuffle(rng);
    }
    std::array::from_fn(|line| bands[line / 3][line % 3])
}

impl Grid {
    /// An equivalent grid that looks different: lines and digits are permuted in a way that keeps
    /// every rule, so it has as many solutions. Within one version, a seed makes the same
    /// change to any grid.
    ///
    /// ```
    /// use ninefold::Grid;
    ///
    /// let solution = Grid::EMPTY.first_solution().unwrap();
    /// assert_ne!(solution.shuffled(1), solution);
    /// assert!(solution.shuffled(1).is_solved());
    /// ```
    #[must_use]
    pub fn shuffled(&self, seed: u64) -> Self {
        Transform::random(&mut Pcg64Mcg::seed_from_u64(seed)).apply(self)
    }
}
