//! Naked and hidden sets: as many cells as digits, within one house.

use crate::logic::board::{Area, Board, Cells, House, Node};
use crate::logic::search::{Flow, GO_ON, Search, locked_sets};
use crate::logic::step::words::{all, number};
use crate::logic::step::{Deduction, Role, ShortProof, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::variant::DigitSet;
use crate::{CellSet, HouseKind};

#[derive(Debug)]
pub(super) struct Set<A> {
    pub house: House,
    pub cells: A,
    pub digits: DigitSet,
    is_hidden: bool,
}

/// The order in which houses are searched.
const KINDS: [HouseKind; 3] = [HouseKind::Box, HouseKind::Column, HouseKind::Row];

pub fn naked_set<const SIZE: usize>(board: &impl Board, search: &mut Search) -> Flow {
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][SIZE - 2];
    naked_sets(board, search, technique, SIZE, |_, _| true)
}

/// A naked set that no one house holds together with all that it removes.
pub fn locked_set<const SIZE: usize, B: Board>(board: &B, search: &mut Search) -> Flow {
    let technique = [Technique::LockedPair, Technique::LockedTriple][SIZE - 2];
    naked_sets(board, search, technique, SIZE, |cells, cleared| {
        let homes = cells.first().into_iter().flat_map(|cell| board.homes(cell));
        let shared =
            Vec::from_iter(homes.map(|it| board.area(it)).filter(|&it| cells.is_subset(it)));
        shared.len() > 1 && shared.iter().all(|&area| !cleared.is_subset(area))
    })
}

/// `suits` is given a set's cells, and those that it clears.
#[inline]
fn naked_sets<B: Board>(
    board: &B,
    search: &mut Search,
    technique: Technique,
    size: usize,
    suits: impl Fn(B::Area, B::Area) -> bool,
) -> Flow {
    for kind in KINDS {
        for house in board.houses_of(kind) {
            locked_sets(board.digits_by_spot(house).as_ref(), size, &mut |spots, digits| {
                let (cells, digits) = (board.cells_at(house, spots), DigitSet(digits));
                let cleared =
                    board.common_peers(cells) & digits.iter().map(|it| board.places(it)).collect();
                if !suits(cells, cleared) {
                    return GO_ON;
                }
                let proof = || Set { house, cells, digits, is_hidden: false };
                search.offer_removal(technique, board.candidates(cleared, digits), proof)
            })?;
        }
    }
    GO_ON
}

/// Visits each hidden set that has something to remove.
#[inline]
pub(super) fn visit_hidden<B: Board>(
    board: &B,
    size: usize,
    visit: &mut impl FnMut(Set<B::Area>) -> Flow,
) -> Flow {
    for kind in KINDS {
        for house in board.houses_of(kind) {
            locked_sets(board.spots(house), size, &mut |digits, spots| {
                let (cells, digits) = (board.cells_at(house, spots), DigitSet(digits));
                let is_naked = board.digits_in(cells) == digits;
                if is_naked { GO_ON } else { visit(Set { house, cells, digits, is_hidden: true }) }
            })?;
        }
    }
    GO_ON
}

pub fn hidden_set<const SIZE: usize>(board: &impl Board, search: &mut Search) -> Flow {
    visit_hidden(board, SIZE, &mut |set| search.offer(set.into_hidden_step(board)))
}

impl<A: Area> Set<A> {
    pub fn into_hidden_step(self, board: &impl Board<Area = A>) -> Deduction {
        let techniques = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad];
        let removed = board.candidates(self.cells, board.digits_in(self.cells) - self.digits);
        Deduction::removing(techniques[self.cells.len() - 2], removed, self)
    }

    /// A sentence for a pair's two cases. A larger set has too many.
    fn cases(&self, words: Words) -> String {
        let fact = |(cell, digit)| words.is(Node::new(A::from(cell), digit));
        match &Vec::from_iter(self.cells.iter().zip(self.digits.iter()).map(fact))[..] {
            [first, second] => format!(" Either {first} and {second}, or the other way round."),
            _ => String::new(),
        }
    }

    /// A naked set in a line and a box at once may clear both.
    fn houses(&self, step: &Deduction, at: &Snapshot) -> Vec<House> {
        let is_cleared = |&house: &House| at.map.house(house).area.intersects(step.cleared());
        let cleared: Vec<_> = at.map.shared_houses(self.cells).filter(is_cleared).collect();
        if self.is_hidden || cleared.is_empty() { vec![self.house] } else { cleared }
    }
}

impl<A: Area> ShortProof for Set<A> {
    fn text(&self, step: &Deduction, words: Words) -> String {
        let houses = self.houses(step, words.at);
        let within: Cells = houses.iter().map(|&house| words.at.map.house(house).area).collect();
        let (houses, cells, digits) =
            (words.any_house(houses), words.cells(self.cells), words.all_of(self.digits));
        let cases = self.cases(words);
        if self.is_hidden {
            return format!(
                "In {houses}, the digits {digits} can go only in {cells}.{cases} They need {} \
                 cells, which leaves no room there for any other digit.",
                all(self.cells.len())
            );
        }
        let others = match step.cleared().is_subset(within) {
            true => format!("other cell in {houses}"),
            false => format!("cell that sees {}", all(self.cells.len())),
        };
        let count = number(self.cells.len());
        format!(
            "Between them, {cells} can hold only {digits}.{cases} The {count} cells use up those \
             {count} digits, so no {others} can have one."
        )
    }

    fn sketch(&self, step: &Deduction, at: &Snapshot) -> Sketch {
        Sketch::in_houses(self.houses(step, at)).mark(self.cells, self.digits, Role::Main)
    }

    fn premises(&self) -> Vec<(CellSet, crate::DigitSet)> {
        let (cells, digits) = (self.cells.to_classic(), self.digits.to_classic());
        let rest = self.house.to_classic().cells() - cells;
        vec![if self.is_hidden { (rest, digits) } else { (cells, !digits) }]
    }
}
