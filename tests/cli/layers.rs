//! Imports point one way: in no folder of any crate do the modules import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const ROOTS: [&str; 5] = [
    "src/bin/ninefold",
    "crates/ninefold/src",
    "crates/ninefold-controller/src",
    "crates/ninefold-photo/src",
    "crates/ninefold-view/src",
];

/// A module's path from its crate's root.
type Module = Vec<String>;

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// The paths in a `use` tree such as `a::{b, c::d}`, each after `prefix`.
fn paths(tree: &str, prefix: &Module) -> Vec<Module> {
    let (mut all, mut open, mut path) = (Vec::new(), Vec::new(), prefix.clone());
    for piece in tree.split_inclusive(['{', '}', ',']) {
        let words = piece.trim_end_matches(['{', '}', ',']).split("::").map(str::trim);
        for word in words.filter(|word| !word.is_empty()) {
            match word {
                "crate" => path.clear(),
                "super" => _ = path.pop(),
                word => path.push(word.into()),
            }
        }
        if piece.ends_with('{') {
            open.push(path.clone());
            continue;
        }
        all.push(path);
        if piece.ends_with('}') {
            open.pop();
        }
        path = open.last().cloned().unwrap_or_default();
    }
    all
}

/// For each module, those beside it that it or anything inside it imports.
fn imports(root: &Path) -> BTreeMap<Module, BTreeSet<Module>> {
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for file in files(root) {
        let parts = file.strip_prefix(root).unwrap().with_extension("");
        let parts = parts.iter().map(|part| part.to_str().unwrap().to_owned());
        let own: Module = parts.filter(|part| !["mod", "lib", "main"].contains(&&**part)).collect();
        let source = fs::read_to_string(&file).unwrap();
        let trees = source.split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap());
        let trees = trees.filter(|tree| tree.starts_with("crate::") || tree.starts_with("super::"));
        for path in trees.flat_map(|tree| paths(tree, &own)) {
            if let Some(depth) = own.iter().zip(&path).position(|(a, b)| a != b) {
                imports.entry(own[..=depth].into()).or_default().insert(path[..=depth].into());
            }
        }
    }
    imports
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    for root in ROOTS {
        let mut left = imports(&Path::new(env!("CARGO_MANIFEST_DIR")).join(root));
        assert!(!left.is_empty(), "{root}");
        while let Some(lowest) =
            left.iter().find(|(_, below)| below.iter().all(|it| !left.contains_key(it)))
        {
            left.remove(&lowest.0.clone());
        }
        assert!(left.is_empty(), "in {root}, these stand on a circle: {:?}", left.keys());
    }
}
