//! Locked candidates: a digit that one house confines to where it crosses another.

use crate::HouseKind::{self, Box, Column, Row};
use crate::logic::board::{Area, Board, House, Node, count};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::{Deduction, Role, ShortProof, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::{CellSet, DigitSet};

#[derive(Debug)]
pub(super) struct Locked<A> {
    /// The house that confines the digit.
    pub base: House,
    /// The house that loses it.
    pub cover: House,
    pub places: Node<A>,
}

/// Pairs of a base's kind and a cover's.
pub(super) type Kinds = &'static [(HouseKind, HouseKind)];
pub(super) const POINTING: Kinds = &[(Box, Column), (Box, Row), (Box, Box)];
pub(super) const CLAIMING: Kinds = &[(Column, Box), (Row, Box)];

/// Visits each locked digit that has something to remove.
#[inline]
pub(super) fn visit_locked<B: Board>(
    board: &B,
    kinds: Kinds,
    visit: &mut impl FnMut(Locked<B::Area>) -> Flow,
) -> Flow {
    for &(base_kind, cover_kind) in kinds {
        for base in board.houses_of(base_kind) {
            let crossings = board.crossings(base, cover_kind);
            if crossings.is_empty() {
                continue;
            }
            for (digit, spots) in board.spots_by_digit(base).filter(|it| count(it.1) > 1) {
                for &(cover, _) in crossings.iter().filter(|(_, shared)| spots & !shared == 0) {
                    if count(board.spots(cover)[usize::from(digit) - 1]) > count(spots) {
                        let places = Node::new(board.cells_at(base, spots), digit);
                        visit(Locked { base, cover, places })?;
                    }
                }
            }
        }
    }
    GO_ON
}

impl<A: Area> Locked<A> {
    pub fn into_step(self, board: &impl Board<Area = A>) -> Deduction {
        let is_from_box = self.base.kind(board.size()) == Box;
        let technique = if is_from_box { Technique::Pointing } else { Technique::Claiming };
        let Node { cells, digit } = self.places;
        Deduction::removing(technique, board.copies(board.area(self.cover) - cells, digit), self)
    }
}

pub fn pointing(board: &impl Board, search: &mut Search) -> Flow {
    visit_locked(board, POINTING, &mut |locked| search.offer(locked.into_step(board)))
}

pub fn claiming(board: &impl Board, search: &mut Search) -> Flow {
    visit_locked(board, CLAIMING, &mut |locked| search.offer(locked.into_step(board)))
}

pub fn locked_candidates(board: &impl Board, search: &mut Search) -> Flow {
    pointing(board, search)?;
    claiming(board, search)
}

impl<A: Area> ShortProof for Locked<A> {
    fn text(&self, _: &Deduction, words: Words) -> String {
        let (digit, cover) = (words.digit(self.places.digit), words.house(self.cover));
        format!(
            "In {}, {digit} can go only in {}. Whichever it is, that is also the {digit} of \
             {cover}, and the rest of {cover} cannot have one.",
            words.house(self.base),
            words.any_cell(self.places.cells),
        )
    }

    fn sketch(&self, _: &Deduction, _: &Snapshot) -> Sketch {
        Sketch::in_houses([self.base]).covered_by([self.cover]).node(self.places, Role::Main)
    }

    fn premises(&self) -> Vec<(CellSet, DigitSet)> {
        let [base, cover] = [self.base, self.cover].map(|house| house.to_classic().cells());
        vec![(base - cover, self.places.digits().to_classic())]
    }
}
