//! The position that finders search, held three ways so that each question is a lookup.

pub(super) use crate::board::bits;
use crate::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, House};

/// Some of a house's nine cells, a bit for each in reading order.
pub(super) type Spots = u16;

static HOUSE_CELLS: [[Cell; 9]; 27] = {
    let mut cells = [[Cell::from_index(0); 9]; 27];
    let mut index = 0;
    while index < 81 * 3 {
        let (house, spot) = spots_of(Cell::from_index(index / 3))[index % 3];
        cells[house.index()][spot as usize] = Cell::from_index(index / 3);
        index += 1;
    }
    cells
};

static CELL_SPOTS: [[(House, u8); 3]; 81] = {
    let mut spots = [spots_of(Cell::from_index(0)); 81];
    let mut index = 0;
    while index < 81 {
        spots[index] = spots_of(Cell::from_index(index));
        index += 1;
    }
    spots
};

/// A cell's box, row and column, each with the cell's spot in it.
const fn spots_of(cell: Cell) -> [(House, u8); 3] {
    let [row, column, square] = cell.houses();
    let (y, x) = (cell.row() as u8, cell.column() as u8);
    [(square, y % 3 * 3 + x % 3), (row, x), (column, y)]
}

/// A cell's box, row and column, each with the cell's spot in it.
pub(super) fn homes(cell: Cell) -> &'static [(House, u8); 3] {
    &CELL_SPOTS[cell.index()]
}

pub(super) fn cells_of(house: House) -> &'static [Cell; 9] {
    &HOUSE_CELLS[house.index()]
}

/// The number of bits set among the low nine. Without a CPU flag `count_ones` is a dozen steps.
pub(super) fn count(mask: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut mask = 0;
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    COUNTS[usize::from(mask % 512)].into()
}

pub(super) fn cells_at(house: House, spots: Spots) -> CellSet {
    bits(spots).map(|spot| cells_of(house)[spot]).collect()
}

/// The cells that see every one of `cells`.
pub(super) fn common_peers(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |common, cell| common & cell.peers())
}

/// The houses that hold all of `cells`: a box first, then a line.
pub(super) fn shared_houses(cells: CellSet) -> impl Iterator<Item = House> + Clone {
    let houses = cells.first().into_iter().flat_map(|cell| homes(cell).map(|(house, _)| house));
    houses.filter(move |house| cells.is_subset(house.cells()))
}

/// A filled cell has no candidates.
#[derive(Clone, Debug)]
pub(super) struct Board {
    grid: Grid,
    open: CellSet,
    digits: [DigitSet; 81],
    places: [CellSet; 9],
    spots: [[Spots; 9]; 27],
}

impl Board {
    pub fn new(grid: &Grid, candidates: &Candidates) -> Self {
        let open = !grid.filled();
        let mut board = Self {
            grid: *grid,
            open,
            digits: [DigitSet::EMPTY; 81],
            places: [CellSet::EMPTY; 9],
            spots: [[0; 9]; 27],
        };
        for cell in open {
            board.digits[cell.index()] = candidates[cell];
            for digit in candidates[cell] {
                board.places[digit.index()].insert(cell);
                for &(house, spot) in homes(cell) {
                    board.spots[house.index()][digit.index()] |= 1 << spot;
                }
            }
        }
        board
    }

    /// The position before any move.
    pub fn of(givens: &Grid) -> Self {
        Self::new(givens, &Candidates::of(givens))
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The empty cells.
    pub fn open(&self) -> CellSet {
        self.open
    }

    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    /// How many candidates `cell` has.
    pub fn size(&self, cell: Cell) -> usize {
        count(self.digits(cell).bits())
    }

    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.digits(cell)).collect()
    }

    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// Where each digit can go in `house`.
    pub fn spots(&self, house: House) -> &[Spots; 9] {
        &self.spots[house.index()]
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.digits(candidate.cell).contains(candidate.digit)
    }

    /// The cells that have exactly `size` candidates.
    pub fn cells_of_size(&self, size: usize) -> CellSet {
        self.open.iter().filter(|&cell| self.size(cell) == size).collect()
    }

    /// The candidates that are one of `digits` in one of `cells`.
    pub fn candidates(&self, cells: CellSet, digits: impl Into<DigitSet>) -> Vec<Candidate> {
        let digits = digits.into();
        let cells = cells & digits.iter().map(|digit| self.places(digit)).collect::<CellSet>();
        cells
            .iter()
            .flat_map(|cell| {
                (self.digits(cell) & digits).iter().map(move |digit| Candidate::new(cell, digit))
            })
            .collect()
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.digits[cell.index()].remove(digit);
        self.places[digit.index()].remove(cell);
        for &(house, spot) in homes(cell) {
            self.spots[house.index()][digit.index()] &= !(1 << spot);
        }
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for other in self.digits(cell) {
            self.remove(Candidate::new(cell, other));
        }
        for peer in cell.peers() & self.places(digit) {
            self.remove(Candidate::new(peer, digit));
        }
        self.grid.set(cell, digit);
        self.open.remove(cell);
    }
}
