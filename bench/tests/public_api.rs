//! Holds the library's public API to the listing in `crates/ninefold/public-api.txt`.

use std::path::Path;
use std::process::Command;

/// A line may never leave the listing. To add lines, run this with `UPDATE_PUBLIC_API=1`.
#[test]
#[ignore = "builds the library's documentation"]
fn the_public_api_is_as_listed() {
    let (root, target) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join(".."),
        Path::new(env!("CARGO_TARGET_TMPDIR")).join("api"),
    );
    let mut rustdoc = Command::new(env!("CARGO"));
    rustdoc
        .args(["rustdoc", "--quiet", "--locked", "--package", "ninefold", "--target-dir"])
        .arg(&target);
    // JSON output is not yet stable.
    rustdoc
        .args(["--", "-Z", "unstable-options", "--output-format", "json"])
        .env("RUSTC_BOOTSTRAP", "1");
    assert!(rustdoc.current_dir(&root).status().unwrap().success());
    let api = public_api::Builder::from_rustdoc_json(target.join("doc/ninefold.json"))
        .omit_blanket_impls(true)
        .build()
        .unwrap()
        .to_string();
    // Of a trait's impl, the first line is promise enough; and only two auto traits are promised.
    let is_noise = |line: &&str| {
        ["Freeze", "Unpin", "UnwindSafe", "StructuralPartialEq"]
            .iter()
            .any(|noise| line.contains(noise))
            || ["::clone(", "::fmt(", "::eq(", "::hash<", "::cmp(", "::partial_cmp("]
                .iter()
                .any(|noise| line.contains(noise))
    };
    let api: Vec<_> = api.lines().filter(|line| !is_noise(line)).collect();

    let path = root.join("crates/ninefold/public-api.txt");
    let listed = std::fs::read_to_string(&path).unwrap();
    let removed: Vec<_> = listed.lines().filter(|line| !api.contains(line)).collect();
    assert!(removed.is_empty(), "this would break users: {removed:#?}");
    if std::env::var_os("UPDATE_PUBLIC_API").is_some() {
        std::fs::write(path, api.join("\n") + "\n").unwrap();
    } else {
        let added: Vec<_> =
            api.iter().filter(|line| !listed.lines().any(|listed| listed == **line)).collect();
        assert!(added.is_empty(), "public for good once released, and not listed yet: {added:#?}");
    }
}
