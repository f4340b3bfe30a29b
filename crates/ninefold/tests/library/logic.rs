use std::collections::{BTreeMap, BTreeSet};

use ninefold::format::Reader;
use ninefold::logic::{ExplainError, Explainer, Step, Technique};
use ninefold::{
    Budget, Candidate, Cell, Digit, Generator, Grid, Notation, Position, Stopped, Symmetry,
};

use crate::common::{CLASSIC, corpus_lines, grid, naive};

fn naive_solutions(givens: &Grid, limit: usize) -> Vec<Grid> {
    naive::solutions(&naive::allowed(&givens.to_line()), limit)
        .iter()
        .map(|line| grid(line))
        .collect()
}

#[track_caller]
fn assert_sound(step: &Step, solution: &Grid, explainer: &Explainer) {
    let is_right = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    let is_sound =
        step.placements().iter().all(is_right) && !step.eliminations().iter().any(is_right);
    assert!(
        is_sound,
        "{:?}: {}\n{:?}",
        step.technique(),
        step.text(Notation::RowColumn),
        explainer.position()
    );
    assert!(step.placements().len() + step.eliminations().len() > 0, "{step:?} does nothing");
}

/// Follows the hints to the end, and calls `also` on each position on the way.
fn explain(givens: &Grid, mut also: impl FnMut(&Explainer, &Step, &Grid)) {
    let solution = naive_solutions(givens, 1)[0];
    let mut explainer = Explainer::new(&Position::new(*givens)).unwrap();
    while let Some(step) = explainer.hint(&Budget::unlimited()).unwrap() {
        assert_sound(&step, &solution, &explainer);
        also(&explainer, &step, &solution);
        explainer.apply(&step);
    }
    assert_eq!(explainer.position().grid(), solution);
}

#[test]
fn every_step_of_every_technique_is_sound() {
    let generator = Generator::new(5).symmetry(Symmetry::None);
    let mut seen = BTreeSet::new();
    let techniques =
        Technique::ALL.iter().filter(|&&technique| technique != Technique::NestedForcingChain);
    for index in 0..60 {
        let puzzle = generator.puzzle(index, &Budget::unlimited()).unwrap();
        explain(puzzle.givens(), |explainer, easiest, solution| {
            for &technique in techniques.clone().filter(|_| easiest.placements().is_empty()) {
                let is_new = !seen.contains(technique.name());
                // Every position has hundreds of these, so a few positions are enough.
                if !is_new
                    && index > 5
                    && Technique::ALL.iter().rev().take(7).any(|&slow| slow == technique)
                {
                    continue;
                }
                let (steps, candidates) = (
                    explainer.steps_of(technique, &Budget::unlimited()).unwrap(),
                    explainer.position().candidates(),
                );
                for step in &steps {
                    assert_sound(step, solution, explainer);
                    assert!(
                        step.eliminations()
                            .iter()
                            .all(|removed| candidates[removed.cell].contains(removed.digit))
                    );
                    assert_eq!(step.technique(), technique);
                    seen.insert(technique.name());
                }
                for step in steps.iter().take(3) {
                    assert!(
                        step.text(Notation::Lettered)
                            .ends_with(&step.conclusion(Notation::Lettered))
                    );
                    assert!(
                        !step.diagram().cells().is_empty()
                            && step.clue(Notation::Lettered).ends_with('.')
                    );
                }
            }
        });
    }
}

#[test]
fn with_several_solutions_every_step_holds_in_all() {
    let generator = Generator::new(6).symmetry(Symmetry::None).minimal(true);
    for index in 0..40 {
        let mut givens = *generator.puzzle(index, &Budget::unlimited()).unwrap().givens();
        givens.clear(givens.filled().first().unwrap());
        let solutions = naive_solutions(&givens, 20);
        let mut explainer = Explainer::new(&givens.into()).unwrap();
        while let Some(step) = explainer.hint(&Budget::unlimited()).unwrap() {
            solutions.iter().for_each(|solution| assert_sound(&step, solution, &explainer));
            explainer.apply(&step);
        }
        assert!(!explainer.has_one_solution() && !explainer.is_solved());
    }
}

#[test]
fn a_wrong_entry_is_not_reasoned_from() {
    let mut entries = Grid::EMPTY;
    entries.set(Cell::new(0, 0).unwrap(), Digit::new(7).unwrap());
    assert_eq!(
        Explainer::new(&Position::new(grid(CLASSIC)).with_entries(&entries)).unwrap_err(),
        ExplainError::Mistake
    );
}

#[test]
fn a_cancelled_budget_stops_a_hint() {
    let budget = Budget::unlimited();
    budget.cancel();
    assert_eq!(
        Explainer::new(&grid(CLASSIC).into()).unwrap().hint(&budget).unwrap_err(),
        Stopped::Cancelled
    );
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_puzzles_are_explained_soundly() {
    let hardest = corpus_lines("rated/hardest.txt");
    let lines = [corpus_lines("rated/classic.txt"), hardest[..3].to_vec()].concat();
    std::thread::scope(|scope| {
        for start in 0..2 {
            let half = lines.iter().skip(start).step_by(2);
            scope.spawn(|| half.for_each(|line| explain(&grid(line), |_, _, _| {})));
        }
    });
}

/// The technique that should find a case of the HoDoKu library.
fn technique_for(code: &str) -> Technique {
    let name = match &code[..4] {
        "0000" => "full-house",
        "0002" => "hidden-single",
        "0003" => "naked-single",
        "0100" => "pointing",
        "0101" => "claiming",
        "0110" => "locked-pair",
        "0111" => "locked-triple",
        "0200" => "naked-pair",
        "0201" => "naked-triple",
        "0202" => "naked-quad",
        "0210" => "hidden-pair",
        "0211" => "hidden-triple",
        "0212" => "hidden-quad",
        "0300" => "x-wing",
        "0301" => "swordfish",
        "0302" => "jellyfish",
        "0310" | "0320" => "finned-x-wing",
        "0311" | "0321" => "finned-swordfish",
        "0312" | "0322" => "finned-jellyfish",
        "0400" => "skyscraper",
        "0401" | "0404" => "two-string-kite",
        "0402" | "0405" => "empty-rectangle",
        "0331" | "0332" | "0340" | "0341" | "0342" => "franken-fish",
        "0362" | "0363" | "0364" => "mutant-fish",
        "0403" => "turbot-fish",
        "0502" | "0503" => "multi-colouring",
        "0607" | "0608" => "avoidable-rectangle",
        "0701" => "x-chain",
        "0500" | "0501" => "simple-colouring",
        "0600" | "0601" | "0602" | "0603" | "0604" | "0605" => "unique-rectangle",
        "0606" => "hidden-rectangle",
        "0610" => "bug",
        "0702" => "xy-chain",
        "0703" => "remote-pair",
        "0706" | "0707" | "0708" | "0709" | "0710" | "0711" => "aic",
        "0800" => "xy-wing",
        "0801" => "xyz-wing",
        "0803" => "w-wing",
        "0901" => "als-xz",
        "0902" => "als-xy-wing",
        "0903" => "als-chain",
        "0904" => "death-blossom",
        "1101" => "sue-de-coq",
        "1201" | "1202" => "template",
        _ => panic!("no technique for {code}"),
    };
    name.parse().unwrap()
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_techniques_are_found() {
    let (mut cases, mut missed) = (0, BTreeMap::<String, usize>::new());
    for line in
        corpus_lines("techniques/reglib-1.3.txt").iter().filter(|line| line.starts_with(':'))
    {
        let fields: Vec<_> = line.split(':').collect();
        let technique = technique_for(fields[1]);
        let record = Reader::new(line.as_bytes()).next().unwrap().unwrap();
        let explainer = Explainer::new(record.position()).expect(line);
        let steps = explainer.steps_of(technique, &Budget::unlimited()).unwrap();
        let solution = record.position().candidates().first_solution().unwrap();
        steps.iter().for_each(|step| assert_sound(step, &solution, &explainer));

        let results = steps.iter().flat_map(|step| {
            if fields[6].is_empty() { step.eliminations() } else { step.placements() }
        });
        let found: BTreeSet<_> = results
            .map(|c| format!("{}{}{}", c.digit, c.cell.row() + 1, c.cell.column() + 1))
            .collect();
        let mut expected = fields[5].split_whitespace().chain(fields[6].split_whitespace());
        if fields[1].ends_with("-x") {
            assert!(
                steps.is_empty(),
                "a look-alike: {line}\n{}",
                steps[0].text(Notation::RowColumn)
            );
        } else {
            cases += 1;
            if !expected.all(|result| found.contains(result)) {
                *missed.entry(fields[1].to_owned()).or_default() += 1;
            }
        }
    }
    let misses: usize = missed.values().sum();
    println!("{} of {cases} found; missed: {missed:?}", cases - misses);
    assert!(cases == 1108 && misses * 100 <= cases);
}
