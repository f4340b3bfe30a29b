//! The commands on other sizes and rules.

use serde_json::{Value, json};

use crate::common::*;

const KILLER: &str = include_str!("../../puzzles/killer.json");
/// It has 17 solutions, of which one keeps the diagonals.
const SIX: &str = include_str!("../../puzzles/six-by-six.txt");
const SIX_SOLVED: &str = "352614641532416253235146563421124365";
const UNSEEN: &str = "this file probably has rules that Ninefold cannot see";

/// The sample killer on one line, after `change`.
fn killer(change: impl FnOnce(&mut Value)) -> String {
    let mut document = serde_json::from_str(KILLER).unwrap();
    change(&mut document);
    format!("{document}\n")
}

fn with_a_wrong_sum(document: &mut Value) {
    assert_eq!(document["killercage"][3]["value"], "8");
    document["killercage"][3]["value"] = json!("9");
}

fn without_cages(document: &mut Value) {
    document["killercage"].as_array_mut().unwrap().truncate(3);
}

fn killer_solution() -> Vec<u64> {
    let rows = objects(&output("solve --to json", KILLER)).remove(0);
    serde_json::from_value::<Vec<Vec<u64>>>(rows["grid"].clone()).unwrap().concat()
}

#[test]
fn a_killer_s_solution_fills_its_cages() {
    let (solution, document) = (killer_solution(), objects(&killer(|_| {})).remove(0));
    for cage in document["killercage"].as_array().unwrap() {
        let digit = |name: &Value| {
            let [_, row, _, column] = name.as_str().unwrap().as_bytes() else { panic!() };
            solution[usize::from(row - b'1') * 9 + usize::from(column - b'1')]
        };
        let sum: u64 = cage["cells"].as_array().unwrap().iter().map(digit).sum();
        assert_eq!(cage["value"], sum.to_string());
    }
    assert_eq!(output("count", &output("solve --to line", KILLER)), "1\n");
}

#[test]
fn rules_are_added_to_a_file_that_cannot_state_them() {
    assert_eq!(output("count", SIX), "17\n");
    assert_eq!(output("solve --to line --rules Diagonal", SIX), lines(&[SIX_SOLVED]));
    let link = output("convert --to link --rules rising-diagonal,falling-diagonal", SIX);
    assert_eq!(output(&format!("solve --to line {link}"), ""), lines(&[SIX_SOLVED]));
    assert_eq!(run("solve --rules anti-king", CLASSIC).code, 1);
    assert_eq!(run("solve --rules anti-queen", SIX).code, 2);
}

#[test]
fn a_solution_is_written_in_any_format_and_in_its_own_alphabet() {
    for format in
        ["grid", "line", "spaced", "marks", "csv", "json", "sdk", "ipuz", "fpuzzles", "link"]
    {
        let solution = output(&format!("solve --rules diagonal --to {format}"), SIX);
        assert_eq!(output("solve --to line", &solution), lines(&[SIX_SOLVED]), "{format}");
    }
    assert_eq!(output("solve --to line", "AB.DCD.BBA.CDC.A"), "ABCDCDABBADCDCBA\n");
    assert_eq!(output("solve --to line --alphabet 0-f", "01.323.110.232.0"), "0123230110323210\n");
}

#[test]
fn mixed_puzzles_keep_their_order_on_any_number_of_threads() {
    let three = format!("{CLASSIC}\n{}{}", killer(|_| {}), killer(with_a_wrong_sum));
    for threads in [1, 4] {
        let counts = output(&format!("count --threads {threads}"), &three.repeat(40));
        assert_eq!(counts, "1\n1\n0\n".repeat(40));
    }
    let outcome = run("solve --json", &three);
    let [classic, good, bad] = &objects(&outcome.out)[..] else { panic!("{outcome:?}") };
    assert_eq!(
        [&classic["size"], &good["size"], &bad["error"]],
        [&json!(null), &json!(9), &json!("unsolvable")]
    );
    assert_eq!((outcome.code, &*outcome.err), (1, "<stdin>:3: the puzzle has no solution\n"));
}

#[test]
fn a_format_that_would_drop_a_rule_is_refused_and_the_file_is_kept() {
    let folder = Folder::new().with("out.txt", "precious");
    let outcome = folder.run("convert --to line -o out.txt", KILLER);
    assert_eq!((outcome.code, &*folder.read("out.txt")), (2, "precious"));
    assert!(outcome.err.contains("killer cage; use the fpuzzles format"), "{outcome:?}");
}

#[test]
fn a_time_limit_gives_unknown_and_not_a_guess() {
    let folder = Folder::new().with("out.txt", "precious");
    let (large, endless) = (".".repeat(625), "count --limit 1000000000000000");
    for (command, input, expected) in [
        ("solve --to line", &*large, "unknown\n"),
        ("solve --to json", &large, "{\"grid\":null,\"error\":\"unknown\"}\n"),
        ("count", &large, "unknown\n"),
        (endless, &".".repeat(81), "unknown\n"),
    ] {
        let outcome = folder.run(&format!("{command} --time-limit 0.000001"), input);
        assert_eq!((outcome.code, &*outcome.out), (1, expected), "{command}");
        assert_eq!(outcome.err, "<stdin>:1: unknown, as the time limit was reached\n");
    }
    folder.run("solve --time-limit 0.000001 -o out.txt", &large);
    assert_eq!(folder.read("out.txt"), "precious");
    let checked = objects(&run("check --json --time-limit 0.000001", &large).out).remove(0);
    assert_eq!(checked["verdict"], "unknown");
}

#[test]
fn check_finds_a_wrong_sum_and_a_broken_rule() {
    let outcome = run("check", &killer(with_a_wrong_sum));
    let blame = "Likely mistyped: the killer cage from r1c9 to r3c9; 8 there gives one solution";
    assert!(outcome.code == 1 && outcome.out.contains(blame), "{outcome:?}");

    let given = killer(|it| it["grid"][0][8] = json!({ "value": 9, "given": true }));
    let broken = "the killer cage from r1c9 to r3c9 is broken by the 9 in r1c9";
    assert_eq!(run("solve", &given).err, format!("<stdin>:1: {broken}\n"));
    let checked = objects(&run("check --json", &given).out).remove(0);
    assert_eq!(checked["clashes"][0]["rule"]["cage"]["sum"], 8);
    assert_eq!(checked["clashes"][0]["broken_by"], json!([{ "row": 1, "column": 9 }]));
    assert_eq!(checked["suspects"][0]["repairs"], json!([killer_solution()[8]]));
}

#[test]
fn prose_or_paint_is_suspected_only_when_the_puzzle_is_not_unique() {
    let prose = |it: &mut Value| it["ruleset"] = json!("Cages multiply.\n\u{1b}[2J");
    assert!(
        output("check", &killer(prose)).contains("The file says: Cages multiply. \u{fffd}[2J\n")
    );
    for spoil in [with_a_wrong_sum, without_cages] {
        for command in ["solve", "count --limit 5", "check", "check --json", "print -o out.pdf"] {
            let says_so = |file: String| {
                let outcome = run(command, &file);
                (outcome.out + &outcome.err).contains(UNSEEN)
            };
            assert!(!says_so(killer(spoil)), "{command}");
            assert!(
                says_so(killer(|it| {
                    spoil(it);
                    prose(it);
                })),
                "{command}"
            );
        }
    }
}

#[test]
fn a_stated_solution_is_checked_and_never_used() {
    let (right, expected) = (killer_solution(), output("solve", KILLER));
    assert_eq!(output("solve", &killer(|it| it["solution"] = json!(right))), expected);

    let mirrored: Vec<_> = right.iter().map(|digit| 10 - digit).collect();
    let outcome = run("solve", &killer(|it| it["solution"] = json!(mirrored)));
    assert_eq!((outcome.code, outcome.out), (0, expected));
    assert!(outcome.err.contains("warning: the solution in the file does not fit the puzzle"));
}

#[test]
fn a_variant_is_rated_hinted_and_explained() {
    let rated = objects(&output("rate --json", &format!("{}{CLASSIC}", killer(|_| {}))));
    assert_eq!((&rated[0]["rating"], &rated[1]["rating"]), (&json!(null), &json!(1.2)));
    assert!(rated[0]["level"].is_string() && rated[0]["technique"].is_string());
    assert!(output("hint", KILLER).contains("killer cage"));
    let mut digits = vec![json!(0); 81];
    for step in objects(&output("explain --json", KILLER))[0]["steps"].as_array().unwrap() {
        for placed in step["placements"].as_array().unwrap() {
            let [row, column] = ["row", "column"].map(|key| placed[key].as_u64().unwrap() as usize);
            digits[9 * (row - 1) + column - 1] = placed["digit"].clone();
        }
    }
    assert_eq!(json!(digits), json!(killer_solution()));
    assert!(output("hint --technique bug", KILLER).contains("it is for classic 9×9"));
}

#[test]
fn a_variant_is_printed_with_its_rules() {
    let folder = Folder::new();
    assert_eq!(folder.run("print -o with.svg", KILLER).code, 0);
    assert_eq!(folder.run("print --no-rules -o without.svg", KILLER).code, 0);
    assert!(folder.read("with.svg").contains("dashed cage"));
    assert!(!folder.read("without.svg").contains("dashed cage"));
    let foggy = killer(|it| it["fogofwar"] = json!(["R1C1"]));
    assert!(folder.run("print -o fog.pdf", &foggy).err.contains("fog"));
}
