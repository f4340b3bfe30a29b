//! What steps say must match what they do.

use ninefold::logic::{Explainer, Step, Technique};
use ninefold::{
    Budget, Candidates, Cell, CellSet, DigitSet, Generator, Grid, House, Notation, Symmetry,
};

/// The steps of `technique` wherever some random puzzles need more than a single.
fn steps_of(technique: Technique) -> Vec<Step> {
    let (generator, budget) = (Generator::new(12).symmetry(Symmetry::None), Budget::unlimited());
    let mut steps = Vec::new();
    for index in 0..80 {
        let mut explainer = Explainer::of(&generator.puzzle(index, &budget).unwrap());
        while let Some(step) = explainer.hint(&budget).unwrap() {
            if step.placements().is_empty() {
                steps.extend(explainer.steps_of(technique, &budget).unwrap());
            }
            explainer.apply(&step);
        }
    }
    steps
}

#[test]
fn a_set_names_a_house_for_every_removal() {
    for technique in [Technique::NakedPair, Technique::UniqueRectangle] {
        let mut cases = 0;
        for step in steps_of(technique) {
            let text = step.text(Notation::RowColumn);
            let Some((_, houses)) = text.split_once("no other cell in ") else { continue };
            for removed in step.eliminations() {
                let is_named = |house: &House| houses.contains(&house.to_string());
                assert!(removed.cell.houses().iter().any(is_named), "{text}");
            }
            cases += 1;
        }
        assert!(cases > 0, "{technique}");
    }
}

#[test]
fn a_pattern_names_every_cell_that_it_draws() {
    use Technique::*;
    for technique in [Skyscraper, XyWing, RemotePair, SimpleColouring, HiddenRectangle, WWing] {
        let steps = steps_of(technique);
        assert!(!steps.is_empty(), "{technique}");
        for step in steps {
            let text = step.text(Notation::RowColumn);
            let is_named = |cell: Cell| text.contains(&cell.to_string());
            assert!(step.diagram().cells().iter().all(is_named), "{text}");
        }
    }
}

#[test]
fn the_covers_of_a_pattern_hold_all_that_it_removes() {
    use Technique::*;
    for technique in [Pointing, Claiming, XWing, FinnedXWing] {
        let steps = steps_of(technique);
        assert!(!steps.is_empty(), "{technique}");
        for step in steps {
            let covered: CellSet =
                step.diagram().covers().iter().map(|house| house.cells()).collect();
            assert!(step.eliminations().iter().all(|removed| covered.contains(removed.cell)));
        }
    }
}

/// Whether `step` is a single on a board that holds nothing but `digits`, where `open` is empty.
fn is_proved_by(step: &Step, digits: &Grid, open: CellSet) -> bool {
    let (placed, allowed) = (step.placements()[0], Candidates::of(digits));
    match step.diagram().houses() {
        [house] => {
            let others = (house.cells() & open) - placed.cell;
            others.iter().all(|cell| !allowed[cell].contains(placed.digit))
        }
        _ => allowed[placed.cell] == DigitSet::from(placed.digit),
    }
}

#[test]
fn a_single_shows_digits_that_prove_it_whenever_the_board_has_them() {
    let (generator, budget) = (Generator::new(13), Budget::unlimited());
    let mut cases = std::collections::HashSet::new();
    for index in 0..60 {
        let mut explainer = Explainer::of(&generator.puzzle(index, &budget).unwrap());
        while let Some(step) = explainer.hint(&budget).unwrap() {
            let grid = explainer.position().grid();
            explainer.apply(&step);
            if ![Technique::HiddenSingle, Technique::NakedSingle].contains(&step.technique()) {
                continue;
            }
            let shown: CellSet = step.diagram().blockers().iter().map(|each| each.cell()).collect();
            let alone = Grid::from_fn(|cell| grid.get(cell).filter(|_| shown.contains(cell)));
            let (text, open) = (step.text(Notation::RowColumn), !grid.filled());
            let is_plain = is_proved_by(&step, &grid, open);
            assert_eq!(is_proved_by(&step, &alone, open), is_plain, "{text}");
            assert_eq!(shown.is_empty(), !is_plain, "{text}");
            if step.technique() == Technique::HiddenSingle {
                let is_named = |cell: Cell| text.contains(&cell.to_string());
                assert!(shown.iter().all(is_named), "{text}");
                let (allowed, digit) = (Candidates::of(&grid), step.placements()[0].digit);
                for cell in step.diagram().houses()[0].cells() & open {
                    assert_eq!(is_named(cell), allowed[cell].contains(digit), "{text}");
                }
            } else {
                assert!(('1'..='9').all(|digit| text.contains(&format!(" {digit}"))), "{text}");
            }
            cases.insert((step.technique(), is_plain));
        }
    }
    assert_eq!(cases.len(), 4);
}
