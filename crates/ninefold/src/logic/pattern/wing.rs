//! XY-Wing and XYZ-Wing: a pivot cell that forces one digit into either of two pincers.

use crate::logic::board::{Board, common_peers};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::Proof;
use crate::logic::words::{Words, all, any_of};
use crate::logic::{Diagram, Node, Role, Step, Technique};
use crate::{Cell, CellSet, Digit, DigitSet};

#[derive(Debug)]
struct Wing {
    pivot: Cell,
    pivot_digits: DigitSet,
    /// Each with the digit that it shares with the pivot alone.
    pincers: [(Cell, Digit); 2],
    digit: Digit,
}

pub fn xy_wing(board: &Board, search: &mut Search) -> Flow {
    wings(board, search, Technique::XyWing, 2)
}

pub fn xyz_wing(board: &Board, search: &mut Search) -> Flow {
    wings(board, search, Technique::XyzWing, 3)
}

fn wings(board: &Board, search: &mut Search, technique: Technique, pivot_size: usize) -> Flow {
    let pairs = board.cells_of_size(2);
    for pivot in board.cells_of_size(pivot_size) {
        let mut pincers = (pairs & pivot.peers()).iter();
        while let Some(first) = pincers.next() {
            for wing in pincers.clone().filter_map(|second| Wing::new(board, pivot, first, second))
            {
                let removed = board.candidates(common_peers(wing.holders()), wing.digit);
                search.offer_removal(technique, removed, || wing)?;
            }
        }
    }
    GO_ON
}

impl Wing {
    fn new(board: &Board, pivot: Cell, first: Cell, second: Cell) -> Option<Self> {
        let (a, b, pivot_digits) = (board.digits(first), board.digits(second), board.digits(pivot));
        let digit = (a & b).single().filter(|&digit| a | b == pivot_digits | digit)?;
        Some(Self {
            pivot,
            pivot_digits,
            pincers: [(first, (a - digit).single()?), (second, (b - digit).single()?)],
            digit,
        })
    }

    /// The cells of which one must hold the digit.
    fn holders(&self) -> CellSet {
        let pivot = Some(self.pivot).filter(|_| self.pivot_digits.contains(self.digit));
        self.pincers.iter().map(|&(cell, _)| cell).chain(pivot).collect()
    }
}

impl Proof for Wing {
    fn text(&self, _: &Step, words: Words) -> String {
        let digit = self.digit;
        let [first, second] = self.pincers.map(|(cell, shared)| {
            format!(
                "If it is {shared}, then {}, which is {}, must be {digit}.",
                words.cell(cell),
                any_of(DigitSet::from(shared) | digit)
            )
        });
        let (holders, all) = (self.holders(), all(self.holders().len()));
        format!(
            "{} is {}. {first} {second} In every case {} is {digit}, and a cell that sees {all} \
             cannot be.",
            words.cell(self.pivot),
            any_of(self.pivot_digits),
            words.any_cell(holders),
        )
    }

    fn diagram(&self, _: &Step) -> Diagram {
        let start = Diagram::default()
            .mark(self.pivot, self.pivot_digits - self.digit, Role::Other)
            .mark(self.holders(), self.digit, Role::Main);
        self.pincers.iter().fold(start, |diagram, &(cell, shared)| {
            diagram.mark(cell, shared, Role::Other).link(
                Node::new(self.pivot, shared),
                Node::new(cell, shared),
                false,
            )
        })
    }
}
