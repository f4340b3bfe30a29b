//! What follows from the need to escape a pattern.

use super::proof::Deadly;
use super::{Escape, Pattern};
use crate::logic::board::classic::{cells_at, cells_of, shared_houses};
use crate::logic::board::{Board, ClassicBoard, count};
use crate::logic::search::{GO_ON, combinations, sized};
use crate::logic::step::Deduction;
use crate::logic::technique::Technique;
use crate::{Candidate, CellSet, DigitSet, House};

/// An escape, and what it removes, which may be nothing.
pub(super) type Way = (Escape, Vec<Candidate>);

impl Escape {
    /// The type's number.
    pub fn kind(&self) -> u8 {
        match self {
            Self::OneCell => 1,
            Self::OneDigit(_) => 2,
            Self::NakedSet { .. } | Self::HiddenSet { .. } => 3,
            Self::Confined { .. } => 4,
            Self::Cornered { .. } => 6,
        }
    }

    /// What a set adds to the rating, in tenths.
    pub fn set_surcharge(&self) -> u8 {
        match self {
            Self::NakedSet { digits, .. } => digits.len() as u8 - 1,
            Self::HiddenSet { digits, .. } => digits.len() as u8 - 2,
            _ => 0,
        }
    }
}

impl Pattern {
    pub fn step(
        &self,
        technique: Technique,
        board: &ClassicBoard,
        (escape, removed): Way,
    ) -> Deduction {
        let forced =
            self.extras.first().copied().filter(|_| self.extras.len() == 1 && self.pair.is_none());
        let proof = Deadly { pattern: self.clone(), escape };
        match forced {
            Some(extra) => {
                Deduction::forcing(technique, board, (extra.cell, extra.digit.get()), proof)
            }
            None => Deduction::removing(technique, removed, proof),
        }
    }

    /// The ways of types 1 to 4 that remove something. With `small_sets`, as on the rating scale,
    /// a set may take no more than half of its house's empty cells.
    pub fn ways(&self, board: &ClassicBoard, small_sets: bool) -> Vec<Way> {
        let (cells, digits) = (self.extra_cells(), self.extra_digits());
        let mut ways = Vec::new();
        if cells.single().is_some() {
            ways.push((Escape::OneCell, board.candidates(cells, !digits)));
        } else if let Some(digit) = digits.single() {
            ways.push((
                Escape::OneDigit(digit),
                board.candidates(board.common_peers(cells), digit),
            ));
        }
        for house in shared_houses(cells).filter(|_| cells.len() > 1) {
            if cells.len() == 2 {
                self.confined(board, house, &mut ways);
            }
            if digits.len() > 1 {
                let open = if small_sets { (house.cells() & board.open()).len() } else { 16 };
                self.naked_sets(board, house, open / 2, &mut ways);
                self.hidden_sets(board, house, (open - 1) / 2, &mut ways);
            }
        }
        ways.retain(|(_, removed)| !removed.is_empty());
        ways
    }

    fn confined(&self, board: &ClassicBoard, house: House, ways: &mut Vec<Way>) {
        let cells = self.extra_cells();
        for digit in self.pair.unwrap_or(!self.extra_digits()) {
            let places = board.places(digit) & house.cells();
            if !places.is_empty() && places.is_subset(cells) {
                let is_kept = |candidate: &Candidate| {
                    candidate.digit == digit || self.extras.contains(candidate)
                };
                let removed = board
                    .candidates(cells, DigitSet::ALL)
                    .into_iter()
                    .filter(|candidate| !is_kept(candidate));
                ways.push((Escape::Confined { house, digit }, removed.collect()));
            }
        }
    }

    fn naked_sets(&self, board: &ClassicBoard, house: House, largest: usize, ways: &mut Vec<Way>) {
        let (holders, extras) = (self.extra_cells(), self.extra_digits());
        let masks = cells_of(house)
            .map(|cell| if holders.contains(cell) { 0 } else { board.digits(cell).bits().into() });
        for size in extras.len()..=largest {
            let _ = combinations(
                &masks,
                sized(&masks, 2, size),
                size - 1,
                size,
                &mut |spots, digits| {
                    let (cells, digits) =
                        (cells_at(house, spots), DigitSet::from_bits(digits as u16) | extras);
                    if digits.len() == size {
                        let removed = board.candidates(board.common_peers(cells | holders), digits);
                        ways.push((Escape::NakedSet { house, cells, digits }, removed));
                    }
                    GO_ON
                },
            );
        }
    }

    fn hidden_sets(&self, board: &ClassicBoard, house: House, largest: usize, ways: &mut Vec<Way>) {
        let (Some(pair), holders, extras) = (self.pair, self.extra_cells(), self.extra_digits())
        else {
            return;
        };
        let outside = (0..9)
            .map(|spot| u32::from(!holders.contains(cells_of(house)[spot])) << spot)
            .sum::<u32>();
        let masks = board.spots(house).map(|spots| spots & outside);
        let pair_spots = pair.iter().fold(0, |spots, digit| spots | masks[digit.index()]);
        if pair.iter().any(|digit| board.spots(house)[digit.index()] == 0) {
            return;
        }
        for size in 2..=largest {
            let _ = combinations(
                &masks,
                sized(&masks, 1, size) & !u32::from((pair | extras).bits()),
                size - 2,
                size - 1,
                &mut |digits, spots| {
                    if count(spots | pair_spots) == size - 1 {
                        let (cells, digits): (CellSet, _) = (
                            cells_at(house, spots | pair_spots),
                            DigitSet::from_bits(digits as u16) | pair,
                        );
                        ways.push((
                            Escape::HiddenSet { house, cells, digits },
                            board.candidates(cells, !digits),
                        ));
                    }
                    GO_ON
                },
            );
        }
    }
}
