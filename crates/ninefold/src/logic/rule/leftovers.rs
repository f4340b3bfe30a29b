//! The law of leftovers, in a jigsaw or among extra regions.

use super::board::RuleBoard;
use crate::logic::board::{Area, Board, Cells, Node, VariantBoard};
use crate::logic::clue::Sides;
use crate::logic::search::{Flow, Search};
use crate::logic::step::{Deduction, Role, ShortProof, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::variant::{Candidate, DigitSet};

#[derive(Debug)]
struct Leftovers {
    sides: Sides,
    /// The side that the conclusion is about.
    side: usize,
    /// A digit that this side needs once more, and its places. Without one, the side has too many.
    needed: Option<Node>,
}

pub fn leftovers(board: &RuleBoard, search: &mut Search) -> Flow {
    let all = board.clues.sides().iter().filter(|it| it.area().intersects(board.cells.open()));
    search.offer_each(
        all.flat_map(|sides| [0, 1].map(|side| steps(&board.cells, sides, side))).flatten(),
    )
}

/// How often each digit stands in `cells`, and which are candidates there.
fn tally(board: &VariantBoard, cells: Cells) -> ([u8; 26], DigitSet) {
    // No cells stand for each digit once.
    let mut placed = [u8::from(cells.is_empty()); 26];
    cells
        .iter()
        .filter_map(|cell| board.grid().get(cell))
        .for_each(|it| placed[usize::from(it)] += 1);
    (placed, board.digits_in(cells))
}

fn steps(board: &VariantBoard, sides: &Sides, side: usize) -> Vec<Deduction> {
    let (cells, technique) = (sides.cells[side], Technique::Leftovers);
    let ((here, open), (there, open_there)) =
        (tally(board, cells), tally(board, sides.cells[1 - side]));
    let times = |digit: u8| (here[usize::from(digit)], there[usize::from(digit)]);
    let proof = |needed| Leftovers { sides: sides.clone(), side, needed };
    let full = (open - open_there).iter().filter(|&it| times(it).0 >= times(it).1).collect();
    let surplus = Deduction::if_any(technique, board.candidates(cells, full), || proof(None));
    let needed = open.iter().filter(|&it| times(it).0 < times(it).1).filter_map(|digit| {
        let places = Node::new(cells & board.places(digit), digit);
        match Cells::single(places.cells) {
            Some(cell) => {
                Some(Deduction::placing(technique, Candidate { cell, digit }, proof(Some(places))))
            }
            None => {
                let removed = board.copies(board.common_peers(places.cells), digit);
                Deduction::if_any(technique, removed, || proof(Some(places)))
            }
        }
    });
    surplus.into_iter().chain(needed).collect()
}

impl ShortProof for Leftovers {
    fn text(&self, step: &Deduction, words: Words) -> String {
        let (other, is_house) = (self.sides.cells[1 - self.side], self.sides.cells[1].is_empty());
        let digits: DigitSet = step.eliminations.iter().map(|removed| removed.digit).collect();
        let reason = match self.needed {
            None if is_house => format!("They already have {}.", words.all_of(digits)),
            None => {
                format!("No further {} can go in {}.", words.any_of(digits), words.any_cell(other))
            }
            Some(Node { cells, digit }) => {
                let (symbol, places) = (words.digit(digit), words.any_cell(cells));
                let copy = other.iter().find(|&cell| words.at.grid.get(cell) == Some(digit));
                let cause =
                    copy.map_or("There".into(), |it| format!("To match {}", words.cell(it)));
                let sees =
                    if cells.len() > 1 { ", and a cell that sees each cannot hold it" } else { "" };
                format!("{cause}, {symbol} can go only in {places}{sees}.")
            }
        };
        format!("{} {reason}", self.sides.text(words))
    }

    fn sketch(&self, step: &Deduction, _: &Snapshot) -> Sketch {
        let (Sides { lines, regions, cells }, results) = (&self.sides, step.eliminations.iter());
        let digits: DigitSet = results.chain(&step.placement).map(|it| it.digit).collect();
        let houses = Sketch::in_houses(lines.iter().copied()).covered_by(regions.iter().copied());
        houses.mark(cells[0], digits, Role::Main).mark(cells[1], digits, Role::Other)
    }
}
