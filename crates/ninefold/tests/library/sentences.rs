//! What steps say must match what they do.

use ninefold::logic::{Explainer, Step, Technique};
use ninefold::{Budget, Cell, Generator, House, Notation, Symmetry};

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
