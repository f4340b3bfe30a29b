//! Jigsaw regions: boxes whose borders have wandered.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::Symmetry;
use crate::variant::{Cell, Layout};

/// Swaps to try, for each cell.
const TRIES: usize = 12;

struct Regions {
    size: u8,
    /// Each cell's region.
    labels: Vec<Option<u8>>,
}

/// Compact regions with this symmetry, if `start` has it. They may have no solution.
pub fn jigsaw(start: &Layout, symmetry: Symmetry, rng: &mut impl Rng) -> Layout {
    let size = start.size();
    let mut regions =
        Regions { size, labels: Cell::all(size).map(|it| start.region_of(it)).collect() };
    // A square's border, and a few notches.
    let longest = 2 * ((4 * usize::from(size) - 1).isqrt() + usize::from(size).isqrt());
    for _ in 0..TRIES * regions.labels.len() {
        let a = Cell::new(rng.random_range(0..size), rng.random_range(0..size));
        let Some(b) = regions.partner(a, rng) else { continue };
        let [c, d] = [a, b].map(|cell| cell.image(symmetry, size));
        let swaps = match [c, d] == [a, b] {
            true => &[[a, b]][..],
            false if [c, d].iter().any(|cell| [a, b].contains(cell)) => continue,
            false => &[[a, b], [c, d]],
        };
        let touched = [a, b, c, d].map(|cell| regions.label(cell));
        let limits = touched.map(|label| regions.border(label).map_or(0, |it| it.max(longest)));
        regions.swap(swaps);
        let is_compact = |(label, limit)| regions.border(label).is_some_and(|it| it <= limit);
        if !touched.into_iter().zip(limits).all(is_compact) {
            regions.swap(swaps);
        }
    }
    Layout::irregular(size, &regions.labels).expect("a swap keeps each region's size")
}

impl Regions {
    fn label(&self, cell: Cell) -> Option<u8> {
        self.labels[cell.index(self.size)]
    }

    fn cells(&self, label: Option<u8>) -> impl Iterator<Item = Cell> {
        let places = self.labels.iter().enumerate().filter(move |it| *it.1 == label);
        places.map(|(index, _)| Cell::at_index(index, self.size))
    }

    /// A cell of a region beside `cell`, that is itself beside the region of `cell`.
    fn partner(&self, cell: Cell, rng: &mut impl Rng) -> Option<Cell> {
        let (own, size) = (self.label(cell), self.size);
        let beside = cell.neighbours(size).map(|it| self.label(it)).filter(|&it| it != own);
        let other = *Vec::from_iter(beside).choose(rng)?;
        let touches =
            |it: &Cell| it.neighbours(size).any(|next| next != cell && self.label(next) == own);
        Vec::from_iter(self.cells(other).filter(touches)).choose(rng).copied()
    }

    fn swap(&mut self, pairs: &[[Cell; 2]]) {
        pairs.iter().for_each(|[a, b]| self.labels.swap(a.index(self.size), b.index(self.size)));
    }

    /// The length of a region's border, if it is in one piece.
    fn border(&self, label: Option<u8>) -> Option<usize> {
        let (mut reached, mut border) = (Vec::from_iter(self.cells(label).next()), 0);
        for next in 0..self.size.into() {
            border += 4;
            for cell in
                reached.get(next)?.neighbours(self.size).filter(|&it| self.label(it) == label)
            {
                border -= 1;
                reached.extend((!reached.contains(&cell)).then_some(cell));
            }
        }
        Some(border)
    }
}
