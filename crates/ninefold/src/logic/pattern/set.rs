//! Naked and hidden sets: as many cells as digits, within one house.

use crate::logic::board::{Board, cells_at, cells_of, common_peers, shared_houses};
use crate::logic::search::{Flow, GO_ON, Search, locked_sets};
use crate::logic::step::Proof;
use crate::logic::words::{Words, all, all_of, number};
use crate::logic::{Diagram, Role, Step, Technique};
use crate::{CellSet, DigitSet, House};

#[derive(Debug)]
pub(super) struct Set {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
    is_hidden: bool,
}

/// Boxes, then columns, then rows.
fn houses() -> impl Iterator<Item = House> {
    House::all().skip(18).chain(House::all().skip(9).take(9)).chain(House::all().take(9))
}

pub fn naked_set<const SIZE: usize>(board: &Board, search: &mut Search) -> Flow {
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][SIZE - 2];
    for house in houses() {
        locked_sets(
            &cells_of(house).map(|cell| board.digits(cell).bits()),
            SIZE,
            &mut |spots, digits| {
                let (cells, digits) = (cells_at(house, spots), DigitSet::from_bits(digits));
                let removed = board.candidates(common_peers(cells), digits);
                search.offer_removal(technique, removed, || Set {
                    house,
                    cells,
                    digits,
                    is_hidden: false,
                })
            },
        )?;
    }
    GO_ON
}

/// Visits each hidden set that has something to remove.
pub(super) fn visit_hidden(
    board: &Board,
    size: usize,
    visit: &mut impl FnMut(Set) -> Flow,
) -> Flow {
    for house in houses() {
        locked_sets(board.spots(house), size, &mut |digits, spots| {
            let (cells, digits) = (cells_at(house, spots), DigitSet::from_bits(digits));
            if board.digits_in(cells) == digits {
                GO_ON
            } else {
                visit(Set { house, cells, digits, is_hidden: true })
            }
        })?;
    }
    GO_ON
}

pub fn hidden_set<const SIZE: usize>(board: &Board, search: &mut Search) -> Flow {
    visit_hidden(board, SIZE, &mut |set| search.offer(set.into_hidden_step(board)))
}

impl Set {
    pub fn into_hidden_step(self, board: &Board) -> Step {
        let technique = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad]
            [self.cells.len() - 2];
        Step::removing(technique, board.candidates(self.cells, !self.digits), self)
    }

    /// A naked set in a line and a box at once may clear both.
    fn houses(&self, step: &Step) -> Vec<House> {
        if self.is_hidden {
            vec![self.house]
        } else {
            shared_houses(self.cells).filter(|&house| step.clears(house)).collect()
        }
    }
}

impl Proof for Set {
    fn text(&self, step: &Step, words: Words) -> String {
        let (houses, cells, digits) =
            (words.any_house(self.houses(step)), words.cells(self.cells), all_of(self.digits));
        let count = number(self.cells.len());
        if self.is_hidden {
            format!(
                "In {houses}, the digits {digits} can go only in {cells}. They need {} cells, \
                 which leaves no room there for any other digit.",
                all(self.cells.len())
            )
        } else {
            format!(
                "Between them, {cells} can hold only {digits}. The {count} cells use up those \
                 {count} digits, so no other cell in {houses} can have one."
            )
        }
    }

    fn diagram(&self, step: &Step) -> Diagram {
        Diagram::in_houses(self.houses(step)).mark(self.cells, self.digits, Role::Main)
    }

    fn premises(&self) -> Vec<(CellSet, DigitSet)> {
        vec![if self.is_hidden {
            (self.house.cells() - self.cells, self.digits)
        } else {
            (self.cells, !self.digits)
        }]
    }
}
