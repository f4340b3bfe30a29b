//! How many lucky guesses make a puzzle easy.

use crate::{Candidates, Cell, CellSet, Digit, Grid, House, Puzzle};

/// The fewest digits of the solution that must be given too, for naked and hidden singles to finish
/// the puzzle. No known puzzle needs more than three.
pub fn backdoor_size(puzzle: &Puzzle) -> usize {
    let start = Singles::of(puzzle);
    (0..).find(|&size| start.finish_with(size, start.open)).expect("giving every digit finishes it")
}

/// A position in which no single is left.
#[derive(Clone, Copy)]
struct Singles<'a> {
    solution: &'a Grid,
    open: CellSet,
    /// The open cells where each digit can go.
    places: [CellSet; 9],
}

impl<'a> Singles<'a> {
    fn of(puzzle: &'a Puzzle) -> Self {
        let (candidates, open) = (Candidates::of(puzzle.givens()), !puzzle.givens().filled());
        let places = std::array::from_fn(|digit| {
            open.iter().filter(|&cell| candidates[cell].contains(Digit::at_index(digit))).collect()
        });
        let start = Self { solution: puzzle.solution(), open, places };
        start.with(start.singles())
    }

    /// Whether some `count` of the cells in `choices` finish it.
    fn finish_with(&self, count: usize, mut choices: CellSet) -> bool {
        let mut cells = (self.open & choices).iter();
        let finishes = |cell: Cell| {
            choices.remove(cell);
            self.with(cell.into()).finish_with(count - 1, choices)
        };
        self.open.is_empty() || count > 0 && cells.any(finishes)
    }

    /// The position with `cells` filled, and all that singles then fill.
    fn with(mut self, mut cells: CellSet) -> Self {
        while !cells.is_empty() {
            for cell in cells {
                let digit = self.solution.get(cell).expect("a solution is full");
                self.places[digit.index()] -= cell.peers();
            }
            self.open -= cells;
            self.places.iter_mut().for_each(|places| *places -= cells);
            cells = self.singles();
        }
        self
    }

    fn singles(&self) -> CellSet {
        let (mut once, mut twice, mut hidden) = (CellSet::EMPTY, CellSet::EMPTY, CellSet::EMPTY);
        for places in self.places {
            twice |= once & places;
            once |= places;
            hidden |=
                House::all().filter_map(|it| (places & it.cells()).single()).collect::<CellSet>();
        }
        hidden | (once - twice)
    }
}
