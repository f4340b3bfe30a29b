//! One simple look at a position, such as a player takes while following a supposition.

use std::cmp::Ordering;

use super::common_peer::victims;
use super::ways::{MOST_INNIES, needed_digits};
use crate::logic::board::{Area, Board, Cells, House, Node, Spots, VariantBoard, bits, count};
use crate::logic::clue::Clues;
use crate::logic::step::{Sketch, Words};
use crate::variant::{Candidate, Cell, DigitSet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// At a cell's candidates.
    Cell(Cell),
    /// At a digit's places in a house.
    Places(House, u8),
    /// At cells of a house that have no more digits than they need.
    Set(House, Spots),
    /// Along the tie with this index.
    Tie(usize),
    /// At the clue with this index.
    Clue(usize),
    /// At each way to fill that clue, which costs more and may show more.
    Ways(usize),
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
            Self::Cell(cell) => board
                .digits(cell)
                .single()
                .map_or(nothing, |digit| Sight::Placed(Candidate { cell, digit })),
            Self::Places(house, digit) if board.has_no_place(house, digit) => Sight::Broken,
            Self::Places(house, digit) => {
                let spots = board.spots(house)[usize::from(digit) - 1];
                match count(spots) {
                    1 => Sight::Placed(Candidate::new(
                        board.cells_of(house)[spots.ilog2() as usize],
                        digit,
                    )),
                    2 | 3 => Sight::Removed(victims(
                        board,
                        clues,
                        Node::new(board.cells_at(house, spots), digit),
                    )),
                    _ => nothing,
                }
            }
            Self::Set(house, spots) => {
                let cells = board.cells_at(house, spots);
                let digits =
                    cells.iter().fold(DigitSet::default(), |all, it| all | board.choices(it));
                match digits.len().cmp(&count(spots)) {
                    Ordering::Less => Sight::Broken,
                    Ordering::Equal => {
                        Sight::Removed(board.candidates(board.common_peers(cells), digits))
                    }
                    Ordering::Greater => nothing,
                }
            }
            Self::Tie(index) => {
                let tie = &clues.ties[index];
                match tie.partners(board.choices(tie.from)) & board.choices(tie.to) {
                    none if none.is_empty() => Sight::Broken,
                    kept => Sight::Removed(board.all_but(tie.to, kept).collect()),
                }
            }
            Self::Clue(index) | Self::Ways(index) => {
                let clue = &clues.groups[index];
                let (filler, masks) = (clue.filler(&board.map), clue.masks_on(board));
                let kept = if self == Self::Ways(index) {
                    filler.usable(masks)
                } else {
                    filler.narrow(masks)
                };
                let Some(kept) = kept else {
                    return Sight::Broken;
                };
                let mut removed = clue.all_but(board, kept);
                let is_small = (2..=MOST_INNIES).contains(&(clue.area & board.open()).len());
                let is_worth_it = is_small && (index < clues.stated || clue.is_cage);
                for node in if is_worth_it { needed_digits(board, clue) } else { Vec::new() } {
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
            Self::Set(house, spots) => {
                (bits(spots).map(|spot| clues.map.house(house).cells[spot]).collect(), all)
            }
            Self::Tie(tie) => (Cells::from_iter([clues.ties[tie].from, clues.ties[tie].to]), all),
            Self::Clue(index) | Self::Ways(index) => (clues.groups[index].area, all),
        }
    }

    /// The words that lead to what it removes, with `words` at the board after that.
    pub fn cause(self, clues: &Clues, words: Words) -> String {
        let (cells, _) = self.premises(clues);
        match self {
            Self::Places(house, digit) => {
                let places: Cells =
                    cells.iter().filter(|&it| words.at.choices(it).contains(digit)).collect();
                format!(
                    "The {} of {} is in {}, so",
                    words.digit(digit),
                    words.house(house),
                    words.any_cell(places)
                )
            }
            Self::Cell(_) | Self::Set(..) => {
                let digits: DigitSet =
                    cells.iter().flat_map(|it| words.at.choices(it).iter()).collect();
                format!("{} use up {}, so", words.cells(cells), words.all_of(digits))
            }
            Self::Tie(index) => format!("By {},", words.label(clues.ties[index].rule)),
            Self::Clue(index) | Self::Ways(index) => {
                format!("By {},", clues.groups[index].label_and_sum(words))
            }
        }
    }

    /// Shows where the fault lies.
    pub fn draw_fault(self, sketch: &mut Sketch, clues: &Clues) {
        match self {
            Self::Places(house, _) if sketch.covers.contains(&house) => {}
            Self::Places(house, _) => sketch.covers.push(house),
            _ => sketch.cells = sketch.cells | self.premises(clues).0,
        }
    }

    /// What is wrong, if it shows [`Sight::Broken`]: `no candidate for r1c1`.
    pub fn fault(self, clues: &Clues, words: Words) -> String {
        match self {
            Self::Set(..) => format!("too few digits for {}", words.cells(self.premises(clues).0)),
            Self::Cell(cell) => {
                format!("no candidate for {}", words.cell(cell))
            }
            Self::Places(house, digit) => {
                format!("no place for {} in {}", words.digit(digit), words.house(house))
            }
            Self::Tie(index) => {
                let tie = &clues.ties[index];
                let cells = words.cells(Cells::from_iter([tie.from, tie.to]));
                format!("no digits for {cells} that keep {}", words.label(tie.rule))
            }
            Self::Clue(index) | Self::Ways(index) => {
                format!("no way to make {}", clues.groups[index].label_and_sum(words))
            }
        }
    }
}
