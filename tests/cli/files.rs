//! `-o`, pipes and odd file names.

use crate::common::*;

#[test]
fn the_output_may_be_the_input() {
    let folder = Folder::new().with("p.txt", CLASSIC);
    assert_eq!(folder.run("convert p.txt --to spaced -o p.txt", "").code, 0);
    assert_eq!(folder.read("p.txt"), include_str!("../../puzzles/classic.txt"));
}

#[test]
fn a_fault_never_costs_the_input_or_an_earlier_result() {
    let damaged = lines(&[CLASSIC, &CLASSIC[1..]]);
    let folder = Folder::new().with("p.txt", &damaged).with("old.txt", "kept");
    assert_eq!(folder.run("convert p.txt -o ./p.txt", "").code, 2);
    assert_eq!(folder.read("p.txt"), damaged);
    assert_eq!(folder.run("solve gone.txt -o old.txt", "").code, 2);
    assert_eq!(folder.run(&format!("solve {CLASSIC} gone.txt -o old.txt"), "").code, 2);
    assert_eq!(folder.run("solve --to line -o old.txt", NO_SOLUTION).code, 1);
    assert_eq!(folder.read("old.txt"), "kept");
    let redirected = std::fs::File::open(folder.path("p.txt")).unwrap();
    folder.command("convert -o p.txt").stdin(redirected).output().unwrap();
    assert_eq!(folder.read("p.txt"), damaged);
    assert_eq!(folder.run("solve p.txt --to line -o new.txt", "").code, 2);
    assert_eq!(folder.read("new.txt"), lines(&[SOLVED, "unreadable"]));
}

#[test]
fn an_unwritable_output_is_named() {
    for path in ["no/such/folder.txt", "."] {
        let outcome = run(&format!("generate -o {path}"), "");
        assert_eq!(outcome.code, 2);
        assert!(outcome.err.starts_with(&format!("{path}: cannot write")), "{outcome:?}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = Folder::new();
    let mut child = folder.command("generate -n 1000000000000").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let outcome = run("solve - \u{1b}[2J.txt", &lines(&[CLASSIC, "\u{1b}[2J", CLASSIC]));
    assert_eq!(outcome.err.lines().count(), 2);
    assert!(!outcome.err.contains('\u{1b}'));
}
