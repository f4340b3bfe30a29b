//! Variants to order, held to the plain checker and to the hints.

use std::collections::BTreeSet;

use ninefold::format::{Format, Writer};
use ninefold::logic::{AnyExplainer, Level};
use ninefold::variant::{Cell, Layout, Rule, Solutions, Sudoku};
use ninefold::{AnyGenerator, Budget, GenerateError, Symmetry, Variant};

use crate::common::checker::{obeys, solves};
use crate::common::fillings::fillings;
use crate::common::steps::follow;
use crate::common::variants::{bare, with_rules};

fn make(size: u8, variants: &[Variant], level: Level, seed: u64) -> Sudoku {
    let generator = AnyGenerator::new(seed).size(size).rules(variants.iter().copied()).level(level);
    generator
        .puzzle(0, &Budget::unlimited())
        .unwrap_or_else(|it| panic!("{size} {variants:?} {level}: {it}"))
}

/// It has one solution, which the hints reach at `level`, and it comes back whole from a file.
#[track_caller]
fn assert_as_ordered(sudoku: &Sudoku, level: Level) {
    let budget = Budget::unlimited();
    let Ok(Solutions::Unique(solution)) = sudoku.solve(&budget) else { panic!("{sudoku:?}") };
    assert!(
        solves(sudoku, solution.as_bytes()) && follow(sudoku, &[solution.as_bytes()]).1,
        "{sudoku:?}"
    );
    assert_eq!(AnyExplainer::new(sudoku, &budget).unwrap().level(&budget), Ok(level));
    let mut writer = Writer::new(Vec::new(), Format::Fpuzzles);
    writer.write_sudoku(sudoku).unwrap();
    let text = String::from_utf8(writer.finish().unwrap()).unwrap();
    assert_eq!(bare(&text.parse().unwrap()), bare(sudoku));
}

#[test]
fn each_variant_is_made_at_each_level_and_needs_its_rule() {
    for (&variant, seed) in Variant::ALL.iter().zip(0..) {
        for &level in Level::ALL {
            let sudoku = make(9, &[variant], level, seed);
            assert_as_ordered(&sudoku, level);
            let layout =
                if variant == Variant::Jigsaw { Layout::boxes(1, 9) } else { Layout::standard(9) };
            let plain = Sudoku::new(layout.unwrap(), sudoku.givens().clone(), Vec::new()).unwrap();
            assert_eq!(plain.count_solutions(2, &Budget::unlimited()), Ok(2), "{variant}");
        }
    }
}

#[test]
fn a_small_puzzle_has_one_solution_among_all_grids() {
    for &variant in Variant::ALL.iter().filter(|it| it.fits(4)) {
        let sudoku = make(4, &[variant], Level::Easy, 1);
        let grids = fillings(sudoku.layout(), sudoku.givens().as_bytes(), 1000).unwrap();
        let obeying = grids.iter().filter(|grid| obeys(sudoku.layout(), sudoku.rules(), grid));
        assert_eq!(obeying.count(), 1, "{variant}");
    }
}

#[test]
fn every_size_is_made_plain_and_as_a_jigsaw_killer() {
    for size in (4..=16).chain([25]).filter(|&size| size != 9) {
        assert_as_ordered(&make(size, &[], Level::Easy, 2), Level::Easy);
    }
    for size in 5..=16 {
        assert_as_ordered(
            &make(size, &[Variant::Jigsaw, Variant::Killer], Level::Medium, 2),
            Level::Medium,
        );
    }
}

#[test]
fn a_mix_needs_each_of_its_rules() {
    use Variant::*;
    for variants in [
        [Killer, Thermo],
        [Arrow, Kropki],
        [Diagonal, AntiKnight],
        [Sandwich, LittleKiller],
        [Renban, Whispers],
    ] {
        let sudoku = make(9, &variants, Level::Medium, 3);
        assert_as_ordered(&sudoku, Level::Medium);
        let kinds: BTreeSet<_> = sudoku
            .rules()
            .iter()
            .map(|rule| if rule.name().ends_with("dot") { "dot" } else { rule.name() })
            .collect();
        assert_eq!(kinds.len(), 2);
        for kind in kinds {
            let others = sudoku.rules().iter().filter(|rule| !rule.name().ends_with(kind)).cloned();
            assert_eq!(
                with_rules(&sudoku, others.collect()).count_solutions(2, &Budget::unlimited()),
                Ok(2)
            );
        }
    }
}

fn is_in_one_piece(cells: &[Cell]) -> bool {
    let touch = |a: &Cell, b: &Cell| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) <= 1;
    let grown = |piece: Vec<Cell>, _| {
        cells.iter().filter(|a| piece.iter().any(|b| touch(a, b))).copied().collect()
    };
    cells.iter().fold(vec![cells[0]], grown).len() == cells.len()
}

#[test]
fn a_killer_has_no_givens_and_is_filled_with_cages_of_two_to_five() {
    for (seed, &level) in (0..12).zip(Level::ALL[..4].iter().cycle()) {
        let killer = make(9, &[Variant::Killer], level, seed);
        let cages: Vec<_> = killer.rules().iter().map(|rule| rule.cells(killer.layout())).collect();
        assert!(cages.iter().all(|cells| (2..=5).contains(&cells.len()) && is_in_one_piece(cells)));
        assert_eq!((BTreeSet::from_iter(cages.concat()).len(), cages.concat().len()), (81, 81));
        assert_eq!(killer.givens().digits().count(), 0);
    }
}

#[test]
fn a_jigsaw_has_whole_regions_and_the_symmetry_of_its_givens() {
    for seed in 0..12 {
        let jigsaw = make(9, &[Variant::Jigsaw], Level::Easy, seed);
        let turned = |cell: &Cell| Cell::new(8 - cell.row, 8 - cell.column);
        let regions = jigsaw.layout().regions();
        assert!(
            jigsaw.layout().box_shape().is_none() && regions.iter().all(|it| is_in_one_piece(it))
        );
        assert!(regions.iter().all(|it| regions.contains(&it.iter().rev().map(turned).collect())));
        assert!(Symmetry::Rotational.holds_for(&jigsaw.givens().as_classic().unwrap()));
    }
}

#[test]
fn lines_neither_share_a_cell_nor_cross() {
    for seed in 0..12 {
        let sudoku = make(9, &[Variant::Thermo, Variant::Arrow], Level::Medium, seed);
        let line = |rule: &Rule| match rule {
            Rule::Arrow(arrow) => arrow.path.clone(),
            other => other.cells(sudoku.layout()),
        };
        // In half cells, two slanting steps that cross have one midpoint.
        let mut points = BTreeSet::new();
        for cells in sudoku.rules().iter().map(line) {
            let pairs = cells.iter().zip(&cells).chain(cells.iter().zip(&cells[1..]));
            assert!(
                pairs.into_iter().all(|(a, b)| points.insert((a.row + b.row, a.column + b.column)))
            );
        }
    }
}

#[test]
fn a_seed_and_an_index_fix_the_puzzle() {
    let puzzle = |seed, index| {
        AnyGenerator::new(seed).size(6).rules([Variant::Killer]).puzzle(index, &Budget::unlimited())
    };
    assert_eq!(puzzle(1, 1), puzzle(1, 1));
    assert!(puzzle(1, 1) != puzzle(1, 2) && puzzle(1, 1) != puzzle(2, 1));
}

#[test]
fn an_order_that_cannot_be_met_ends_with_the_cause() {
    use Variant::*;
    let fault = |size, variants: &[Variant], level| {
        let generator = AnyGenerator::new(1).size(size).rules(variants.iter().copied());
        let error = generator.level(level).puzzle(0, &Budget::unlimited()).unwrap_err();
        (matches!(error, GenerateError::Impossible { .. }), error.to_string())
    };
    assert_eq!(fault(6, &[Windoku], Level::Easy), (true, "windoku is for sizes 9 and 16".into()));
    assert_eq!(fault(25, &[Killer], Level::Easy), (true, "killer is for sizes 4 to 16".into()));
    assert_eq!(
        fault(20, &[], Level::Easy),
        (true, "found size 20; expected 4 to 16, or 25".into())
    );
    assert_eq!(
        fault(4, &[Diagonal, AntiKnight], Level::Easy),
        (true, "no 4×4 grid keeps these rules".into())
    );
    let (is_impossible, cause) = fault(4, &[], Level::Expert);
    assert!(!is_impossible && cause.ends_with("came out easier than that level"), "{cause}");
}

#[test]
fn givens_keep_to_their_band_at_any_size() {
    let six = AnyGenerator::new(1).size(6);
    for generator in [six.clone(), six.clone().rules([Variant::Jigsaw]).level(Level::Easy)] {
        for index in 0..10 {
            let sudoku =
                generator.clone().givens(11..=15).puzzle(index, &Budget::unlimited()).unwrap();
            assert!((11..=15).contains(&sudoku.givens().digits().count()));
        }
    }
    // Symmetry pairs all the givens of an even size.
    assert!(six.clone().givens(15..=15).check().is_err());
    assert!(six.rules([Variant::Killer]).givens(3..=9).check().is_err());
}
