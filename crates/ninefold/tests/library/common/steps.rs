//! Holding a hint to solutions that were found without it.

use ninefold::logic::{AnyExplainer, AnyStep, Technique};
use ninefold::variant::{Candidate, Sudoku};
use ninefold::{Budget, Notation};

/// The step holds in each of `solutions`, does something, and can be shown.
#[track_caller]
pub fn assert_sound(step: &AnyStep, solutions: &[&[u8]]) {
    let (size, text) = (step.grid().size(), step.text(Notation::RowColumn));
    for solution in solutions {
        let is_true = |it: &Candidate| solution[it.cell.index(size)] == it.digit;
        let is_sound =
            step.placements().iter().all(is_true) && !step.eliminations().iter().any(is_true);
        assert!(is_sound, "{}: {text}", step.technique());
    }
    let mut results = step.placements().iter().chain(step.eliminations()).peekable();
    assert!(results.peek().is_some(), "{text}");
    assert!(results.all(|it| step.candidates()[it.cell.index(size)].contains(it.digit)), "{text}");
    // An empty list leaves a gap in its sentence.
    let gaps = ["  ", " .", " ,"];
    assert!(text.lines().all(|line| gaps.iter().all(|gap| !line.trim().contains(gap))), "{text}");
    assert!(
        !step.diagram().cells.is_empty() && step.clue(Notation::Lettered).ends_with('.'),
        "{text}"
    );
}

/// Follows the hints as far as they go, and holds each to `solutions`. Gives their techniques, and
/// whether they fill the grid.
#[track_caller]
pub fn follow(sudoku: &Sudoku, solutions: &[&[u8]]) -> (Vec<Technique>, bool) {
    let budget = Budget::unlimited();
    let (mut explainer, mut techniques) = (AnyExplainer::new(sudoku, &budget).unwrap(), Vec::new());
    while let Some(step) = explainer.hint(&budget).unwrap() {
        assert_sound(&step, solutions);
        techniques.push(step.technique());
        explainer.apply(&step);
    }
    (techniques, explainer.is_solved())
}
