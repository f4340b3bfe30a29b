//! Fingerprints, against a search through every disguise.

use std::collections::{HashMap, HashSet};

use ninefold::variant::rules::{Cage, Thermo};
use ninefold::variant::{Cell, Fingerprint, Grid, Layout, Rule, Seen, Solutions, Sudoku};
use ninefold::{AnyGenerator, Budget, Generator, Symmetry};
use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::common::{CLASSIC, grid};

fn print(sudoku: &Sudoku) -> Fingerprint {
    let Ok(Solutions::Unique(solution)) = sudoku.solve(&Budget::unlimited()) else { panic!() };
    Fingerprint::of(sudoku, &solution).unwrap()
}

/// The least of all the forms of a 4×4, with digits named as they first come.
fn least_form(digits: &[u8]) -> Vec<u8> {
    let orders = [[0, 1, 2, 3], [1, 0, 2, 3], [0, 1, 3, 2], [1, 0, 3, 2]];
    let orders = orders.into_iter().flat_map(|[a, b, c, d]| [[a, b, c, d], [c, d, a, b]]);
    let mut forms = Vec::new();
    for (rows, columns) in orders.clone().flat_map(|rows| orders.clone().map(move |it| (rows, it)))
    {
        for (down, across) in [(4, 1), (1, 4)] {
            let mut names = vec![0];
            let name = |cell: usize| {
                let digit = digits[rows[cell / 4] * down + columns[cell % 4] * across];
                names.extend((!names.contains(&digit)).then_some(digit));
                names.iter().position(|&it| it == digit).unwrap() as u8
            };
            forms.push(Vec::from_iter((0..16).map(name)));
        }
    }
    forms.into_iter().min().unwrap()
}

#[test]
fn small_puzzles_share_a_fingerprint_just_when_they_are_equivalent() {
    let generator = AnyGenerator::new(1).size(4).symmetry(Symmetry::None).givens(4..=15);
    let (mut by_form, mut by_print) = (HashMap::new(), HashMap::new());
    for index in 0..1500 {
        let sudoku = generator.puzzle(index, &Budget::unlimited()).unwrap();
        let (form, print) = (least_form(sudoku.givens().as_bytes()), print(&sudoku));
        assert_eq!(*by_form.entry(form.clone()).or_insert(print), print);
        assert_eq!(*by_print.entry(print).or_insert(form.clone()), form);
    }
    assert!((200..1400).contains(&by_form.len()), "{}", by_form.len());
}

#[test]
fn a_batch_holds_no_two_equivalent_puzzles_and_ends_when_there_are_no_more() {
    let (generator, budget, mut seen) =
        (AnyGenerator::new(1).size(4), &Budget::unlimited(), Seen::default());
    let next =
        |index| generator.distinct(generator.generate(index, budget).ok()?, &mut seen, budget).ok();
    let forms = Vec::from_iter(
        (0..1000).map_while(next).map(|it| least_form(it.sudoku.givens().as_bytes())),
    );
    assert!((30..1000).contains(&forms.len()), "{}", forms.len());
    assert_eq!(HashSet::<_>::from_iter(&forms).len(), forms.len());
}

#[test]
fn shuffles_keep_a_fingerprint_and_full_grids_differ() {
    let (mut rng, mut seen) = (rand_pcg::Pcg64Mcg::seed_from_u64(1), HashSet::new());
    for index in 0..50 {
        let puzzle = Generator::new(1).puzzle(index, &Budget::unlimited()).unwrap();
        for grid in [puzzle.givens(), puzzle.solution()].map(|&it| Grid::from(it)) {
            let mut shuffled = |count: usize| {
                let mut order = Vec::from_iter(0..count);
                order.shuffle(&mut rng);
                order
            };
            let mut lines = || {
                Vec::from_iter(
                    shuffled(3)
                        .into_iter()
                        .flat_map(|band| shuffled(3).into_iter().map(move |it| 3 * band + it)),
                )
            };
            let (rows, columns) = (lines(), lines());
            let (names, (down, across)) =
                (shuffled(9), if index % 2 == 0 { (9, 1) } else { (1, 9) });
            let digit = |cell: usize| match grid.as_bytes()
                [rows[cell / 9] * down + columns[cell % 9] * across]
            {
                0 => 0,
                digit => names[usize::from(digit) - 1] as u8 + 1,
            };
            let of = |grid: Grid| print(&grid.as_classic().unwrap().into());
            assert_eq!(of(Grid::new(9, (0..81).map(digit).collect()).unwrap()), of(grid.clone()));
            assert!(seen.insert(of(grid)));
        }
    }
}

#[test]
fn rules_count_and_may_be_mirrored() {
    let classic = Sudoku::from(grid(CLASSIC));
    let with = |is_mirrored: bool, rule: fn(Vec<Cell>) -> Rule, columns: [u8; 2]| {
        let column = |column| if is_mirrored { 8 - column } else { column };
        let digit = |cell: Cell| {
            classic.givens().get(Cell::new(cell.row, column(cell.column))).unwrap_or(0)
        };
        let (givens, cells) = (
            Grid::new(9, Cell::all(9).map(digit).collect()).unwrap(),
            columns.map(|it| Cell::new(0, column(it))),
        );
        print(&Sudoku::new(Layout::standard(9).unwrap(), givens, vec![rule(cells.into())]).unwrap())
    };
    let thermo = |cells| Thermo { cells, is_slow: false }.into();
    let cage = |cells| Cage { cells, sum: None }.into();
    assert_eq!(with(false, thermo, [0, 1]), with(true, thermo, [0, 1]));
    let others = [
        with(false, thermo, [0, 1]),
        with(false, thermo, [1, 2]),
        with(false, cage, [0, 1]),
        print(&classic),
    ];
    assert_eq!(HashSet::from(others).len(), 4);
}
