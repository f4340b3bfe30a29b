//! The commands' answers. Their JSON is released: it may only gain fields.

use std::time::Duration;

use ninefold::format::{AnyReader, AnyRecord};
use ninefold::report::{Checked, Counted, Explained, Fault, Problem, Question, Rated, Solved};
use ninefold::variant::rules::{Dot, DotKind, Negative};
use ninefold::variant::{Rule, Sudoku};
use ninefold::{Budget, Grid, Notation};
use serde_json::{Value, json};

use crate::common::gallery::cell;
use crate::common::variants::with_rules;

const PROPER: &str =
    "..81..5..96..8.....5..36.98..7.69.12..68.73..81.45.6..42.67..8.....4..63..5..87..";
const MINIMAL: &str =
    "..7..8..26..4.........2.......7.....3.2.......15..4..8.38.916..........7..163.2..";
const HARD: &str =
    ".9.2..8..7......6.6...45..9...8...4.8.3...5.7.5...2...5..32...4.1......6..6..9.3.";
const ONE_LEFT: &str =
    ".78194526964285137152736498547369812296817354813452679421673985789541263635928741";
const TWO_SOLUTIONS: &str =
    "37819452696428513715273649854736981229681735481345267942167398578..4126363..28741";
const CLASH: &str =
    "778194526964285137152736498547369812296817354813452679421673985.89541263635928741";

fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

fn records(text: &str) -> Vec<AnyRecord> {
    AnyReader::new(text.as_bytes()).map(Result::unwrap).collect()
}

fn fault(problem: Option<Problem>) -> Option<Fault> {
    problem.map(|problem| problem.fault())
}

#[test]
fn the_json_is_as_released() {
    let budget = Budget::unlimited();
    let check = |line| Checked::new(grid(line).into(), &budget).to_json();
    let rate = |line| Rated::new(&grid(line), &budget).to_json();
    let explain = |line| Explained::new(&grid(line).into(), Question::Solution, &budget).to_json();
    for (json, puzzle, fields) in [
        (rate(PROPER), PROPER, r#""rating":1.2,"level":"easy","technique":"hidden-single"}"#),
        (rate(CLASH), CLASH, r#""error":"unsolvable"}"#),
        (
            explain(ONE_LEFT),
            ONE_LEFT,
            r#""steps":[{"technique":"full-house","text":"r1c1 is the last empty cell in box 1, which still lacks 3. So r1c1 is 3.","placements":[{"row":1,"column":1,"digit":3}],"eliminations":[],"cells":[{"row":1,"column":1}]}]}"#,
        ),
        (explain(CLASH), CLASH, r#""steps":[],"error":"unsolvable"}"#),
        (
            check(TWO_SOLUTIONS),
            TWO_SOLUTIONS,
            r#""givens":77,"solutions":2,"solutions_exact":true,"verdict":"ambiguous","open":[{"row":8,"column":3},{"row":8,"column":4},{"row":9,"column":3},{"row":9,"column":4}],"suggestion":{"row":8,"column":3,"digit":5},"suggestion_suffices":true,"candidates":"#,
        ),
        (
            check(CLASH),
            CLASH,
            r#""givens":80,"solutions":0,"solutions_exact":true,"verdict":"unsolvable","clashes":[{"digit":7,"house":{"kind":"row","number":1},"cells":[{"row":1,"column":1},{"row":1,"column":2}]},{"digit":7,"house":{"kind":"box","number":1},"cells":[{"row":1,"column":1},{"row":1,"column":2}]}],"suspects":[{"row":1,"column":1,"digit":7,"repairs":[3]}]}"#,
        ),
        (
            check(MINIMAL),
            MINIMAL,
            r#""givens":23,"solutions":1,"solutions_exact":true,"verdict":"unique","rating":1.5,"level":"easy","technique":"hidden-single","symmetries":[],"redundant":[]}"#,
        ),
    ] {
        assert!(json.starts_with(&format!(r#"{{"puzzle":"{puzzle}",{fields}"#)), "{json}");
    }
}

#[test]
fn all_answers_agree_on_a_puzzle_s_fault() {
    let budget = Budget::unlimited();
    for (line, expected) in
        [(PROPER, None), (TWO_SOLUTIONS, Some(Fault::Ambiguous)), (CLASH, Some(Fault::Unsolvable))]
    {
        let problems = [
            Solved::each(&records(line), None, &budget)[0].problem(&records(line)[0]),
            Rated::new(&grid(line), &budget).problem(),
            Checked::new(grid(line).into(), &budget).problem(),
            Explained::new(&grid(line).into(), Question::Solution, &budget).problem(),
        ];
        assert_eq!(problems.map(fault), [expected; 4], "{line}");
    }
}

#[test]
fn a_spent_budget_is_a_problem() {
    let (budget, givens) = (Budget::unlimited(), grid(HARD));
    budget.cancel();
    let problems = [
        Rated::new(&givens, &budget).problem(),
        Checked::new(givens.into(), &budget).problem(),
        Explained::new(&givens.into(), Question::Solution, &budget).problem(),
    ];
    assert_eq!(problems.map(fault), [Some(Fault::OutOfTime); 3]);
}

#[test]
fn records_with_and_without_candidates_keep_their_order() {
    let budget = Budget::unlimited();
    let narrowed = format!(":0100:5:{TWO_SOLUTIONS}:583::");
    let mixed = records(&[&narrowed, TWO_SOLUTIONS, &narrowed, CLASH, PROPER].join("\n"));
    let counts: Vec<_> =
        Counted::each(&mixed, 2, None, &budget).iter().map(Counted::to_string).collect();
    assert_eq!(counts, ["1", "2+", "1", "0", "1"]);
    let faults = |answers: Vec<Solved>| -> Vec<_> {
        answers.iter().zip(&mixed).map(|(solved, record)| fault(solved.problem(record))).collect()
    };
    let (several, none) = (Some(Fault::Ambiguous), Some(Fault::Unsolvable));
    assert_eq!(faults(Solved::each(&mixed, None, &budget)), [None, several, None, none, None]);
    assert_eq!(
        faults(Solved::first_of_each(&mixed, None, &budget)),
        [None, None, None, none, None]
    );
}

#[test]
fn findings_name_cells_in_the_notation_asked_for() {
    let checked = Checked::new(grid(TWO_SOLUTIONS).into(), &Budget::unlimited());
    for (notation, cells) in [
        (Notation::RowColumn, "r8c3, r8c4, r9c3, r9c4"),
        (Notation::Lettered, "C-VIII, D-VIII, C-IX, D-IX"),
    ] {
        assert_eq!(
            checked.findings(notation)[0],
            format!("The solutions differ in 4 cells: {cells}")
        );
    }
}

fn full_four_by_four(rules: Vec<Rule>) -> Sudoku {
    with_rules(&"1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1".parse().unwrap(), rules)
}

#[test]
fn json_identifies_a_rule_by_its_place_and_its_saved_form() {
    let check = |rules| -> Value {
        let checked = Checked::new(full_four_by_four(rules), &Budget::unlimited());
        serde_json::from_str(&checked.to_json()).unwrap()
    };
    let negatives = [DotKind::X, DotKind::V].map(|kind| Negative { kind }.into());
    let suspect = &check(negatives.into())["suspects"][0];
    assert_eq!(suspect["index"], 1);
    assert_eq!(suspect["rule"], json!({ "negative": { "kind": "v" } }));

    let dot = Dot { cells: [cell("12"), cell("13")], kind: DotKind::X };
    assert_eq!(
        check(vec![dot.into()])["suspects"][0]["repairs"],
        json!([{ "dot": { "cells": ["r1c2", "r1c3"], "kind": "v" } }])
    );
}

#[test]
fn solving_and_counting_can_be_cancelled() {
    let (budget, unknown) = (Budget::unlimited(), Some(Fault::Unknown));
    let records = [full_four_by_four(vec![]), grid(PROPER).into()].map(AnyRecord::from);
    assert!(records[1].as_classic().is_some());
    for expected in [None, unknown] {
        for (index, record) in records.iter().enumerate() {
            let problems = [
                Solved::each(&records, None, &budget)[index].problem(record),
                Solved::first_of_each(&records, None, &budget)[index].problem(record),
                Counted::each(&records, 2, None, &budget)[index].problem(),
            ];
            assert_eq!(problems.map(fault), [expected; 3]);
        }
        budget.cancel();
    }
}

#[test]
fn an_endless_count_ends_with_its_own_limit_or_with_the_budget() {
    let records = records(&format!("{}\n{PROPER}", ".".repeat(81)));
    let count = |limit, time_limit, budget| {
        Vec::from_iter(
            Counted::each(&records, limit, time_limit, &budget).iter().map(Counted::to_string),
        )
    };
    assert_eq!(count(500, None, Budget::unlimited()), ["500+", "1"]);
    assert_eq!(count(u64::MAX, Some(Duration::ZERO), Budget::unlimited()), ["unknown", "1"]);
    let brief = Budget::time_limit(Duration::from_millis(20));
    assert_eq!(count(u64::MAX, Some(Duration::MAX), brief)[0], "unknown");
}
