use crate::common::*;

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let puzzles = output("generate -n 60 --seed 7 --to line --threads 1", "");
    assert_eq!(output("generate -n 60 --seed 7 --to line --threads 5", ""), puzzles);
    assert_eq!(output("count", &puzzles), "1\n".repeat(60));
}

#[test]
fn without_a_seed_runs_differ() {
    assert_ne!(output("generate", ""), output("generate", ""));
}

#[test]
fn an_unknown_symmetry_lists_the_known() {
    let outcome = run("generate --symmetry spiral", "");
    assert_eq!(outcome.code, 2);
    assert!(outcome.err.contains("rotational, mirror, diagonal, none"));
}
