//! The general solver, held to the plain checker and to published counts.

use std::collections::BTreeSet;
use std::ops::Range;

use ninefold::Budget;
use ninefold::variant::rules::*;
use ninefold::variant::{Grid, Layout, SIZES, Solutions, Sudoku};

use crate::common::checker::solves;
use crate::common::clues::{KINDS, cage, house};
use crate::common::corpus;
use crate::common::setter::{Setter, with_givens};
use crate::common::variants::{cells, corpus_index, every_rule, with_rules};

fn count(sudoku: &Sudoku) -> u64 {
    sudoku.count_solutions(u64::MAX, &Budget::unlimited()).unwrap()
}

/// Compares the solver with the checker. Tells whether the rules keep some grids and bar others.
fn agrees(setter: &Setter, sudoku: &Sudoku) -> bool {
    let expected = setter.solutions(sudoku);
    assert_eq!(count(sudoku), expected.len() as u64, "{sudoku:?}");
    let is_right = match sudoku.solve(&Budget::unlimited()).unwrap() {
        Solutions::None => expected.is_empty(),
        Solutions::Unique(grid) => expected == [grid.as_bytes()],
        Solutions::Several(grid) => expected.len() > 1 && expected.contains(&grid.as_bytes()),
    };
    assert!(is_right, "{sudoku:?}");
    // A full grid gives each rule no more than one look.
    for grid in expected.first().into_iter().chain([&&setter.grids[0][..]]) {
        let full = with_givens(sudoku, grid);
        assert_eq!(count(&full) == 1, expected.contains(grid), "{full:?}");
    }
    (1..setter.grids.len()).contains(&expected.len())
}

/// Tries each kind of clue alone on each setter, and gives the names of the rules that were put to
/// a real test: they kept some grids and barred others.
fn try_alone(setters: impl Iterator<Item = Setter>, rounds: usize) -> BTreeSet<&'static str> {
    let mut tested = BTreeSet::new();
    for mut setter in setters {
        for &kind in KINDS.iter().cycle().take(rounds * KINDS.len()) {
            for sudoku in [setter.any_clue(kind), setter.true_clues(&[kind], 1)] {
                if agrees(&setter, &sudoku) {
                    tested.insert(sudoku.rules()[0].name());
                }
            }
        }
    }
    tested
}

/// The names of the rules that files can state, and are not among `tested`.
fn missing(tested: &BTreeSet<&str>) -> Vec<&'static str> {
    let rules = every_rule().into_iter().flat_map(|(_, rules)| rules);
    rules.map(|rule| rule.name()).filter(|name| !tested.contains(name)).collect()
}

fn try_mixes(seeds: Range<u64>) {
    let (mut tried, mut narrowed) = (0, 0);
    for (seed, size) in seeds.zip(SIZES.cycle()) {
        let mut setter = Setter::any_layout(seed, size).slice(300);
        for (&kind, clues) in KINDS.iter().cycle().skip(seed as usize).step_by(3).zip(2..14) {
            let sudoku = setter.mix(kind, clues);
            assert!(!setter.solutions(&sudoku).is_empty(), "{sudoku:?}");
            tried += 1;
            narrowed += usize::from(agrees(&setter, &sudoku));
        }
    }
    assert!(10 * narrowed > 9 * tried, "{narrowed} of {tried}");
}

#[test]
fn each_rule_keeps_just_the_4x4_grids_that_obey_it() {
    let setter = Setter::boxes(0, 2, 2).slice(288);
    assert_eq!(setter.grids.len(), 288);
    // No 4×4 grid obeys the first, and no two of its digits add up to 10.
    let untested = missing(&try_alone([setter].into_iter(), 60));
    assert_eq!(untested, ["anti-king rule", "X"]);
}

#[test]
fn each_rule_keeps_just_the_5x5_and_6x6_grids_that_obey_it() {
    let jigsaws = (0..8).map(|seed| Setter::boxes(seed, 1, 5).jigsaw());
    let setters = jigsaws.chain((8..24).map(|seed| Setter::any_layout(seed, 6)));
    assert_eq!(missing(&try_alone(setters.map(|setter| setter.slice(600)), 1)), [""; 0]);
}

#[test]
fn each_rule_keeps_just_the_larger_grids_that_obey_it() {
    let setters = (0..).zip([7, 8, 9, 9, 9, 11, 12, 16, 17, 20, 25]);
    let setters = setters.map(|(seed, size)| Setter::any_layout(seed, size).slice(200));
    assert!(try_alone(setters, 1).len() > KINDS.len());
}

#[test]
fn mixes_of_rules_at_every_size_have_the_solutions_that_the_checker_allows() {
    try_mixes(0..44);
}

/// The solver has a fixed room for constraints and for houses, and must look beyond it.
#[test]
fn hundreds_of_clues_all_count() {
    let (mut setter, mut narrowed) = (Setter::boxes(0, 3, 4).slice(200), 0);
    let (cell, digit) = setter.any_clue(cage).givens().digits().next().unwrap();
    let idle = vec![Rule::from(Cage { cells: vec![cell], sum: Some(digit.into()) }); 300];
    for &kind in KINDS {
        let sudoku = setter.true_clues(&[kind], 1);
        let padded = with_rules(&sudoku, [&idle, sudoku.rules()].concat());
        narrowed += usize::from(agrees(&setter, &padded));
    }
    assert!(2 * narrowed > KINDS.len(), "{narrowed}");
    let houses = setter.true_clues(&[house], 300);
    assert!(houses.rules().len() > 200 && agrees(&setter, &houses));
}

#[test]
fn a_mix_with_few_givens_is_given_a_solution_that_the_checker_allows() {
    let plans = [(6, 0.0), (9, 0.15), (10, 0.25), (12, 0.35), (16, 0.45), (25, 0.65)];
    for ((seed, (size, share)), &kind) in
        (0..72).zip(plans.iter().cycle()).zip(KINDS.iter().cycle())
    {
        let sudoku = Setter::any_layout(seed, *size).thin(*share).mix(kind, usize::from(*size));
        let solution = sudoku.first_solution(&Budget::unlimited()).unwrap();
        assert!(solution.is_some_and(|grid| solves(&sudoku, grid.as_bytes())), "{sudoku:?}");
    }
}

#[test]
#[ignore = "slow"]
fn many_more_rules_and_mixes_agree_with_the_checker() {
    try_mixes(1000..1220);
    let setters = (2000..2100).zip((4..=12).cycle());
    let setters = setters.map(|(seed, size)| Setter::any_layout(seed, size).slice(1000));
    assert_eq!(missing(&try_alone(setters, 1)), [""; 0]);
}

fn empty(height: u8, width: u8, rules: &[GridRule]) -> Sudoku {
    let (layout, givens) = (Layout::boxes(height, width), Grid::empty(height * width));
    let sudoku = Sudoku::new(layout.unwrap(), givens.unwrap(), Vec::new()).unwrap();
    rules.iter().fold(sudoku, |sudoku, &rule| sudoku.with(rule).unwrap())
}

#[test]
fn empty_grids_have_their_published_counts() {
    use GridRule::*;
    // Rules that treat all digits alike have as many grids for each first row.
    let by_first_row = |sudoku: Sudoku| {
        let mut digits = Vec::from_iter(1..=sudoku.size());
        digits.resize(digits.len().pow(2), 0);
        count(&with_givens(&sudoku, &digits)) * (1..=sudoku.size().into()).product::<u64>()
    };
    assert_eq!(count(&empty(2, 2, &[])), 288);
    assert_eq!(count(&empty(2, 2, &[Diagonal])), 48);
    assert_eq!(count(&empty(2, 2, &[DisjointGroups])), 168);
    assert_eq!(by_first_row(empty(2, 3, &[])), 28_200_960);
    assert_eq!(count(&empty(2, 3, &[Diagonal])), 8640);
    // Latin squares, and those with both diagonals.
    assert_eq!(count(&empty(1, 4, &[])), 576);
    assert_eq!(by_first_row(empty(1, 5, &[])), 161_280);
    assert_eq!(count(&empty(1, 5, &[Diagonal])), 960);
    assert_eq!(by_first_row(empty(1, 6, &[Diagonal])), 92_160);
    // The rules of the Miracle Sudoku.
    assert_eq!(count(&empty(3, 3, &[AntiKnight, AntiKing, NonConsecutive])), 72);
}

#[test]
fn a_count_stops_at_its_limit() {
    for limit in [0, 1, 2, 287, 288, 289] {
        let counted = empty(2, 2, &[]).count_solutions(limit, &Budget::unlimited());
        assert_eq!(counted, Ok(limit.min(288)));
    }
    assert_eq!(empty(2, 3, &[]).count_solutions(7000, &Budget::unlimited()), Ok(7000));
}

#[test]
fn a_cancelled_count_gives_no_number() {
    let budget = Budget::unlimited();
    budget.cancel();
    assert!(empty(4, 4, &[]).count_solutions(u64::MAX, &budget).is_err());
}

#[test]
fn givens_that_clash_have_no_solution() {
    for (height, width) in [(2, 2), (3, 4), (5, 5)] {
        let size = usize::from(height * width);
        for other in [size - 1, size + 1, size * (size - 1)] {
            let digits = (0..size * size).map(|cell| u8::from(cell == 0 || cell == other));
            assert_eq!(count(&with_givens(&empty(height, width, &[]), &Vec::from_iter(digits))), 0);
        }
    }
}

#[test]
fn a_line_of_one_cell_is_refused() {
    let cells = || cells("11");
    let lines: [Rule; 12] = [
        Arrow { circle: cells(), path: cells() }.into(),
        Between { cells: cells() }.into(),
        DoubleArrow { cells: cells() }.into(),
        Lockout { cells: cells(), gap: 2 }.into(),
        Nabner { cells: cells() }.into(),
        Palindrome { cells: cells() }.into(),
        RegionSum { cells: cells() }.into(),
        Renban { cells: cells() }.into(),
        Thermo { cells: cells(), is_slow: false }.into(),
        Thirds { cells: cells(), kind: ThirdsKind::Modular }.into(),
        Whisper { cells: cells(), gap: 2 }.into(),
        Zipper { cells: cells() }.into(),
    ];
    for line in lines {
        let result = Sudoku::new(Layout::standard(4).unwrap(), Grid::empty(4).unwrap(), vec![line]);
        assert!(result.unwrap_err().to_string().contains("or more cells"));
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn corpus_variants_have_just_their_listed_solutions() {
    let mut solved = 0;
    for [name, _, _, solution] in corpus_index().into_iter().filter(|row| row[3] != "refuse") {
        let sudoku = Sudoku::from_file(corpus("variants").join(&name)).unwrap();
        let digits: Vec<u8> = solution.split(' ').map(|digit| digit.parse().unwrap()).collect();
        assert!(solves(&sudoku, &digits), "{name}");
        let listed = Grid::new(sudoku.size(), digits).unwrap();
        assert_eq!(sudoku.solve(&Budget::unlimited()), Ok(Solutions::Unique(listed)), "{name}");
        solved += 1;
    }
    assert!(solved >= 211, "{solved}");
}
