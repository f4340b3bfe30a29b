//! The pictures in `docs/rules.md`, which are also the snapshots of the shapes.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use ninefold::print::{Booklet, Entry};

use crate::common::gallery::{gallery, medley};

fn docs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs")
}

#[test]
fn the_pictures_are_up_to_date_and_all_are_shown() {
    let bare = gallery().into_iter().map(|(name, sudoku)| (name, sudoku, false));
    let (page, mut files) = (fs::read_to_string(docs().join("rules.md")).unwrap(), BTreeSet::new());
    for (name, sudoku, has_words) in bare.chain([("medley", medley(), true)]) {
        let svg = Booklet::new().show_rules(has_words).svg(&Entry::variant(sudoku)).unwrap();
        let path = docs().join(format!("rules/{name}.svg"));
        if std::env::var_os("UPDATE_PICTURES").is_some() {
            fs::write(&path, &svg).unwrap();
        }
        let stored = fs::read_to_string(&path).unwrap_or_default();
        assert!(
            stored.lines().eq(svg.lines()),
            "{name} has changed; UPDATE_PICTURES=1 rewrites it"
        );
        assert!(page.contains(&format!("\"rules/{name}.svg\"")), "rules.md lacks {name}");
        files.insert(path);
    }
    let stored = fs::read_dir(docs().join("rules")).unwrap().map(|file| file.unwrap().path());
    assert_eq!(stored.collect::<BTreeSet<_>>(), files);
}

#[test]
fn every_rule_has_a_picture() {
    // The list of rules has a line `    file::Kind,` for each.
    let list = include_str!("../../src/variant/rules/rule.rs").split("\nrules! {").nth(1).unwrap();
    let kinds = list.lines().skip(1).map_while(|line| line.split_once("::")?.1.strip_suffix(','));
    let kinds: BTreeSet<_> = kinds.map(String::from).collect();
    let puzzles = gallery();
    let rules = puzzles.iter().flat_map(|(_, sudoku)| sudoku.rules());
    let shown = rules.map(|rule| format!("{rule:?}").split('(').next().unwrap().to_owned());
    assert_eq!(shown.collect::<BTreeSet<_>>(), kinds);
}
