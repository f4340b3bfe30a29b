//! `rate`, `explain`, `hint` and `techniques`.

use serde_json::json;

use crate::common::*;

const IN_PROGRESS: &str = include_str!("../../puzzles/in-progress.txt");

#[test]
fn rate_has_a_line_for_each_record() {
    let outcome = run("rate", &lines(&[CLASSIC, TWO_SOLUTIONS, NO_SOLUTION, &CLASSIC[1..]]));
    let rated = format!("{CLASSIC}\t1.2\teasy\thidden-single");
    assert_eq!(outcome.out, lines(&[&rated, "ambiguous", "unsolvable", "unreadable"]));
    assert_eq!(outcome.code, 2);
    assert_eq!(
        objects(&output("rate --json", CLASSIC)),
        [
            json!({ "puzzle": CLASSIC, "rating": 1.2, "level": "easy", "technique": "hidden-single" })
        ]
    );
}

#[test]
fn ratings_in_a_csv_file_are_parted_by_commas() {
    let folder = Folder::new();
    assert_eq!(folder.run("rate -o rated.csv", CLASSIC).code, 0);
    assert_eq!(folder.read("rated.csv"), format!("{CLASSIC},1.2,easy,hidden-single\n"));
}

#[test]
fn the_placements_of_an_explanation_make_the_solution() {
    let mut cells = CLASSIC.as_bytes().to_vec();
    for step in objects(&output("explain --json", CLASSIC))[0]["steps"].as_array().unwrap() {
        let field = |name| step["placements"][0][name].as_u64().unwrap() as u8;
        cells[usize::from(field("row") * 9 + field("column") - 10)] = b'0' + field("digit");
    }
    assert_eq!(cells, SOLVED.as_bytes());
    assert!(
        output("explain", CLASSIC).ends_with(&format!("Solved:\n{}", output("solve", CLASSIC)))
    );
}

#[test]
fn an_explanation_starts_from_the_entries_in_the_file() {
    let steps =
        |input| objects(&output("explain --json", input))[0]["steps"].as_array().unwrap().len();
    assert_eq!(steps(CLASSIC), 45);
    assert!(steps(IN_PROGRESS) < 45);
}

#[test]
fn a_wrong_entry_gets_no_hint() {
    let outcome = run("hint", &format!("+7{}", &CLASSIC[1..]));
    assert_eq!((outcome.code, outcome.out.as_str()), (1, ""));
    assert!(outcome.err.contains("an entry or a removed candidate is wrong"));
    assert_eq!(
        objects(&run("hint --json", &format!("+7{}", &CLASSIC[1..])).out)[0]["error"],
        "mistake"
    );
}

#[test]
fn a_saved_game_s_struck_candidates_count_for_hints_alone() {
    use ninefold::game::{Game, Move};
    use ninefold::{Candidate, Cell, Digit};
    // The cell allows 2, 3 and 7, and 3 is right.
    let cell = Cell::new(0, 0).unwrap();
    let mut game = Game::new(CLASSIC.parse().unwrap());
    game.play(Move::Strike(Digit::all().map(|digit| Candidate::new(cell, digit)).collect()));
    let hint = &objects(&output("hint --json --technique naked-single", &game.save()))[0];
    assert_eq!(hint["steps"][0]["placements"], json!([{ "row": 1, "column": 1, "digit": 3 }]));

    game.play(Move::Place { cell, digit: Digit::new(7).unwrap() });
    assert_eq!(output("solve --to line", &game.save()), lines(&[SOLVED]));
}

#[test]
fn a_file_named_as_json_gets_json() {
    let folder = Folder::new();
    for command in ["rate", "explain", "hint", "check"] {
        folder.run(&format!("{command} -o out.jsonl"), CLASSIC);
        assert_eq!(folder.read("out.jsonl"), output(&format!("{command} --json"), CLASSIC));
    }
}

#[test]
fn a_hint_is_the_first_of_all_steps_or_of_one_technique() {
    let (hint, all) = (output("hint", CLASSIC), output("hint --all", CLASSIC));
    assert!(hint.lines().count() == 1 && all.starts_with(&hint) && all.len() > hint.len());
    assert!(output("hint --technique naked-single", CLASSIC).starts_with("Naked Single: "));
    assert_eq!(output("hint --technique bug", CLASSIC), "No BUG is available here.\n");
    assert_eq!(output("hint", SOLVED), "The puzzle is already solved.\n");
}

#[test]
fn several_solutions_are_explained_as_far_as_they_agree() {
    let loose = format!(".{}", &TWO_SOLUTIONS[1..]);
    let outcome = run("explain", &loose);
    assert_eq!(outcome.code, 1);
    assert!(outcome.out.starts_with("1. Full House") && outcome.out.contains("more than one"));
    assert_eq!(objects(&run("explain --json", &loose).out)[0]["error"], "ambiguous");
    assert!(run("hint --technique bug", &loose).out.contains("needs a puzzle with one solution"));
}

#[test]
fn a_time_limit_is_reported() {
    let puzzle = output("generate --seed 1 --level extreme", "");
    for command in ["rate", "explain", "hint", "check"] {
        let outcome = run(&format!("{command} --json --time-limit 1e-10"), &puzzle);
        assert_eq!(outcome.code, 1, "{command}");
        assert_eq!(objects(&outcome.out)[0]["error"], "timeout");
        assert!(outcome.err.contains("the time limit was reached"));
    }
    assert_eq!(run("rate --time-limit 1e-10", &puzzle).out, "timeout\n");
}

#[test]
fn the_manual_has_an_entry_for_each_technique() {
    let pages =
        [include_str!("../../docs/techniques.md"), include_str!("../../docs/variant-hints.md")];
    let (manual, list) = (pages.concat(), output("techniques", ""));
    assert_eq!(list.lines().count(), ninefold::logic::Technique::ALL.len());
    for name in list.lines().filter_map(|line| line.split(' ').next()) {
        assert!(manual.contains(&format!("`{name}`")), "{name}");
    }
}
