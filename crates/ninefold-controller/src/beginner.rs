//! A beginner's puzzle. It is made with no technique's code, so that a page has it sooner.

use ninefold::{Cell, Digit, Grid, House, HouseKind, Puzzle};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

/// With so many givens, there is a single to find wherever one looks.
pub const BEGINNERS_GIVENS: usize = 44;

/// Empties opposite cells of a full grid, but only those that a hidden single would fill again.
pub fn beginners_puzzle(seed: u64) -> Puzzle {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let mut grid = full_grid(&mut rng);
    let cells: Vec<_> = Cell::all().collect();
    let mut pairs: Vec<_> = (0..40).map(|index| [cells[index], cells[80 - index]]).collect();
    pairs.shuffle(&mut rng);
    for pair in pairs {
        let emptied = Grid::from_fn(|cell| grid.get(cell).filter(|_| !pair.contains(&cell)));
        let comes_back = |cell| grid.get(cell).is_some_and(|it| is_only_place(&emptied, cell, it));
        if emptied.filled().len() >= BEGINNERS_GIVENS && pair.into_iter().all(comes_back) {
            grid = emptied;
        }
    }
    Puzzle::new(grid).expect("singles lead to one solution")
}

fn full_grid(rng: &mut Pcg64Mcg) -> Grid {
    let (mut grid, mut digits) = (Grid::EMPTY, Vec::from_iter(Digit::all()));
    // These three boxes share no line, so any digits there can be completed.
    for house in House::all().filter(|it| it.kind() == HouseKind::Box).step_by(4) {
        digits.shuffle(rng);
        house.cells().iter().zip(&digits).for_each(|(cell, &digit)| grid.set(cell, digit));
    }
    *grid.solve().any().expect("the boxes on the diagonal never clash")
}

fn is_only_place(grid: &Grid, cell: Cell, digit: Digit) -> bool {
    let fits = |&other: &Cell| grid.is_empty(other) && !grid.conflict(other, digit);
    cell.houses().into_iter().any(|house| house.cells().iter().filter(fits).eq([cell]))
}
