//! Avoidable rectangles: a deadly pattern of which the solver has filled some corners already.

use crate::logic::board::{ClassicBoard, Node};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::words::{all, list};
use crate::logic::step::{Deduction, Role, ShortProof, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::{Candidate, Cell, CellSet, Digit, DigitSet};

#[derive(Debug)]
struct Avoidable {
    corners: CellSet,
    /// What would complete the pattern in the empty corners.
    deadly: Vec<Candidate>,
    extras: DigitSet,
}

pub fn avoidable_rectangle(board: &ClassicBoard, search: &mut Search) -> Flow {
    let entered = board.entered();
    for (first, second) in
        entered.iter().flat_map(|a| (entered & a.peers()).iter().map(move |b| (a, b)))
    {
        let across =
            |line: usize| match (first.row() == second.row(), first.column() == second.column()) {
                (true, _) => Some([first, second].map(|it| Cell::at(line, it.column()))),
                (_, true) => Some([first, second].map(|it| Cell::at(it.row(), line))),
                _ => None,
            };
        for [third, fourth] in (0..9).filter_map(across) {
            let corners = CellSet::from_iter([first, second, third, fourth]);
            let swapped = [(third, second), (fourth, first)]
                .map(|(cell, opposite)| Some(Candidate::new(cell, board.grid().get(opposite)?)));
            if let [Some(a), Some(b)] = swapped
                && is_in_two_boxes(first, fourth)
            {
                offer(board, search, corners, [a, b])?;
            }
        }
    }
    GO_ON
}

/// Of a rectangle with these opposite corners.
pub(super) fn is_in_two_boxes(a: Cell, b: Cell) -> bool {
    !a.peers().contains(b) && (a.row() / 3 == b.row() / 3) != (a.column() / 3 == b.column() / 3)
}

fn offer(
    board: &ClassicBoard,
    search: &mut Search,
    corners: CellSet,
    rest: [Candidate; 2],
) -> Flow {
    let is_entered = |it: &Candidate| {
        board.entered().contains(it.cell) && board.grid().get(it.cell) == Some(it.digit)
    };
    let deadly: Vec<_> = rest.into_iter().filter(|it| !is_entered(it)).collect();
    if !deadly.iter().all(|&it| board.has(it)) {
        return GO_ON;
    }
    let extras =
        deadly.iter().flat_map(|it| board.digits(it.cell) - it.digit).collect::<DigitSet>();
    let removed = match (&deadly[..], extras.single()) {
        ([_], _) => deadly.clone(),
        ([a, b], Some(extra)) => board.candidates(a.cell.peers() & b.cell.peers(), extra),
        _ => Vec::new(),
    };
    search.offer_removal(Technique::AvoidableRectangle, removed, || Avoidable {
        corners,
        deadly,
        extras,
    })
}

impl Avoidable {
    fn open(&self) -> CellSet {
        self.deadly.iter().map(|it| it.cell).collect()
    }
}

impl ShortProof for Avoidable {
    fn text(&self, _: &Deduction, words: Words) -> String {
        let were = |it: &Candidate| format!("{} were {}", words.cell(it.cell), it.digit);
        let danger = format!(
            "{} are filled, but are not givens. If {}, the two digits could be swapped in {} \
             corners, giving a second solution.",
            words.cells(self.corners - self.open()),
            list(self.deadly.iter().map(were), "and"),
            all(4),
        );
        match self.extras.single().filter(|_| self.deadly.len() > 1).map(Digit::get) {
            Some(extra) => format!(
                "{danger} To avoid that, {}, and a cell that sees both cannot be.",
                words.is(Node::new(self.open(), extra))
            ),
            None => danger,
        }
    }

    fn sketch(&self, _: &Deduction, _: &Snapshot) -> Sketch {
        let start =
            Sketch::default().framing(self.corners).mark(self.open(), self.extras, Role::Other);
        self.deadly.iter().fold(start, |sketch, &it| sketch.node(Node::of(it), Role::Main))
    }
}
