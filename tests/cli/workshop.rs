//! `transform`, and the flags for those who hunt and set puzzles.

use std::collections::BTreeSet;

use crate::common::*;

#[test]
fn shuffled_rows_keep_their_solutions_and_spelling() {
    let zeros = CLASSIC.replace('.', "0");
    let rows = |line: &str| {
        let digits = Vec::from_iter(line.bytes().map(|it| it - b'0'));
        serde_json::json!(Vec::from_iter(digits.chunks(9)))
    };
    let json = serde_json::json!({"puzzle": rows(&zeros), "solution": rows(SOLVED)}).to_string();
    for input in
        [format!("id,puzzle,solution\n01,{zeros},{SOLVED}\n"), format!("{zeros},{SOLVED}\n"), json]
    {
        let shuffled = output("transform --shuffle 5 --seed 1 --threads 2", &input);
        assert_eq!(shuffled, output("transform --shuffle 5 --seed 1 --threads 1", &input));
        assert!(!shuffled.contains('.'));
        assert_eq!(BTreeSet::from_iter(output("convert --to line", &shuffled).lines()).len(), 5);
        assert_eq!(objects(&output("verify --json", &shuffled))[0]["grids_right"], 5);

        let least = output("transform --minlex", &shuffled);
        assert_eq!(objects(&output("verify --json", &least))[0]["grids_right"], 5);
        assert_eq!(
            output("convert --to line", &least),
            output("transform --minlex", CLASSIC).repeat(5)
        );
    }
}

#[test]
fn a_puzzle_that_cannot_be_changed_stays_and_is_named() {
    let outcome = run("transform --minimise", &lines(&[TWO_SOLUTIONS, CLASSIC]));
    let [unchanged, sparse] = outcome.out.lines().collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!((outcome.code, unchanged), (1, TWO_SOLUTIONS));
    assert!(outcome.err.starts_with("<stdin>:1: "));
    assert!(output("table --add solution,minimal", sparse).ends_with(&format!("{SOLVED},true,\n")));
    assert_eq!(run("transform --minlex", "2x2x:a1_2d4a3e1").code, 2);
    assert_eq!(
        run("transform --minlex", &format!("puzzle,solution\n{CLASSIC},{}\n", &SOLVED[1..])).code,
        2
    );
    assert_eq!(run("transform", CLASSIC).code, 2);
}

#[test]
fn all_solutions_are_printed_up_to_a_limit() {
    let both = output("solve --all --limit 2 --to line", TWO_SOLUTIONS);
    assert!(both.contains(SOLVED) && BTreeSet::from_iter(both.lines()).len() == 2);
    let many = run("solve --all --to line", &".".repeat(81));
    assert_eq!((many.code, BTreeSet::from_iter(many.out.lines()).len()), (0, 1000));
    assert!(many.err.contains("more than 1000"));
    let none = run("solve --all --to line", NO_SOLUTION);
    assert_eq!((none.code, none.out.as_str()), (1, "unsolvable\n"));
}

#[test]
fn a_pattern_comes_from_a_file() {
    let shape = |line: &str| line.replace(|it: char| it.is_ascii_digit(), "x");
    let folder = Folder::new()
        .with("shape.txt", shape(CLASSIC))
        .with("few.txt", format!("x{}", ".".repeat(80)));
    let made = folder.run("generate -n 3 --pattern shape.txt --to line", "").out;
    assert_eq!(shape(&made), lines(&[&shape(CLASSIC)]).repeat(3));
    assert_eq!(output("count", &made), "1\n1\n1\n");
    for arguments in ["few.txt", "missing.txt", "shape.txt --size 6"] {
        assert_eq!(folder.run(&format!("generate --pattern {arguments}"), "").code, 2);
    }
}

#[test]
fn a_check_may_leave_out_the_rating() {
    let rated = output("check", CLASSIC);
    let others = Vec::from_iter(rated.lines().filter(|line| !line.contains("Rating")));
    assert_eq!(output("check --no-rating", CLASSIC), lines(&others));
    assert!(!output("check --no-rating --json", CLASSIC).contains("rating"));
}

#[test]
fn a_step_has_its_cells_and_on_request_its_board() {
    let first = |arguments| objects(&output(arguments, CLASSIC))[0]["steps"][0].clone();
    let (plain, full) = (first("explain --json"), first("explain --boards"));
    let cells = plain["cells"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| format!("r{}c{}", it["row"], it["column"]));
    assert_eq!(Vec::from_iter(cells), ["r1c5", "r2c1", "r3c8", "r4c6"]);
    assert!(plain.get("board").is_none());
    assert_eq!(full["board"], CLASSIC);
    assert_eq!(full["candidates"][0][0], serde_json::json!([2, 3, 7]));
}

#[test]
fn a_grid_beside_the_puzzle_moves_with_it_or_is_named() {
    let mask = |line: &str| line.replace(|it: char| it.is_ascii_digit(), "1").replace('.', "0");
    let moved =
        output("transform --minlex", &format!("puzzle,mask\n{CLASSIC},{}\n", mask(CLASSIC)));
    let (puzzle, own) = moved.lines().last().unwrap().split_once(',').unwrap();
    assert_eq!(own, mask(puzzle));
    for other in [format!("Answer: {SOLVED}"), CLASSIC.replace('.', "_"), SOLVED[1..].into()] {
        let outcome = run("transform --shuffle 1", &format!("puzzle,y\n{CLASSIC},{other}\n"));
        assert!(outcome.code == 2 && outcome.err.contains("\"y\""), "{outcome:?}");
    }
}
