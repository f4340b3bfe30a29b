//! Each technique has a sample of our own, in which it must fire.

use ninefold::Budget;
use ninefold::logic::{AnyExplainer, AnyStep, Technique};
use ninefold::variant::Sudoku;

use crate::common::checker::solves;
use crate::common::steps::assert_sound;

/// A line for each technique: its name and a puzzle.
const SAMPLES: &str = include_str!("techniques.txt");

/// The technique's first steps on the way that the hints take. Where a digit can be placed, only the
/// hint itself counts.
fn first_steps(sudoku: &Sudoku, technique: Technique) -> Vec<AnyStep> {
    let budget = Budget::unlimited();
    let mut explainer = AnyExplainer::new(sudoku, &budget).unwrap();
    while let Some(hint) = explainer.hint(&budget).unwrap() {
        if hint.technique() == technique || hint.placements().is_empty() {
            let steps = explainer.steps_of(technique, &budget).unwrap();
            if !steps.is_empty() {
                return steps;
            }
        }
        explainer.apply(&hint);
    }
    Vec::new()
}

fn sample(technique: Technique) -> Sudoku {
    let mut samples = SAMPLES.lines().filter_map(|line| line.split_once(' '));
    let sample = samples.find(|(name, _)| *name == technique.name());
    sample.unwrap_or_else(|| panic!("techniques.txt lacks {technique}")).1.parse().unwrap()
}

#[test]
fn every_technique_fires_soundly_in_its_sample() {
    for &technique in Technique::ALL {
        let sudoku = sample(technique);
        let solution = sudoku.first_solution(&Budget::unlimited()).unwrap().unwrap();
        assert!(solves(&sudoku, solution.as_bytes()));
        let steps = first_steps(&sudoku, technique);
        assert!(!steps.is_empty(), "{technique} does not fire");
        for step in steps.iter().take(20) {
            assert_eq!(step.technique(), technique);
            assert_sound(step, &[solution.as_bytes()]);
        }
    }
}
