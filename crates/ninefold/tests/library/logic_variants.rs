//! Hints for other sizes and rules, held to the plain checker.

use std::collections::BTreeSet;
use std::ops::Range;

use ninefold::Budget;
use ninefold::logic::{AnyExplainer, Technique};
use ninefold::variant::Sudoku;

use crate::common::clues::KINDS;
use crate::common::corpus;
use crate::common::setter::Setter;
use crate::common::steps::{assert_sound, follow};
use crate::common::variants::corpus_index;

/// Holds every step of every technique to all the solutions of random mixes of rules, at the start
/// and after every few hints. Gives the techniques that had a step.
fn try_mixes(seeds: Range<u64>, sizes: &[u8]) -> BTreeSet<&'static str> {
    let (budget, mut seen) = (Budget::unlimited(), BTreeSet::new());
    for ((seed, &size), &kind) in seeds.zip(sizes.iter().cycle()).zip(KINDS.iter().cycle()) {
        let mut setter = Setter::any_layout(seed, size).slice(300);
        let sudoku = setter.mix(kind, 2 + seed as usize % 7);
        let (solutions, mut explainer) =
            (setter.solutions(&sudoku), AnyExplainer::new(&sudoku, &budget).unwrap());
        for turn in 0.. {
            for &technique in
                Technique::ALL.iter().filter(|_| turn % 12 == 0 && sudoku.as_classic().is_none())
            {
                for step in explainer.steps_of(technique, &budget).unwrap().iter().take(12) {
                    assert_sound(step, &solutions);
                    seen.insert(technique.name());
                }
            }
            let Some(step) = explainer.hint(&budget).unwrap() else { break };
            assert_sound(&step, &solutions);
            explainer.apply(&step);
        }
    }
    seen
}

#[test]
fn no_step_removes_a_digit_of_any_solution() {
    let seen = try_mixes(0..2 * KINDS.len() as u64, &[4, 5, 6, 6, 7, 9, 12]);
    for name in
        ["leftovers", "rule-of-45", "added-sums", "rule-chain", "contradiction", "aic", "x-wing"]
    {
        assert!(seen.contains(name), "{name} is not among {seen:?}");
    }
}

#[test]
#[ignore = "slow"]
fn no_step_removes_a_digit_in_many_more_mixes() {
    assert!(try_mixes(1000..1500, &[4, 5, 6, 7, 8, 9, 9, 10, 12, 16, 25]).len() > 40);
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn corpus_variants_are_explained_soundly_and_mostly_to_the_end() {
    let explain = |[name, size, kinds, solution]: &[String; 4]| {
        let sudoku = Sudoku::from_file(corpus("variants").join(name)).unwrap();
        let digits: Vec<u8> = solution.split(' ').map(|digit| digit.parse().unwrap()).collect();
        let (techniques, is_finished) = follow(&sudoku, &[&digits]);
        let is_ordinary = size.len() == 1 && !kinds.split(',').any(|kind| kind == "hard");
        is_ordinary.then_some((is_finished, techniques.contains(&Technique::Contradiction)))
    };
    let rows: Vec<_> = corpus_index().into_iter().filter(|row| row[3] != "refuse").collect();
    let ends: Vec<_> = std::thread::scope(|scope| {
        let halves = [0, 1].map(|start| {
            let half = rows.iter().skip(start).step_by(2);
            scope.spawn(move || Vec::from_iter(half.filter_map(explain)))
        });
        halves.into_iter().flat_map(|half| half.join().unwrap()).collect()
    });
    let finished = ends.iter().filter(|end| end.0).count();
    let directly = ends.iter().filter(|&&end| end == (true, false)).count();
    assert!(
        100 * directly >= 70 * ends.len() && 100 * finished >= 95 * ends.len(),
        "{directly} and {finished} of {}",
        ends.len()
    );
}
