//! Rectangles and longer rings of cells that share two digits.

use super::avoidable::is_in_two_boxes;
use super::escape::Way;
use super::{Escape, Pattern};
use crate::logic::board::classic::homes;
use crate::logic::board::{Board, ClassicBoard};
use crate::logic::search::{Flow, GO_ON, Search, Want};
use crate::logic::step::Deduction;
use crate::logic::technique::Technique;
use crate::{Cell, CellSet, Digit, DigitSet, House, HouseKind};

impl Pattern {
    fn ring(board: &ClassicBoard, cells: CellSet, pair: DigitSet) -> Self {
        Self { cells, pair: Some(pair), extras: board.candidates(cells, !pair) }
    }
}

/// Each rectangle in two boxes that has a two-candidate corner, with the corner opposite that.
/// Other corners may have lost one of the two digits already: the pattern is deadly all the same.
fn rectangles(board: &ClassicBoard) -> impl Iterator<Item = (Pattern, Cell)> {
    board.cells_of_size(2).iter().flat_map(move |corner| {
        let pair = board.digits(corner);
        let could_hold_pair = move |cell: Cell| {
            board.digits(cell).intersects(pair) && pair.is_subset(board.grid().pencil_marks(cell))
        };
        (board.open() - corner.peers() - corner).iter().filter_map(move |opposite| {
            let others = [
                opposite,
                Cell::at(corner.row(), opposite.column()),
                Cell::at(opposite.row(), corner.column()),
            ];
            let is_rectangle =
                is_in_two_boxes(corner, opposite) && others.into_iter().all(could_hold_pair);
            is_rectangle.then(|| {
                (Pattern::ring(board, CellSet::from_iter(others) | corner, pair), opposite)
            })
        })
    })
}

/// The digits of a rectangle that both `houses` confine to its corners.
fn cornered(
    board: &ClassicBoard,
    pattern: &Pattern,
    houses: [House; 2],
) -> impl Iterator<Item = Digit> {
    let outside = (houses[0].cells() | houses[1].cells()) - pattern.cells;
    pattern
        .pair
        .unwrap_or_default()
        .iter()
        .filter(move |&digit| !board.places(digit).intersects(outside))
}

/// Type 6: the corners with extras are opposite, and a digit there would be in both.
fn diagonal_ways(board: &ClassicBoard, pattern: &Pattern) -> Vec<Way> {
    let cells = pattern.extra_cells();
    let &[a, b] = &cells.iter().collect::<Vec<_>>()[..] else { return Vec::new() };
    let lines = [HouseKind::Row, HouseKind::Column].map(|kind| [a.house(kind), b.house(kind)]);
    let lines = lines.into_iter().filter(|_| !a.peers().contains(b));
    let ways = lines.flat_map(|houses| {
        cornered(board, pattern, houses)
            .map(move |digit| (Escape::Cornered { houses, digit }, board.candidates(cells, digit)))
    });
    ways.filter(|(_, removed)| !removed.is_empty()).collect()
}

fn offer_simplest_first(mut steps: Vec<(u8, Deduction)>, search: &mut Search) -> Flow {
    steps.sort_by_key(|(kind, step)| (step.surcharge, *kind));
    steps.into_iter().try_for_each(|(_, step)| search.offer(step))
}

pub fn unique_rectangle(board: &ClassicBoard, search: &mut Search) -> Flow {
    let mut steps = Vec::new();
    for (pattern, _) in rectangles(board) {
        for way in pattern.ways(board, false).into_iter().chain(diagonal_ways(board, &pattern)) {
            // Sets are harder to see than any other type.
            let effort =
                way.0.kind() + if way.0.kind() == 3 { 4 + way.0.set_surcharge() } else { 0 };
            steps.push((effort, pattern.step(Technique::UniqueRectangle, board, way)));
        }
    }
    offer_simplest_first(steps, search)
}

pub fn hidden_rectangle(board: &ClassicBoard, search: &mut Search) -> Flow {
    for (pattern, opposite) in
        rectangles(board).filter(|(pattern, _)| pattern.extra_cells().len() > 1)
    {
        let houses = [HouseKind::Row, HouseKind::Column].map(|kind| opposite.house(kind));
        for digit in cornered(board, &pattern, houses) {
            let removed =
                board.candidates(opposite.into(), pattern.pair.unwrap_or_default() - digit);
            if !removed.is_empty() {
                search.offer(pattern.step(
                    Technique::HiddenRectangle,
                    board,
                    (Escape::Cornered { houses, digit }, removed),
                ))?;
            }
        }
    }
    GO_ON
}

pub fn unique_loop(board: &ClassicBoard, search: &mut Search) -> Flow {
    offer_simplest_first(
        loop_steps(board).filter(|(_, step)| step.technique == Technique::UniqueLoop).collect(),
        search,
    )
}

/// Rectangles and loops as the rating scale has them: every cell still holds both digits.
pub fn rated_loops(board: &ClassicBoard, search: &mut Search) -> Flow {
    // One at a time, since a step can destroy the next pattern.
    search.want = Want::Easiest;
    offer_simplest_first(loop_steps(board).collect(), search)
}

fn loop_steps(board: &ClassicBoard) -> impl Iterator<Item = (u8, Deduction)> {
    loops(board).into_iter().flat_map(move |pattern| {
        let (technique, surcharge) = match pattern.cells.len() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 1),
            8 => (Technique::UniqueLoop, 2),
            _ => (Technique::UniqueLoop, 5),
        };
        pattern.ways(board, true).into_iter().map(move |way| {
            let (kind, surcharge) = (way.0.kind(), surcharge + way.0.set_surcharge());
            (kind, pattern.step(technique, board, way).costing(surcharge))
        })
    })
}

fn loops(board: &ClassicBoard) -> Vec<Pattern> {
    let (mut found, mut tried) = (Vec::new(), CellSet::EMPTY);
    for start in board.cells_of_size(2) {
        let pair = board.digits(start);
        // A loop through an earlier start was found from there.
        let usable = pair.iter().fold(!tried, |cells, digit| cells & board.places(digit));
        if usable.len() >= 4 {
            Ring {
                board,
                pair,
                start,
                usable,
                cells: CellSet::EMPTY,
                entered: [0; 2],
                extra_cells: 0,
                extra_digits: DigitSet::EMPTY,
            }
            .grow(start, &mut found);
        }
        tried.insert(start);
    }
    found
}

/// A loop in the making. Its cells alternate between two digits, and each house that it touches
/// must get one of each.
#[derive(Clone, Copy)]
struct Ring<'a> {
    board: &'a ClassicBoard,
    pair: DigitSet,
    start: Cell,
    usable: CellSet,
    cells: CellSet,
    /// The houses of the even cells and of the odd ones, a bit for each.
    entered: [u32; 2],
    extra_cells: usize,
    extra_digits: DigitSet,
}

impl Ring<'_> {
    fn grow(mut self, cell: Cell, found: &mut Vec<Pattern>) {
        let parity = self.cells.len() % 2;
        let houses = homes(cell).iter().map(|(house, _)| 1 << house.index()).sum::<u32>();
        let extras = self.board.digits(cell) - self.pair;
        self.extra_cells += usize::from(!extras.is_empty());
        self.extra_digits |= extras;
        // With extras in three cells, only one shared digit can be of use.
        if self.entered[parity] & houses != 0 || self.extra_cells > 2 && self.extra_digits.len() > 1
        {
            return;
        }
        self.entered[parity] |= houses;
        self.cells.insert(cell);
        if self.entered[0] != self.entered[1] {
            (cell.peers() & (self.usable - self.cells))
                .iter()
                .for_each(|next| self.grow(next, found));
        } else if cell.peers().contains(self.start)
            && !found.iter().any(|other| other.cells == self.cells && other.pair == Some(self.pair))
        {
            found.push(Pattern::ring(self.board, self.cells, self.pair));
        }
    }
}
