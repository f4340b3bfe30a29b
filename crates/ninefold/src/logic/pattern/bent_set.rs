//! WXYZ-Wing and Sue de Coq: cells of several houses, with no more digits than they need.

use crate::CellSet;
use crate::HouseKind::{Box, Column, Row};
use crate::logic::board::{Board, ClassicBoard, House, Node, bits};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::words::{all, number};
use crate::logic::step::{Deduction, Role, ShortProof, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::variant::DigitSet;

/// Four cells with four digits, of which only one could be there twice.
#[derive(Debug)]
struct Wxyz {
    cells: CellSet,
    others: DigitSet,
    holders: Node<CellSet>,
}

pub fn wxyz_wing(board: &ClassicBoard, search: &mut Search) -> Flow {
    let small: CellSet = (2..=4).map(|size| board.cells_of_size(size)).collect();
    small.iter().try_for_each(|hinge| {
        let wings = small & hinge.peers();
        grow(board, search, hinge.into(), wings)
    })
}

fn grow(board: &ClassicBoard, search: &mut Search, cells: CellSet, mut rest: CellSet) -> Flow {
    let digits = board.digits_in(cells);
    // Fewer cells with as few digits are a naked set.
    if digits.len() > 4 || cells.len() < 4 && digits.len() <= cells.len() {
        return GO_ON;
    }
    if cells.len() < 4 {
        while let Some(next) = rest.first() {
            rest.remove(next);
            grow(board, search, cells | next, rest)?;
        }
        return GO_ON;
    }
    let places = |digit| cells & Board::places(board, digit);
    let may_repeat =
        |&digit: &u8| places(digit).iter().any(|it| places(digit) - it.peers() != it.into());
    let Some(digit) = digits.iter().filter(may_repeat).collect::<DigitSet>().single() else {
        return GO_ON;
    };
    let (holders, others) = (Node::new(places(digit), digit), digits - DigitSet::only(digit));
    let is_whole = others.iter().all(|it| places(it).len() > 1);
    let victims = if is_whole { board.common_peers(holders.cells) } else { CellSet::EMPTY };
    search.offer_removal(Technique::WxyzWing, board.copies(victims, digit), || Wxyz {
        cells,
        others,
        holders,
    })
}

impl ShortProof for Wxyz {
    fn text(&self, _: &Deduction, words: Words) -> String {
        format!(
            "{} hold only {}. For each of {}, its places there all see each other, so those \
             digits fill at most three of the four cells. That means {}, and a cell that sees {} \
             cannot be.",
            words.cells(self.cells),
            words.all_of(self.others | self.holders.digits()),
            words.all_of(self.others),
            words.is(self.holders),
            all(self.holders.cells.len()),
        )
    }

    fn sketch(&self, _: &Deduction, _: &Snapshot) -> Sketch {
        Sketch::default().mark(self.cells, self.others, Role::Other).node(self.holders, Role::Main)
    }
}

/// Some cells of one of the two houses, outside the crossing.
#[derive(Clone, Copy, Debug)]
struct Side {
    house: House,
    cells: CellSet,
    digits: DigitSet,
}

#[derive(Debug)]
struct SueDeCoq {
    crossing: CellSet,
    digits: DigitSet,
    sides: [Side; 2],
}

fn subsets(cells: CellSet) -> impl Iterator<Item = CellSet> {
    let cells = Vec::from_iter(cells);
    (1..1_u32 << cells.len()).map(move |which| bits(which).map(|index| cells[index]).collect())
}

pub fn sue_de_coq(board: &ClassicBoard, search: &mut Search) -> Flow {
    let mut found = Vec::new();
    for line in board.houses_of(Row).chain(board.houses_of(Column)) {
        for &(square, spots) in board.crossings(line, Box) {
            for crossing in subsets(board.cells_at(line, spots) & board.open()) {
                if crossing.len() > 1 && board.digits_in(crossing).len() >= crossing.len() + 2 {
                    found.extend(SueDeCoq::all(board, crossing, [line, square]));
                }
            }
        }
    }
    found.sort_by_key(|it| it.cells().len());
    found
        .into_iter()
        .try_for_each(|it| search.offer_removal(Technique::SueDeCoq, it.removed(board), || it))
}

impl SueDeCoq {
    fn all(board: &ClassicBoard, crossing: CellSet, houses: [House; 2]) -> Vec<Self> {
        let digits = board.digits_in(crossing);
        // How many of the crossing's digits a side must take.
        let takes = |side: &Side| side.cells.len().saturating_sub((side.digits - digits).len());
        let [along, within] =
            houses.map(|house| {
                let sides = subsets((board.area(house) & board.open()) - crossing)
                    .map(|cells| Side { house, cells, digits: board.digits_in(cells) });
                Vec::from_iter(sides.filter(|it| takes(it) > 0 && it.digits.len() > it.cells.len()))
            });
        let pairs = along.iter().flat_map(|&a| within.iter().map(move |&b| [a, b]));
        let fits = |[a, b]: &[Side; 2]| {
            (a.digits & b.digits & digits).is_empty()
                && !a.cells.intersects(b.cells)
                && crossing.len() + takes(a) + takes(b) == digits.len()
        };
        pairs.filter(fits).map(|sides| Self { crossing, digits, sides }).collect()
    }

    fn cells(&self) -> CellSet {
        self.crossing | self.sides[0].cells | self.sides[1].cells
    }

    /// The digits that one side's house loses.
    fn held(&self, side: usize) -> DigitSet {
        self.sides[side].digits | (self.digits - self.sides[1 - side].digits)
    }

    fn removed(&self, board: &ClassicBoard) -> Vec<crate::variant::Candidate> {
        let rest = |side: usize| board.area(self.sides[side].house) - self.cells();
        (0..2).flat_map(|side| Board::candidates(board, rest(side), self.held(side))).collect()
    }
}

impl ShortProof for SueDeCoq {
    fn text(&self, _: &Deduction, words: Words) -> String {
        let [a, b] = self.sides.map(|Side { house, cells, digits }| {
            format!(
                "{} in {} only {}",
                words.cells(cells),
                words.house(house),
                words.all_of(digits)
            )
        });
        let [line, square] = [0, 1].map(|side| {
            format!(
                "{} has its {}",
                words.house(self.sides[side].house),
                words.all_of(self.held(side))
            )
        });
        let count = number(self.cells().len());
        format!(
            "{} hold only {}; {a}; and {b}. Neither house can repeat a digit, so the {count} cells \
             have just {count} to share, and use them all. Among these cells {line}, and {square}.",
            words.cells(self.crossing),
            words.all_of(self.digits),
        )
    }

    fn sketch(&self, _: &Deduction, _: &Snapshot) -> Sketch {
        let [a, b] = self.sides;
        (Sketch::in_houses([a.house, b.house]))
            .mark(self.crossing | a.cells, self.held(0), Role::Main)
            .mark(self.crossing | b.cells, b.digits, Role::Other)
    }
}
