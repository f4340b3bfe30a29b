//! A plain 9×9 position, in fixed arrays. Its own methods take the 9×9 types, for the techniques
//! that no other board has.

use super::map::{self, Spots};
use super::view::{Board, count};
use crate::board::bits;
use crate::{
    Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind, variant,
};

static HOUSE_CELLS: [[Cell; 9]; 27] = {
    let mut cells = [[Cell::at_index(0); 9]; 27];
    let mut index = 0;
    while index < 81 * 3 {
        let (house, spot) = spots_of(Cell::at_index(index / 3))[index % 3];
        cells[house.index()][spot as usize] = Cell::at_index(index / 3);
        index += 1;
    }
    cells
};

static CELL_SPOTS: [[(House, u8); 3]; 81] = {
    let mut spots = [spots_of(Cell::at_index(0)); 81];
    let mut index = 0;
    while index < 81 {
        spots[index] = spots_of(Cell::at_index(index));
        index += 1;
    }
    spots
};

/// By house and kind, the three houses that cross it, if that kind does.
static CROSSINGS: [[[(map::House, Spots); 3]; 3]; 27] = {
    let mut crossings = [[[(map::House(0), 0); 3]; 3]; 27];
    let mut index = 0;
    while index < 81 * 2 {
        let homes = spots_of(Cell::at_index(index / 2));
        let ((square, in_square), (line, in_line)) = (homes[0], homes[1 + index % 2]);
        let part = if index % 2 == 0 { in_square / 3 } else { in_square % 3 };
        let across = &mut crossings[square.index()][index % 2][part as usize];
        *across = (map::House(line.index() as u8), across.1 | 1 << in_square);
        let along = &mut crossings[line.index()][HouseKind::Box as usize][in_line as usize / 3];
        *along = (map::House(square.index() as u8), along.1 | 1 << in_line);
        index += 1;
    }
    crossings
};

/// A cell's box, row and column, each with the cell's spot in it.
const fn spots_of(cell: Cell) -> [(House, u8); 3] {
    let [row, column, square] = cell.houses();
    let (y, x) = (cell.row() as u8, cell.column() as u8);
    [(square, y % 3 * 3 + x % 3), (row, x), (column, y)]
}

/// A cell's box, row and column, each with the cell's spot in it.
pub fn homes(cell: Cell) -> &'static [(House, u8); 3] {
    &CELL_SPOTS[cell.index()]
}

pub fn cells_of(house: House) -> &'static [Cell; 9] {
    &HOUSE_CELLS[house.index()]
}

pub fn cells_at(house: House, spots: Spots) -> CellSet {
    bits(spots).map(|spot| cells_of(house)[spot]).collect()
}

/// The houses that hold all of `cells`: a box first, then a line.
pub fn shared_houses(cells: CellSet) -> impl Iterator<Item = House> + Clone {
    let houses = cells.first().into_iter().flat_map(|cell| homes(cell).map(|(house, _)| house));
    houses.filter(move |house| cells.is_subset(house.cells()))
}

/// A filled cell has no candidates.
#[derive(Clone, Debug)]
pub struct ClassicBoard {
    grid: Grid,
    givens: CellSet,
    open: CellSet,
    digits: [DigitSet; 81],
    places: [CellSet; 9],
    spots: [[Spots; 9]; 27],
}

impl ClassicBoard {
    pub fn new(grid: &Grid, candidates: &Candidates) -> Self {
        let open = !grid.filled();
        let mut board = Self {
            grid: *grid,
            givens: grid.filled(),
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

    /// Unless this is said, all its digits count as givens.
    pub fn with_givens(self, givens: CellSet) -> Self {
        Self { givens, ..self }
    }

    /// The filled cells that are not givens.
    pub fn entered(&self) -> CellSet {
        !self.open - self.givens
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    /// How many candidates `cell` has.
    pub fn size_of(&self, cell: Cell) -> usize {
        count(self.digits(cell).bits().into())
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

impl Board for ClassicBoard {
    type Area = CellSet;
    type Masks = [u32; 9];

    fn size(&self) -> usize {
        9
    }

    fn house_count(&self) -> usize {
        27
    }

    fn index(&self, cell: Cell) -> usize {
        cell.index()
    }

    fn cells_of(&self, house: map::House) -> &[Cell] {
        &HOUSE_CELLS[house.index()]
    }

    fn area(&self, house: map::House) -> CellSet {
        house.to_classic().cells()
    }

    fn homes(&self, cell: Cell) -> impl Iterator<Item = map::House> {
        homes(cell).iter().map(|home| home.0.into())
    }

    #[inline]
    fn crossings(&self, house: map::House, kind: HouseKind) -> &[(map::House, Spots)] {
        let crosses = (house.index() >= 18) != (kind == HouseKind::Box);
        if crosses { &CROSSINGS[house.index()][kind as usize] } else { &[] }
    }

    fn peers(&self, cell: Cell) -> CellSet {
        cell.peers()
    }

    fn open(&self) -> CellSet {
        self.open
    }

    fn digits(&self, cell: Cell) -> variant::DigitSet {
        self.digits[cell.index()].into()
    }

    fn places(&self, digit: u8) -> CellSet {
        self.places[usize::from(digit) - 1]
    }

    fn spots(&self, house: map::House) -> &[Spots] {
        &self.spots[house.index()]
    }

    #[inline]
    fn masks(&self, mask_at: impl Fn(usize) -> u32) -> [u32; 9] {
        std::array::from_fn(mask_at)
    }

    fn remove(&mut self, candidate: variant::Candidate) {
        Self::remove(self, candidate.to_classic());
    }

    fn place(&mut self, candidate: variant::Candidate) {
        if self.has(candidate.to_classic()) {
            Self::place(self, candidate.to_classic());
        }
    }
}
