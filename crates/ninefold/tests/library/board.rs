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

#[test]
fn a_symmetry_holds_about_either_axis() {
    use ninefold::Symmetry::{self, Diagonal, Mirror, Rotational};
    // The images of r1c2.
    for (image, expected) in [
        ((8, 7), Rotational),
        ((0, 7), Mirror),
        ((8, 1), Mirror),
        ((1, 0), Diagonal),
        ((7, 8), Diagonal),
    ] {
        let is_given = |cell: Cell| [(0, 1), image].contains(&(cell.row(), cell.column()));
        let grid = Grid::from_fn(|cell| Digit::new(1).filter(|_| is_given(cell)));
        let found = Symmetry::ALL.iter().copied().filter(|symmetry| symmetry.holds_for(&grid));
        assert_eq!(found.collect::<Vec<_>>(), [expected, Symmetry::None], "{image:?}");
    }
}
