//! One simple look at a position, such as a player takes while following a supposition.

use super::common_peer::victims;
use super::ways::{MOST_INNIES, needed_digits};
use crate::logic::board::{Area, Board, Cells, House, Node, VariantBoard, count};
use crate::logic::clue::Clues;
use crate::logic::step::Words;
use crate::variant::{Candidate, Cell, DigitSet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// At a cell's candidates.
    Cell(Cell),
    /// At a digit's places in a house.
    Places(House, u8),
    /// At two cells of a house that have the same two candidates.
    Pair(Cell, Cell),
    /// Along the tie with this index.
    Tie(usize),
    /// At the clue with this index.
    Clue(usize),
}

/// What a look shows.
#[derive(Clone, Debug)]
pub enum Sight {
    Placed(Candidate),
    /// These may be none.
    Removed(Vec<Candidate>),
    Broken,
}

impl Look {
    pub fn take(self, board: &VariantBoard, clues: &Clues) -> Sight {
        let nothing = Sight::Removed(Vec::new());
        match self {
            Self::Cell(cell) if board.choices(cell).is_empty() => Sight::Broken,
            Self::Cell(cell) => {
                board.digits(cell).single().map_or(nothing, |digit| Sight::Placed(Candidate { cell, digit }))
            }
            Self::Places(house, digit) if board.has_no_place(house, digit) => Sight::Broken,
            Self::Places(house, digit) => {
                let spots = board.spots(house)[usize::from(digit) - 1];
                match count(spots) {
                    1 => Sight::Placed(Candidate::new(board.cells_of(house)[spots.ilog2() as usize], digit)),
                    2 | 3 => Sight::Removed(victims(board, clues, Node::new(board.cells_at(house, spots), digit))),
                    _ => nothing,
                }
            }
            Self::Pair(a, b) => match board.choices(a) | board.choices(b) {
                pair if pair.len() == 2 => {
                    Sight::Removed(board.candidates(board.peers(a) & board.peers(b), pair))
                }
                _ => nothing,
            },
            Self::Tie(index) => {
                let tie = &clues.ties[index];
                match tie.partners(board.choices(tie.from)) & board.choices(tie.to) {
                    none if none.is_empty() => Sight::Broken,
                    kept => Sight::Removed(board.all_but(tie.to, kept).collect()),
                }
            }
            Self::Clue(index) => {
                let clue = &clues.groups[index];
                if index >= clues.stated && (clue.area & board.open()).len() > MOST_INNIES - 1 {
                    return nothing;
                }
                let Some(kept) = clue.filler(&board.map).narrow(clue.masks_on(board)) else {
                    return Sight::Broken;
                };
                let mut removed = clue.all_but(board, kept);
                for node in if index < clues.stated { needed_digits(board, clue) } else { Vec::new() } {
                    removed.extend(board.copies(board.common_peers(node.cells), node.digit));
                }
                Sight::Removed(removed)
            }
        }
    }

    /// The cells and digits whose absent candidates it may rest on.
    pub fn premises(self, clues: &Clues) -> (Cells, DigitSet) {
        let all = DigitSet::all(clues.map.size());
        match self {
            Self::Cell(cell) => (cell.into(), all),
            Self::Places(house, digit) => (clues.map.house(house).area, DigitSet::only(digit)),
            Self::Pair(a, b) => (Cells::from_iter([a, b]), all),
            Self::Tie(tie) => (Cells::from_iter([clues.ties[tie].from, clues.ties[tie].to]), all),
            Self::Clue(index) => (clues.groups[index].area, all),
        }
    }

    /// What is wrong, if it shows [`Sight::Broken`]: `no candidate for r1c1`.
    pub fn fault(self, clues: &Clues, words: Words) -> String {
        match self {
            Self::Cell(cell) | Self::Pair(cell, _) => format!("no candidate for {}", words.cell(cell)),
            Self::Places(house, digit) => {
                format!("no place for {} in {}", words.digit(digit), words.house(house))
            }
            Self::Tie(index) => {
                let tie = &clues.ties[index];
                let cells = words.cells(Cells::from_iter([tie.from, tie.to]));
                format!("no digits for {cells} that keep {}", words.label(tie.rule))
            }
            Self::Clue(index) => format!("no way to make {}", clues.groups[index].label_and_sum(words)),
        }
    }
}
