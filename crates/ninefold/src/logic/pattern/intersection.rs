//! Locked candidates: a digit that one house confines to where it crosses another.

use crate::logic::board::{Board, Spots, cells_at, count};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::Proof;
use crate::logic::words::Words;
use crate::logic::{Diagram, Role, Step, Technique};
use crate::{CellSet, Digit, DigitSet, House, HouseKind};

#[derive(Debug)]
pub(super) struct Locked {
    pub digit: Digit,
    /// The house that confines the digit.
    pub base: House,
    /// The house that loses it.
    pub cover: House,
    pub cells: CellSet,
}

/// Pairs of a base's kind and a cover's.
pub(super) type Kinds = [(HouseKind, HouseKind); 2];
pub(super) const POINTING: Kinds =
    [(HouseKind::Box, HouseKind::Column), (HouseKind::Box, HouseKind::Row)];
pub(super) const CLAIMING: Kinds =
    [(HouseKind::Column, HouseKind::Box), (HouseKind::Row, HouseKind::Box)];

/// Visits each locked digit that has something to remove.
pub(super) fn visit_locked(
    board: &Board,
    kinds: Kinds,
    visit: &mut impl FnMut(Locked) -> Flow,
) -> Flow {
    for (base_kind, cover_kind) in kinds {
        let segments: [Spots; 3] = if cover_kind == HouseKind::Column {
            [0o111, 0o222, 0o444]
        } else {
            [0o007, 0o070, 0o700]
        };
        for base in (0..9).map(|number| House::at(base_kind, number)) {
            for (digit, &spots) in Digit::all().zip(board.spots(base)) {
                if count(spots) > 1 && segments.iter().any(|segment| spots & !segment == 0) {
                    let cells = cells_at(base, spots);
                    let cover = cells.first().map_or(base, |cell| cell.house(cover_kind));
                    if count(board.spots(cover)[digit.index()]) > count(spots) {
                        visit(Locked { digit, base, cover, cells })?;
                    }
                }
            }
        }
    }
    GO_ON
}

impl Locked {
    pub fn into_step(self, board: &Board) -> Step {
        let technique = if self.base.kind() == HouseKind::Box {
            Technique::Pointing
        } else {
            Technique::Claiming
        };
        Step::removing(
            technique,
            board.candidates(self.cover.cells() - self.cells, self.digit),
            self,
        )
    }
}

pub fn pointing(board: &Board, search: &mut Search) -> Flow {
    visit_locked(board, POINTING, &mut |locked| search.offer(locked.into_step(board)))
}

pub fn claiming(board: &Board, search: &mut Search) -> Flow {
    visit_locked(board, CLAIMING, &mut |locked| search.offer(locked.into_step(board)))
}

pub fn locked_candidates(board: &Board, search: &mut Search) -> Flow {
    pointing(board, search)?;
    claiming(board, search)
}

impl Proof for Locked {
    fn text(&self, _: &Step, words: Words) -> String {
        let (digit, cover) = (self.digit, words.house(self.cover));
        format!(
            "In {}, {digit} can go only in {}. Whichever it is, that is also the {digit} of {cover}, and the \
             rest of {cover} cannot have one.",
            words.house(self.base),
            words.any_cell(self.cells),
        )
    }

    fn diagram(&self, _: &Step) -> Diagram {
        let houses = Diagram::in_houses([self.base]).covered_by([self.cover]);
        houses.mark(self.cells, self.digit, Role::Main)
    }

    fn premises(&self) -> Vec<(CellSet, DigitSet)> {
        vec![(self.base.cells() - self.cover.cells(), self.digit.into())]
    }
}
