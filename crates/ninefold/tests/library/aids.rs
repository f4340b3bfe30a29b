//! What the library works out for a player or a typist: candidates, combinations and slips.

use ninefold::variant::rules::{Cage, Thermo};
use ninefold::variant::{Cell, DigitSet, Grid, GridRule, Layout, Rule, Slip, Sudoku};
use ninefold::{Budget, Generator, Notation};

use crate::common::clues::KINDS;
use crate::common::setter::Setter;

fn nine(rules: Vec<Rule>, givens: &[(u8, u8, u8)]) -> Sudoku {
    let mut grid = Grid::empty(9).unwrap();
    givens.iter().for_each(|&(row, column, digit)| grid.set(Cell::new(row, column), Some(digit)));
    Sudoku::new(Layout::standard(9).unwrap(), grid, rules).unwrap()
}

fn top_row(count: u8) -> Vec<Cell> {
    (0..count).map(|column| Cell::new(0, column)).collect()
}

fn spell(digits: DigitSet) -> String {
    digits.iter().map(|digit| digit.to_string()).collect()
}

#[test]
fn every_cell_is_known_by_both_its_names() {
    for notation in [Notation::RowColumn, Notation::Lettered] {
        assert!(Cell::all(25).all(|cell| Cell::named(&cell.name(notation)) == Some(cell)));
    }
    assert_eq!(["r0c1", "r1c26", "X-Wing", "r1"].map(Cell::named), [None; 4]);
}

#[test]
fn candidates_follow_from_one_rule_at_a_time() {
    let thermo = Thermo { cells: top_row(4), is_slow: false };
    let sudoku = nine(vec![thermo.into()], &[(0, 3, 6), (5, 0, 1)]);
    let candidates = sudoku.with(GridRule::AntiKnight).unwrap().candidates();
    // That r1c1 is not 1 comes from its column, so the thermometer does not build on it.
    assert_eq!([0, 1, 2, 3].map(|cell| spell(candidates[cell])), ["23", "234", "345", ""]);
    assert_eq!(spell(candidates[Cell::new(1, 1).index(9)]), "12345789");
}

#[test]
fn candidates_keep_the_digit_of_every_solution() {
    let mut narrowed = 0;
    for (seed, &kind) in (0..120).zip(KINDS.iter().cycle()) {
        let mut setter = Setter::any_layout(seed, 4 + seed as u8 % 9).slice(100);
        let sudoku = setter.mix(kind, 5);
        let candidates = sudoku.candidates();
        for solution in setter.solutions(&sudoku) {
            let cells = candidates.iter().zip(solution).zip(sudoku.givens().as_bytes());
            assert!(
                cells.into_iter().all(|((it, &digit), &given)| it.contains(digit) == (given == 0))
            );
        }
        let plain = Sudoku::new(sudoku.layout().clone(), sudoku.givens().clone(), Vec::new());
        narrowed += usize::from(plain.unwrap().candidates() != candidates);
    }
    assert!(narrowed > 80, "{narrowed}");
}

#[test]
fn a_cage_has_every_set_of_digits_with_its_sum() {
    let all: Vec<DigitSet> =
        (0..512).map(|bits| (1..=9).filter(|it| bits >> (it - 1) & 1 == 1).collect()).collect();
    for (count, sum) in (1..=9).flat_map(|count| (0..=46).map(move |sum| (count, sum))) {
        let cage = Cage { cells: top_row(count), sum: Some(sum.into()) };
        let fits = |it: &&DigitSet| it.len() == usize::from(count) && it.iter().sum::<u8>() == sum;
        let mut expected: Vec<_> = all.iter().filter(fits).copied().map(spell).collect();
        expected.sort();
        let found = nine(vec![cage.clone().into()], &[]).combinations(&cage);
        assert_eq!(found.map(|it| spell(it.digits)).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_combination_fits_the_digits_in_and_around_its_cage() {
    let cage = Cage { cells: top_row(3), sum: Some(15) };
    let sudoku = nine(vec![cage.clone().into()], &[(0, 0, 5), (0, 8, 9), (1, 1, 4)]);
    let fitting = sudoku.combinations(&cage).filter(|it| it.fits).map(|it| spell(it.digits));
    assert_eq!(fitting.collect::<Vec<_>>(), ["258", "357"]);
}

#[test]
fn the_slip_that_made_a_puzzle_ambiguous_is_among_the_first_three() {
    let (budget, mut tried, mut named) = (Budget::unlimited(), 0, 0);
    for index in 0..30 {
        let puzzle = Generator::new(5).puzzle(index, &budget).unwrap();
        let sudoku = Sudoku::from(*puzzle.givens());
        for (cell, digit) in sudoku.givens().digits().filter(|it| it.0.column < 8).step_by(3) {
            let next = Cell::new(cell.row, cell.column + 1);
            let slips = [
                (Slip::Digit { cell, digit }, cell, Some(digit % 9 + 1)),
                (Slip::Gap { cell }, cell, None),
                (Slip::Place { cell: next, to: cell }, next, Some(digit)),
            ];
            for (slip, at, typed) in slips {
                let mut givens = sudoku.givens().clone();
                givens.set(cell, None);
                let is_free = givens.get(at).is_none() && cell != Cell::new(4, 4);
                givens.set(at, typed);
                let typo = sudoku.with_givens(givens).unwrap();
                if is_free && typo.count_solutions(2, &budget) == Ok(2) {
                    let found = typo.slips(&budget).unwrap();
                    assert!(found.contains(&slip), "{slip:?} is not in {found:?}");
                    tried += 1;
                    named += usize::from(found.iter().take(3).any(|&it| it == slip));
                }
            }
        }
    }
    assert!(tried > 200 && named * 100 > tried * 95, "{named} of {tried}");
}
