use ninefold::{Candidates, Cell, Digit, Grid, House};
use proptest::prelude::*;

use crate::common::{CLASSIC, any_grid, grid, seeded};

/// The rule of Sudoku in arithmetic, for comparison with the library's tables.
fn share_a_house(a: Cell, b: Cell) -> bool {
    a.row() == b.row()
        || a.column() == b.column()
        || (a.row() / 3, a.column() / 3) == (b.row() / 3, b.column() / 3)
}

#[test]
fn peers_share_a_house() {
    for (a, b) in Cell::all().flat_map(|a| Cell::all().map(move |b| (a, b))) {
        assert_eq!(a.peers().contains(b), a != b && share_a_house(a, b));
    }
    assert!(
        House::all()
            .all(|house| house.cells().iter().all(|cell| cell.house(house.kind()) == house))
    );
}

#[test]
fn a_clash_names_its_cells() {
    let mut grid = grid(CLASSIC);
    grid.set(Cell::new(2, 0).unwrap(), Digit::new(8).unwrap());
    let clashes: Vec<_> = grid.clashes().iter().map(ToString::to_string).collect();
    assert_eq!(
        clashes,
        [
            "8 appears twice in row 3 (r3c1, r3c9)",
            "8 appears twice in column 1 (r3c1, r6c1)",
            "8 appears twice in box 1 (r1c3, r3c1)"
        ]
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn marks_conflicts_and_placing_follow_the_rule(grid in any_grid()) {
        let candidates = Candidates::of(&grid);
        for (cell, digit) in Cell::all().flat_map(|cell| Digit::all().map(move |digit| (cell, digit))) {
            let seen = grid.digits().any(|(other, held)| held == digit && share_a_house(cell, other));
            prop_assert_eq!(grid.conflict(cell, digit), seen);
            prop_assert_eq!(grid.pencil_marks(cell).contains(digit), !seen);

            let mut tried = grid;
            let fits = !seen && grid.is_empty(cell);
            prop_assert_eq!(tried.try_value(cell, digit), fits);
            prop_assert_eq!(candidates[cell].contains(digit), fits || grid.get(cell) == Some(digit));
            prop_assert_eq!(tried, Grid::from_fn(|other| if fits && other == cell { Some(digit) } else { grid.get(other) }));
        }
    }
}
