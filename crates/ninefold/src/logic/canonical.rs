//! One orientation for all the equivalents of a puzzle.
//!
//! Each line gets a fingerprint that no rearrangement changes, and lines are sorted by it. Only
//! where fingerprints tie, as in a puzzle that is its own mirror image, are several orders compared.

use super::board::ClassicBoard;
use crate::board::Transform;
use crate::variant::Layout;
use crate::variant::fingerprint::house_prints;
use crate::{Candidates, Cell, Digit, House, HouseKind, Puzzle};

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// `board`, a position of `puzzle`, in the puzzle's canonical orientation.
pub(super) fn turned(board: &ClassicBoard, puzzle: &Puzzle) -> ClassicBoard {
    let transform = canonical(puzzle);
    let relabelled = |cell| {
        board
            .digits(transform.source(cell))
            .iter()
            .map(|digit| transform.digits[digit.index()])
            .collect()
    };
    ClassicBoard::new(&transform.apply(board.grid()), &Candidates::from_fn(relabelled))
}

fn canonical(puzzle: &Puzzle) -> Transform {
    let prints = fingerprints(puzzle);
    let sorted =
        |kind| sorted_orders(std::array::from_fn(|number| prints[House::at(kind, number).index()]));
    let (by_rows, by_columns) = (sorted(HouseKind::Row), sorted(HouseKind::Column));
    let mut transforms = [(false, &by_rows, &by_columns), (true, &by_columns, &by_rows)]
        .into_iter()
        .flat_map(|(transposed, rows, columns)| {
            rows.iter().flat_map(move |&rows| {
                columns.iter().map(move |&columns| numbered(puzzle, transposed, rows, columns))
            })
        });
    let cells = |transform: Transform| {
        Cell::all().map(move |cell| transform.source(cell)).map(move |source| {
            (
                puzzle.givens().is_empty(source),
                puzzle.solution().get(source).map(|digit| transform.digits[digit.index()]),
            )
        })
    };
    let first = transforms.next().expect("some order is sorted");
    transforms.fold(first, |least, other| if cells(other).lt(cells(least)) { other } else { least })
}

/// The transform that also makes the solution's first row 1 to 9.
fn numbered(puzzle: &Puzzle, transposed: bool, rows: [usize; 9], columns: [usize; 9]) -> Transform {
    let mut transform = Transform { transposed, rows, columns, digits: [Digit::at_index(0); 9] };
    for new in Digit::all() {
        if let Some(old) = puzzle.solution().get(transform.source(Cell::at(0, new.index()))) {
            transform.digits[old.index()] = new;
        }
    }
    transform
}

fn fingerprints(puzzle: &Puzzle) -> Vec<u64> {
    let is_empty = puzzle.givens().bytes().map(|digit| u64::from(digit == 0));
    house_prints(&Layout::standard(9).expect("9 is a size"), puzzle.solution().bytes(), &is_empty)
}

/// Every order of nine lines in which the bands ascend, and the lines within each.
fn sorted_orders(prints: [u64; 9]) -> Vec<[usize; 9]> {
    let ascending = |three: [u64; 3]| {
        ORDERS.into_iter().filter(move |order| order.map(|index| three[index]).is_sorted())
    };
    let bands: [[u64; 3]; 3] =
        std::array::from_fn(|band| std::array::from_fn(|line| prints[3 * band + line]));
    let mut orders = Vec::new();
    for [a, b, c] in ascending(bands.map(|band| band.into_iter().fold(0, u64::wrapping_add))) {
        for first in ascending(bands[a]) {
            for second in ascending(bands[b]) {
                for third in ascending(bands[c]) {
                    orders.push(std::array::from_fn(|line| {
                        3 * [a, b, c][line / 3] + [first, second, third][line / 3][line % 3]
                    }));
                }
            }
        }
    }
    orders
}
