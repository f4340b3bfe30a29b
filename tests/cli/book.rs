//! The `book` command, and the recipes that are shipped.

use crate::common::*;

#[test]
fn the_shipped_recipes_build_with_no_warning() {
    for (recipe, pages) in [
        (include_str!("../../recipes/paperback.toml"), 152),
        (include_str!("../../recipes/large-print.toml"), 84),
        (include_str!("../../recipes/worksheet.toml"), 5),
    ] {
        let folder = Folder::new().with("b.toml", format!("seed = 1\n{recipe}"));
        let outcome = folder.run("book b.toml -o b.pdf", "");
        assert!(
            outcome.code == 0
                && outcome.err.starts_with("b.puzzles: ")
                && outcome.err.lines().count() == 1,
            "{outcome:?}"
        );
        let pdf = std::fs::read(folder.path("b.pdf")).unwrap();
        assert_eq!(String::from_utf8_lossy(&pdf).matches("/MediaBox").count(), pages);
    }
}

#[test]
fn a_failure_leaves_the_last_edition_and_the_recipe_alone() {
    for (recipe, arguments, code, message) in [
        ("\ntitle = 3 4", "-o b.pdf", 2, "b:2: "),
        ("[[section]]\ncount = 9", "-o b.pdf --time-limit 0.0000001", 1, "b:1: after 0 of 9"),
        ("[[section]]\ncount = 1", "-o b", 2, "the file to write is the recipe"),
        ("[[section]]\ncount = 1", "-o b.txt", 2, "the file to write must end in .pdf"),
    ] {
        let folder = Folder::new().with("b", recipe).with("b.pdf", "old");
        let outcome = folder.run(&format!("book b {arguments}"), "");
        assert!(outcome.code == code && outcome.err.starts_with(message), "{outcome:?}");
        assert_eq!([folder.read("b"), folder.read("b.pdf")], [recipe, "old"]);
    }
}
