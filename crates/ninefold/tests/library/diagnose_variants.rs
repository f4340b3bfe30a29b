//! The general diagnosis, held to the plain checker on grids so small that all can be listed.

use ninefold::Budget;
use ninefold::variant::{Cell, Clash, Clue, Diagnosis, DigitSet, GridRule, Repair, Sudoku};

use crate::common::CLASSIC;
use crate::common::checker::solves;
use crate::common::clues::KINDS;
use crate::common::fillings::fillings;
use crate::common::setter::{Setter, with_givens};
use crate::common::variants::with_rules;

fn solutions(sudoku: &Sudoku) -> Vec<Vec<u8>> {
    let grids = fillings(sudoku.layout(), &[0; 16], 1000).unwrap();
    grids.into_iter().filter(|grid| solves(sudoku, grid)).collect()
}

fn with_given(sudoku: &Sudoku, cell: Cell, digit: u8) -> Sudoku {
    let mut givens = sudoku.givens().as_bytes().to_vec();
    givens[cell.index(4)] = digit;
    with_givens(sudoku, &givens)
}

/// Each clue, and the solutions that there are without it.
fn without_each(sudoku: &Sudoku) -> Vec<(Clue, Vec<Vec<u8>>)> {
    let givens =
        sudoku.givens().digits().map(|(cell, _)| (Clue::Given(cell), with_given(sudoku, cell, 0)));
    let rules = (0..sudoku.rules().len()).map(|index| {
        let mut rules = sudoku.rules().to_vec();
        rules.remove(index);
        (Clue::Rule(index), with_rules(sudoku, rules))
    });
    givens.chain(rules).map(|(clue, rest)| (clue, solutions(&rest))).collect()
}

/// Sound puzzles, and the same with a clue that may be false.
fn puzzles() -> impl Iterator<Item = Sudoku> {
    (0..90).zip(KINDS.iter().cycle()).flat_map(|(seed, &kind)| {
        let mut setter = Setter::any_layout(seed, 4).thin(0.15);
        let sound = setter.mix(kind, 1 + seed as usize % 4);
        let doubtful = with_rules(&sound, [sound.rules(), setter.any_clue(kind).rules()].concat());
        [sound, doubtful]
    })
}

#[test]
fn each_finding_follows_from_the_solutions_that_the_checker_allows() {
    let mut verdicts = [0; 3];
    for sudoku in puzzles() {
        let (all, without) = (solutions(&sudoku), without_each(&sudoku));
        let diagnosis = sudoku.diagnose(&Budget::unlimited()).unwrap();
        assert!(diagnosis.is_complete());
        verdicts[all.len().min(2)] += 1;
        match diagnosis {
            Diagnosis::Unsolvable { suspects, .. } if all.is_empty() => {
                for (clue, left) in without {
                    let suspect = suspects.iter().find(|suspect| suspect.clue == clue);
                    let counted = suspect.map_or(0, |suspect| suspect.solutions_without);
                    assert_eq!(counted, left.len().min(100) as u64, "{clue:?} of {sudoku:?}");
                    if let (Clue::Given(cell), Some(suspect)) = (clue, suspect) {
                        let mends = |&it: &u8| solutions(&with_given(&sudoku, cell, it)).len() == 1;
                        let repairs: Vec<_> = (1..=4).filter(mends).map(Repair::Digit).collect();
                        assert_eq!(suspect.repairs, repairs, "{sudoku:?}");
                    }
                }
            }
            Diagnosis::Unique { solution, redundant, .. } if all == [solution.as_bytes()] => {
                let can_go = without.into_iter().filter(|(_, left)| *left == all);
                assert_eq!(redundant, Vec::from_iter(can_go.map(|it| it.0)), "{sudoku:?}");
            }
            Diagnosis::Ambiguous(ambiguity) if all.len() > 1 => {
                let digits = |cell: usize| all.iter().map(|grid| grid[cell]).collect::<DigitSet>();
                assert_eq!(ambiguity.candidates, Vec::from_iter((0..16).map(digits)), "{sudoku:?}");
                let left = |cell: usize, digit| all.iter().filter(|it| it[cell] == digit).count();
                let counts = (0..16).flat_map(|cell| (1..=4).map(move |digit| left(cell, digit)));
                let fewest = counts.filter(|&count| count > 0).min().unwrap();
                let suggestion = ambiguity.suggestion.unwrap();
                assert_eq!(left(suggestion.cell.index(4), suggestion.digit), fewest, "{sudoku:?}");
                assert_eq!(suggestion.suffices, fewest == 1);
            }
            other => panic!("{other:?} for {} solutions of {sudoku:?}", all.len()),
        }
    }
    assert!(verdicts.iter().all(|&count| count >= 15), "{verdicts:?}");
}

#[test]
fn a_full_grid_has_a_clash_unless_it_is_a_solution() {
    let mut clashing = 0;
    for sudoku in puzzles() {
        for grid in fillings(sudoku.layout(), &[0; 16], 1000).unwrap().iter().step_by(40) {
            let full = with_givens(&sudoku, grid);
            let has_clash = full.clashes().next().is_some();
            assert_eq!(has_clash, !solves(&full, grid), "{full:?}");
            clashing += usize::from(has_clash);
        }
    }
    assert!(clashing > 100, "{clashing}");
}

#[test]
fn a_spent_budget_leaves_clues_undecided() {
    let budget = Budget::unlimited();
    budget.cancel();
    // A classic puzzle is solved whatever the budget.
    let sudoku: Sudoku = CLASSIC.parse().unwrap();
    let Diagnosis::Unique { redundant, undecided, .. } = sudoku.diagnose(&budget).unwrap() else {
        panic!()
    };
    assert_eq!((redundant.len(), undecided.len()), (0, sudoku.givens().digits().count()));
}

#[test]
fn breaches_blame_just_the_givens_in_them_and_heed_the_budget() {
    // The 1s touch at a corner, and so do the 2s.
    let sudoku: Sudoku = ". 1 . 3\n. . 1 .\n2 . . 4\n. 3 . .".parse().unwrap();
    let sudoku = with_given(&sudoku, Cell::new(1, 1), 2).with(GridRule::AntiKing).unwrap();
    let breaches = |budget: &Budget| {
        let diagnosis = sudoku.diagnose(budget).unwrap();
        let Diagnosis::Unsolvable { clashes, .. } = &diagnosis else { panic!() };
        let names = |clash: &Clash| Vec::from_iter(clash.cells().iter().map(Cell::to_string));
        (Vec::from_iter(clashes.iter().map(|it| names(it).join(" "))), diagnosis.is_complete())
    };
    let budget = Budget::unlimited();
    assert_eq!(breaches(&budget), (vec!["r2c2 r3c1".into(), "r1c2 r2c3".into()], true));
    budget.cancel();
    assert_eq!(breaches(&budget), (vec![], false));
}
