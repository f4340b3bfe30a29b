//! Cages of two to five cells that fill the grid.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::variant::rules::Cage;
use crate::variant::search::filter::Combinations;
use crate::variant::{Cell, DigitSet, Grid, Rule};

const LARGEST: usize = 5;
/// The sizes that a cage is first cut to, each as often as it is listed.
const SIZES: [usize; 8] = [2, 2, 2, 2, 3, 3, 3, 4];

#[derive(Clone)]
pub struct Cages<'a> {
    solution: &'a Grid,
    pub all: Vec<Vec<Cell>>,
}

impl<'a> Cages<'a> {
    pub fn none(solution: &'a Grid) -> Self {
        Self { solution, all: Vec::new() }
    }

    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        let mut all = self.all.clone();
        all.iter_mut().for_each(|cells| cells.sort());
        all.sort();
        all.into_iter().map(|cells| Cage { sum: Some(self.sum(&cells)), cells }.into())
    }

    fn sum(&self, cells: &[Cell]) -> u16 {
        cells.iter().filter_map(|&cell| self.solution.get(cell)).map(u16::from).sum()
    }

    fn could_be_cage(&self, cells: &[Cell]) -> bool {
        let digits = cells.iter().filter_map(|&cell| self.solution.get(cell));
        let largest = LARGEST.min(usize::from(self.solution.size()) - 1);
        DigitSet::from_iter(digits).len() == cells.len() && cells.len() <= largest
    }

    /// The indices of the cages that share an edge with one of `cells`.
    fn beside(&self, cells: &[Cell]) -> impl Iterator<Item = usize> {
        let touches = |cage: &[Cell]| cage.iter().any(|a| cells.iter().any(|&b| a.touches(b)));
        (0..self.all.len()).filter(move |&index| touches(&self.all[index]))
    }

    /// Cages the `free` cells, unless one is left by itself. Each cage is the one with the fewest
    /// combinations, of so many `tries`.
    pub fn cut(mut self, mut free: Vec<Cell>, tries: usize, rng: &mut impl Rng) -> Option<Self> {
        let (size, table) = (self.solution.size(), Combinations::of_size(self.solution.size()));
        while !free.is_empty() {
            // The cell that is most hemmed in goes first, so that few are left alone.
            let room = |cell: &Cell| cell.neighbours(size).filter(|it| free.contains(it)).count();
            let least = free.iter().map(room).min()?;
            let start = **Vec::from_iter(free.iter().filter(|it| room(it) == least)).choose(rng)?;
            let shapes = (0..tries).map(|_| self.grown(start, &free, rng));
            let sets = |cells: &Vec<Cell>| table.get(cells.len(), self.sum(cells).into()).len();
            let mut cage = shapes.min_by_key(|cells| 6 * sets(cells) / cells.len())?;
            free.retain(|cell| !cage.contains(cell));
            if cage.len() == 1 {
                let fits =
                    |&host: &usize| self.could_be_cage(&[&self.all[host][..], &cage].concat());
                let host =
                    self.beside(&cage).filter(fits).min_by_key(|&host| self.all[host].len())?;
                cage.extend(self.all.swap_remove(host));
            }
            self.all.push(cage);
        }
        Some(self)
    }

    fn grown(&self, start: Cell, free: &[Cell], rng: &mut impl Rng) -> Vec<Cell> {
        let (mut cage, wanted) = (vec![start], SIZES[rng.random_range(0..SIZES.len())]);
        while cage.len() < wanted {
            let beside = cage.iter().flat_map(|cell| cell.neighbours(self.solution.size()));
            let fits = |cell: &Cell| {
                free.contains(cell) && self.could_be_cage(&[&cage[..], &[*cell]].concat())
            };
            let Some(&next) = Vec::from_iter(beside.filter(fits)).choose(rng) else { break };
            cage.push(next);
        }
        cage
    }

    /// The same, with the cages at and around `cell` cut afresh.
    pub fn recut(&self, cell: Cell, tries: usize, rng: &mut impl Rng) -> Option<Self> {
        let own = self.all.iter().find(|cage| cage.contains(&cell))?;
        let others = Vec::from_iter(self.beside(own).filter(|&index| self.all[index] != *own));
        let chosen = others.sample(rng, 2).flat_map(|&index| &self.all[index]);
        let free: Vec<_> = chosen.chain(own).copied().collect();
        let kept = self.all.iter().filter(|cage| !free.contains(&cage[0])).cloned().collect();
        Self { all: kept, ..*self }.cut(free, tries, rng)
    }

    /// The same, with the cages of two cells made one, if that is a cage.
    pub fn merged(&self, cells: [Cell; 2]) -> Option<Self> {
        let (both, mut all): (Vec<_>, _) =
            self.all.iter().cloned().partition(|cage| cells.iter().any(|it| cage.contains(it)));
        (both.len() == 2 && self.could_be_cage(&both.concat())).then(|| {
            all.push(both.concat());
            Self { all, ..*self }
        })
    }
}
