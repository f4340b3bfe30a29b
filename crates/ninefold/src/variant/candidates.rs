//! What a player may pencil in, short of solving anything.

use super::constraints::{Constraints, bit};
use super::digits::DigitSet;
use super::search;
use super::sudoku::Sudoku;

impl Sudoku {
    /// For each cell in reading order, the digits that no house and no one rule forbids there, given
    /// the digits in the grid. Rules are not played off against each other: that is the player's work.
    /// A filled cell has none, and a rule that is already broken is passed over.
    ///
    /// ```
    /// use ninefold::variant::rules::Cage;
    /// use ninefold::variant::{Cell, Grid, Layout, Sudoku};
    ///
    /// let cage = Cage { cells: vec![Cell::new(0, 0), Cell::new(0, 1)], sum: Some(4) };
    /// let sudoku = Sudoku::new(Layout::standard(6)?, Grid::empty(6)?, vec![cage.into()])?;
    /// assert!(sudoku.candidates()[0].iter().eq([1, 3]));
    /// assert_eq!(sudoku.candidates()[2].len(), 6);
    /// # Ok::<(), ninefold::variant::Invalid>(())
    /// ```
    pub fn candidates(&self) -> Vec<DigitSet> {
        let mut candidates = self.pencil_marks();
        for rule in self.rules() {
            let allowed = search::deduce(self.constraints_of([rule], self.givens()));
            for (digits, mask) in candidates.iter_mut().zip(allowed.unwrap_or_default()) {
                digits.0 &= mask;
            }
        }
        candidates
    }

    /// For each cell, the digits that it may hold by itself and that no given which must differ from
    /// it has. A filled cell has none.
    pub(crate) fn pencil_marks(&self) -> Vec<DigitSet> {
        let (constraints, givens) = (self.constraints(), self.givens().as_bytes());
        let mut masks = constraints.candidates.clone();
        for group in differing(&constraints) {
            let digits = group.iter().map(|&cell| givens[cell]).filter(|&digit| digit > 0);
            let taken = digits.fold(0, |taken, digit| taken | bit(digit));
            group.iter().for_each(|&cell| masks[cell] &= !taken);
        }
        masks.into_iter().map(DigitSet).collect()
    }

    /// For each cell, the places in reading order of the cells that must differ from it.
    pub(crate) fn peers(&self) -> Vec<Vec<usize>> {
        let mut peers = vec![Vec::new(); self.givens().as_bytes().len()];
        for group in differing(&self.constraints()) {
            for &cell in group {
                peers[cell].extend(group.iter().filter(|&&other| other != cell));
            }
        }
        for peers in &mut peers {
            peers.sort_unstable();
            peers.dedup();
        }
        peers
    }
}

/// Every group of cells in which no digit repeats.
fn differing<'a>(constraints: &'a Constraints) -> impl Iterator<Item = &'a [usize]> {
    let pairs = constraints.differing.iter().map(|pair| &pair[..]);
    constraints.groups.iter().map(Vec::as_slice).chain(pairs)
}
