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

#[test]
fn a_seed_gives_the_same_puzzles_of_a_level_on_any_number_of_threads() {
    let order = "generate -n 20 --seed 7 --level hard --to line --threads";
    let puzzles = output(&format!("{order} 1"), "");
    assert_eq!(output(&format!("{order} 5"), ""), puzzles);
    assert_eq!(output("rate", &puzzles).matches("\thard\t").count(), 20);
}

#[test]
fn a_band_can_be_open_or_a_single_rating() {
    for (band, lowest, highest) in
        [("2.6..3.0", 2.6, 3.0), ("..1.2", 1.0, 1.2), ("7..", 7.0, 11.9), ("4.2", 4.2, 4.2)]
    {
        let puzzles = output(&format!("generate -n 3 --seed 1 --rating {band}"), "");
        let rated = objects(&output("rate --json", &puzzles));
        assert_eq!(rated.len(), 3);
        for object in rated {
            assert!((lowest..=highest).contains(&object["rating"].as_f64().unwrap()), "{band}");
        }
    }
}

#[test]
fn an_ordered_technique_appears_in_the_explanation() {
    let puzzle = output("generate --seed 1 --technique xy-wing", "");
    assert!(output("explain", &puzzle).contains(". XY-Wing: "));
}

#[test]
fn an_impossible_order_is_refused_with_the_reason() {
    for (order, reason) in [
        ("--rating 5..4", "empty"),
        ("--rating 1.6", "gaps"),
        ("--rating 7.25", "tenths"),
        ("--rules windoku --size 6", "windoku is for sizes 9 and 16"),
        ("--size 3", "expected 4 to 16, or 25"),
        ("--size 4 --rules diagonal,anti-knight", "no 4×4 grid"),
        ("--size 6 --rating 3.0", "other puzzles take a level"),
        ("--rules killer --to line", "use the fpuzzles format"),
        ("--technique leftovers", "only variants use leftovers"),
        ("--level easy --technique x-wing", "between 3.2 and 4.0"),
    ] {
        let outcome = run(&format!("generate {order}"), "");
        assert_eq!((outcome.code, outcome.out.as_str()), (2, ""), "{order}");
        assert!(outcome.err.contains(reason), "{outcome:?}");
    }
}

#[test]
fn a_time_limit_keeps_what_was_made() {
    let folder = Folder::new();
    let outcome = folder.run("generate -n 999999999 --time-limit 0.5 --to line -o made.txt", "");
    let made = folder.read("made.txt").lines().count();
    assert_eq!(outcome.code, 1);
    assert!(outcome.err.contains(&format!("after {made} of 999999999")), "{outcome:?}");
}

#[test]
fn a_time_limit_with_nothing_made_leaves_the_file_alone() {
    let folder = Folder::new().with("made.txt", "old");
    let outcome = folder.run("generate --rating 11.9 --time-limit 0.05 -o made.txt", "");
    assert_eq!((outcome.code, folder.read("made.txt").as_str()), (1, "old"));
}

#[test]
fn a_variant_keeps_its_rules_through_a_pipe_and_has_the_level_that_was_ordered() {
    let order = "generate -n 3 --seed 1 --size 6 --rules Killer,diagonal --level medium";
    let puzzles = output(order, "");
    assert_eq!(output(&format!("{order} --threads 1"), ""), puzzles);
    assert_eq!(output("count", &puzzles), "1\n1\n1\n");
    assert_eq!(output("rate", &puzzles).matches("\t-\tmedium\t").count(), 3);
    let folder = Folder::new();
    assert_eq!(folder.run("print -o one.svg", puzzles.lines().next().unwrap()).code, 0);
    assert!(["Medium", "dashed cage"].iter().all(|words| folder.read("one.svg").contains(words)));
    assert_eq!(folder.run(&format!("{order} -o all.json"), "").code, 0);
    assert_eq!(folder.read("all.json"), puzzles);
}

#[test]
fn an_order_that_is_not_met_ends_by_itself_with_the_cause() {
    let outcome = run("generate -n 5 --size 4 --level extreme", "");
    assert_eq!((outcome.code, outcome.out.as_str()), (1, ""));
    assert!(outcome.err.contains("easier than that level"), "{outcome:?}");
}
