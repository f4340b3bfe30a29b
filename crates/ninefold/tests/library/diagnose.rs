use ninefold::logic::Level;
use ninefold::{
    Budget, Candidate, Cell, CellSet, Diagnosis, Digit, DigitSet, Generator, Grid, Stopped,
    Symmetry,
};

use crate::common::{grid, naive};

fn solutions(givens: &Grid, limit: usize) -> Vec<Grid> {
    let lines = naive::solutions(&naive::allowed(&givens.to_line()), limit);
    lines.iter().map(|line| grid(line)).collect()
}

fn with(givens: &Grid, changed: Cell, digit: Option<Digit>) -> Grid {
    Grid::from_fn(|cell| if cell == changed { digit } else { givens.get(cell) })
}

fn puzzles(symmetry: Symmetry, count: u64) -> impl Iterator<Item = Grid> {
    let generator = Generator::new(11).symmetry(symmetry).minimal(true);
    (0..count).map(move |index| *generator.puzzle(index, &Budget::unlimited()).unwrap().givens())
}

#[test]
fn the_suspects_are_the_givens_without_which_there_is_a_solution() {
    for puzzle in puzzles(Symmetry::Rotational, 4) {
        let (cell, right) = puzzle.digits().next().unwrap();
        let mut typos = Digit::all().map(|digit| with(&puzzle, cell, Some(digit)));
        let mistyped = typos.find(|typo| solutions(typo, 1).is_empty()).unwrap();
        let Diagnosis::Unsolvable { clashes, suspects, .. } =
            mistyped.diagnose(&Budget::unlimited())
        else {
            panic!("{mistyped}")
        };
        assert_eq!(clashes, mistyped.clashes());

        let is_to_blame = |&cell: &Cell| !solutions(&with(&mistyped, cell, None), 1).is_empty();
        let named: CellSet = suspects.iter().map(|suspect| suspect.given.cell).collect();
        assert_eq!(named, mistyped.filled().iter().filter(is_to_blame).collect());
        for suspect in &suspects {
            let repairs = |&digit: &Digit| {
                solutions(&with(&mistyped, suspect.given.cell, Some(digit)), 2).len() == 1
            };
            assert_eq!(suspect.repairs, Digit::all().filter(repairs).collect::<DigitSet>());
        }
        assert!(
            suspects.iter().any(|each| each.given.cell == cell && each.repairs.contains(right))
        );
        assert!(suspects.is_sorted_by_key(|suspect| suspect.repairs.is_empty()));
    }
}

#[test]
fn open_cells_and_the_suggestion_follow_from_the_solutions() {
    let mut cases = 0;
    for puzzle in puzzles(Symmetry::None, 20) {
        let loose = with(&puzzle, puzzle.filled().first().unwrap(), None);
        let all = solutions(&loose, 100);
        if all.len() == 100 {
            continue;
        }
        let Diagnosis::Ambiguous { open, suggestion, suggestion_suffices, .. } =
            loose.diagnose(&Budget::unlimited())
        else {
            panic!("{loose}")
        };
        let differs = |&cell: &Cell| all.iter().any(|each| each.get(cell) != all[0].get(cell));
        assert_eq!(open, Cell::all().filter(differs).collect());
        let Candidate { cell, digit } = suggestion;
        assert_eq!(all.iter().filter(|each| each.get(cell) == Some(digit)).count(), 1);
        assert!(suggestion_suffices);
        cases += 1;
    }
    assert!(cases >= 10);
}

#[test]
fn no_one_given_mends_an_empty_grid() {
    assert!(matches!(
        Grid::EMPTY.diagnose(&Budget::unlimited()),
        Diagnosis::Ambiguous { open: CellSet::ALL, suggestion_suffices: false, .. }
    ));
}

#[test]
fn redundant_givens_are_those_that_can_go() {
    for puzzle in puzzles(Symmetry::Mirror, 4) {
        let Diagnosis::Unique { symmetries, redundant, .. } = puzzle.diagnose(&Budget::unlimited())
        else {
            panic!("{puzzle}")
        };
        let can_go = |&cell: &Cell| solutions(&with(&puzzle, cell, None), 2).len() == 1;
        assert_eq!(redundant, puzzle.filled().iter().filter(can_go).collect());
        assert_eq!(symmetries, [Symmetry::Mirror]);
    }
}

#[test]
fn a_cancelled_budget_costs_only_the_rating() {
    let generator = Generator::new(1).level(Level::Extreme);
    let puzzle = generator.puzzle(0, &Budget::unlimited()).unwrap();
    let budget = Budget::unlimited();
    budget.cancel();
    assert!(matches!(
        puzzle.givens().diagnose(&budget),
        Diagnosis::Unique { difficulty: Err(Stopped::Cancelled), .. }
    ));
}
