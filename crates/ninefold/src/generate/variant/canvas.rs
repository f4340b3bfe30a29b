//! A solution that clues are being drawn on, and the room that they have taken.

use std::collections::BTreeSet;

use rand::Rng;
use rand::seq::SliceRandom;

use crate::Symmetry;
use crate::variant::{Cell, Grid, Layout, Rule};

/// A place in half cells, so that it may be a cell, an edge, a corner or in the margin.
pub type Spot = (i8, i8);

pub struct Canvas<'a> {
    pub layout: &'a Layout,
    pub solution: &'a Grid,
    pub symmetry: Symmetry,
    /// How many variants share it. Each draws fewer clues than it would alone.
    pub sharers: usize,
    pub rules: Vec<Rule>,
    pub taken: BTreeSet<Spot>,
}

/// The place halfway between two cells, or in one.
pub fn between(a: Cell, b: Cell) -> Spot {
    ((a.row + b.row) as i8, (a.column + b.column) as i8)
}

/// Each cell with its image, in random order.
pub fn orbits(size: u8, symmetry: Symmetry, rng: &mut impl Rng) -> Vec<Vec<Cell>> {
    let orbit = |cell: Cell| Vec::from_iter(BTreeSet::from([cell, cell.image(symmetry, size)]));
    let firsts = Cell::all(size).filter(|&cell| cell <= cell.image(symmetry, size));
    let mut orbits: Vec<_> = firsts.map(orbit).collect();
    orbits.shuffle(rng);
    orbits
}

impl Canvas<'_> {
    pub fn size(&self) -> u8 {
        self.layout.size()
    }

    pub fn digit(&self, cell: Cell) -> u8 {
        self.solution.as_bytes()[cell.index(self.size())]
    }

    pub fn sum(&self, cells: &[Cell]) -> u16 {
        cells.iter().map(|&cell| u16::from(self.digit(cell))).sum()
    }

    pub fn is_free(&self, a: Cell, b: Cell) -> bool {
        !self.taken.contains(&between(a, b))
    }

    /// This variant's part of `alone`, which is what it would have by itself.
    pub fn share(&self, alone: usize) -> usize {
        (2 * alone).div_ceil(self.sharers + 1).min((3 * alone).div_ceil(2 * self.sharers))
    }
}
