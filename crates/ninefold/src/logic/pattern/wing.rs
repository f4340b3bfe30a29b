//! XY-Wing and XYZ-Wing: a pivot cell that forces one digit into either of two pincers.

use crate::logic::board::{Area, Board, CellOf, Node};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::words::all;
use crate::logic::step::{Deduction, Proof, Role, Sketch, Story, Words};
use crate::logic::technique::Technique;
use crate::variant::{Candidate, Cell, DigitSet};

#[derive(Debug)]
struct Wing {
    pivot: Cell,
    /// Each with the digit that it shares with the pivot alone.
    pincers: [(Cell, u8); 2],
    /// The digit, and the cells of which one must hold it.
    holders: Node,
}

pub fn xy_wing(board: &impl Board, search: &mut Search) -> Flow {
    wings(board, search, Technique::XyWing, 2)
}

pub fn xyz_wing(board: &impl Board, search: &mut Search) -> Flow {
    wings(board, search, Technique::XyzWing, 3)
}

fn wings<B: Board>(
    board: &B,
    search: &mut Search,
    technique: Technique,
    pivot_size: usize,
) -> Flow {
    let pairs = board.cells_of_size(2);
    for pivot in board.cells_of_size(pivot_size).iter() {
        let mut pincers = (pairs & board.peers(pivot)).iter();
        while let Some(first) = pincers.next() {
            for second in pincers.clone() {
                let Some((digit, [a, b])) = digits_of(board, pivot, [first, second]) else {
                    continue;
                };
                let holders = B::Area::from_iter([pivot, first, second]) & board.places(digit);
                let removed = board.copies(board.common_peers(holders), digit);
                search.offer_removal(technique, removed, || Wing {
                    pivot: pivot.into(),
                    pincers: [(first.into(), a), (second.into(), b)],
                    holders: Node::new(holders, digit).general(),
                })?;
            }
        }
    }
    GO_ON
}

/// The digit that the pincers share and the other of each, if they make a wing.
#[inline]
fn digits_of<B: Board>(
    board: &B,
    pivot: CellOf<B>,
    pincers: [CellOf<B>; 2],
) -> Option<(u8, [u8; 2])> {
    let [a, b] = pincers.map(|cell| board.digits(cell));
    let digit = (a & b).single().filter(|_| a | b == board.digits(pivot) | (a & b))?;
    Some((digit, [(a - b).single()?, (b - a).single()?]))
}

impl Proof for Wing {
    fn story(&self, _: &Deduction, words: Words) -> Story {
        let (choices, holders, mut story) =
            (words.at.choices(self.pivot), self.holders, Story::prose());
        story.say(
            format!("{} is {}.", words.cell(self.pivot), words.any_of(choices)),
            Sketch::default().framing(holders.cells.with(self.pivot)),
        );
        for (cell, shared) in self.pincers {
            let [from, to] = [self.pivot, cell].map(|cell| Node::of(Candidate::new(cell, shared)));
            let text = format!(
                "If it is {}, then {}, which is {}, must be {}.",
                words.digit(shared),
                words.cell(cell),
                words.any_of(DigitSet::only(shared) | holders.digits()),
                words.digit(holders.digit)
            );
            let sketch = Sketch::default().node(from, Role::Other).node(to, Role::Other);
            story.case(text, sketch.link(from, to, false).mark(cell, holders.digits(), Role::Main));
        }
        if choices.contains(holders.digit) {
            story.case(
                format!("Or it is {} itself.", words.digit(holders.digit)),
                Sketch::default().mark(self.pivot, holders.digits(), Role::Main),
            );
        }
        story.sum_up(format!(
            "In every case {}, and a cell that sees {} cannot be.",
            words.is(holders),
            all(holders.cells.len()),
        ));
        story
    }
}
