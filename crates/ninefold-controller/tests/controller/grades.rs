//! The ladder of difficulty.

use ninefold::logic::{Explainer, Technique};
use ninefold::{Budget, Puzzle};
use ninefold_controller::Grade;

use crate::desk::*;

/// Where the hardest technique that hints use on `puzzle` stands in their order.
fn hardest(puzzle: &Puzzle) -> usize {
    let (mut explainer, mut hardest) = (Explainer::of(puzzle), 0);
    while let Some(step) = explainer.hint(&Budget::unlimited()).unwrap() {
        hardest =
            hardest.max(Technique::ALL.iter().position(|&it| it == step.technique()).unwrap());
        explainer.apply(&step);
    }
    hardest
}

#[test]
fn every_puzzle_of_a_grade_needs_more_than_any_of_the_grade_below() {
    let mut below = 0;
    for grade in Grade::all().skip(1) {
        let ranks =
            (0..4).map(|seed| hardest(&grade.generate(seed, &Budget::unlimited()).unwrap()));
        let ranks: Vec<_> = ranks.collect();
        assert!(ranks.iter().all(|&rank| rank > below), "{grade:?}: {ranks:?}");
        below = ranks.into_iter().max().unwrap();
    }
}

#[test]
fn a_first_game_is_more_than_half_full_and_needs_only_hidden_singles() {
    let puzzle = Puzzle::new(Desk::new().game().sudoku().as_classic().unwrap()).unwrap();
    assert!(puzzle.givens().filled().len() > 41);
    assert_eq!(Technique::ALL[hardest(&puzzle)], Technique::HiddenSingle);
}

#[test]
fn every_beginners_puzzle_is_graded_so_and_has_at_least_thirty_cells_to_fill() {
    for seed in 0..200 {
        let puzzle = Grade::Beginner.generate(seed, &Budget::unlimited()).unwrap();
        assert_eq!(Grade::of(&puzzle, &Budget::unlimited()), Ok(Grade::Beginner));
        assert!((44..=50).contains(&puzzle.givens().filled().len()), "seed {seed}");
    }
}

#[test]
fn the_grade_is_remembered() {
    let mut desk = Desk::new();
    desk.clicks(&["Choose a difficulty", "Tricky"]);
    let first = desk.game().grid();
    let mut desk = desk.reopen();
    assert_eq!(desk.game().grid(), first);
    desk.click("New game");
    assert_ne!(desk.game().grid(), first);
    assert!(desk.view().subtitle.starts_with("Needs ") && desk.shows(" Pair"));
}
