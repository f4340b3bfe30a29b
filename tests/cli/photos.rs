//! A picture is a file like any other.

use crate::common::*;

fn with_picture(puzzle: &str) -> Folder {
    let folder = Folder::new();
    folder.run("print --width 500 -o picture.png", puzzle);
    folder
}

#[test]
fn a_picture_gives_what_its_text_gives() {
    let folder = with_picture(CLASSIC).with("text", CLASSIC);
    for command in ["solve", "hint", "rate", "convert --to line"] {
        assert_eq!(folder.run(&format!("{command} picture.png"), ""), run(command, CLASSIC));
    }
    let both = folder.run("solve --to line picture.png text", "");
    assert_eq!(both.out, lines(&[SOLVED, SOLVED]));
}

#[test]
fn a_reading_that_cannot_be_trusted_is_shown_and_not_used() {
    let outcome = with_picture(TWO_SOLUTIONS).run("solve --to line picture.png", "");
    assert_eq!((outcome.code, &*outcome.out), (2, "unreadable\n"));
    assert!(outcome.err.starts_with("picture.png: ") && outcome.err.contains(TWO_SOLUTIONS));
}

#[test]
fn variants_are_refused_by_name() {
    let killer = with_picture(&output("generate --rules killer --seed 1", ""));
    for (folder, flags, cause) in
        [(killer, "", "shows a killer"), (with_picture(CLASSIC), "--rules diagonal", "--rules")]
    {
        let outcome = folder.run(&format!("hint {flags} picture.png"), "");
        assert!(outcome.code == 2 && outcome.err.contains(cause), "{outcome:?}");
    }
}
