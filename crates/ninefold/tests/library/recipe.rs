//! Books from recipes.

use std::fs;
use std::path::Path;

use ninefold::Budget;
use ninefold::print::Printed;
use ninefold::recipe::{Recipe, RecipeError};
use rand::seq::{IndexedMutRandom, IndexedRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use tempfile::{TempDir, tempdir};

use crate::common::{CLASSIC, SOLVED};

const EASY: &str = "[[section]]\nlevel = 'easy'\ncount = 3\n";

fn build(folder: &TempDir, recipe: impl AsRef<[u8]>) -> Result<Printed, RecipeError> {
    fs::write(folder.path().join("b.toml"), recipe).unwrap();
    Recipe::open(folder.path().join("b.toml"))?.build(&Budget::unlimited(), || ()).map(|it| it.book)
}

fn kept(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join("b.puzzles").join(name)).unwrap()
}

#[test]
fn a_recipe_of_version_1_with_every_key_finds_its_kept_puzzles() {
    let (samples, folder) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples"), tempdir().unwrap());
    fs::create_dir(folder.path().join("version-1.puzzles")).unwrap();
    let kept =
        fs::read_dir(samples.join("version-1.puzzles")).unwrap().map(|it| it.unwrap().path());
    for file in kept.chain(["version-1.toml", "version-1.ninefold"].map(|it| samples.join(it))) {
        fs::copy(&file, folder.path().join(file.strip_prefix(&samples).unwrap())).unwrap();
    }
    let recipe = Recipe::open(folder.path().join("version-1.toml")).unwrap();
    assert_eq!(recipe.build(&Budget::unlimited(), || ()).unwrap().new_puzzles, 0);
}

#[test]
fn a_recipe_with_random_values_is_read_or_refused() {
    let (folder, mut rng) = (tempdir().unwrap(), Pcg64Mcg::seed_from_u64(1));
    let lines = Vec::from_iter(include_str!("../samples/version-1.toml").lines());
    let odd = [
        "0",
        "-1",
        "1e400",
        "nan",
        "9223372036854775807",
        "''",
        "'{'",
        "'..'",
        "[[]]",
        "{}",
        "'1e39in'",
    ];
    let mut refused = 0;
    for _ in 0..200 {
        let mut changed = Vec::from_iter(lines.iter().map(|line| line.to_string()));
        for _ in 0..rng.random_range(1..3) {
            let (line, other) =
                (changed.choose_mut(&mut rng).unwrap(), lines.choose(&mut rng).unwrap());
            let values = [odd.choose(&mut rng).unwrap(), other.rsplit('=').next().unwrap()];
            *line = format!(
                "{}= {}",
                line.split('=').next().unwrap(),
                values.choose(&mut rng).unwrap()
            );
        }
        fs::write(folder.path().join("b.toml"), changed.join("\n")).unwrap();
        if let Err(error) = Recipe::open(folder.path().join("b.toml")) {
            assert!(error.line().is_some(), "{error}");
            refused += 1;
        }
    }
    assert!((1..200).contains(&refused));
}

#[test]
fn a_corrected_edition_has_the_same_puzzles() {
    let folder = tempdir().unwrap();
    let killer = "[[section]]\nsize = 6\nrules = ['killer']\ncount = 2\n";
    let first = build(&folder, format!("{EASY}{killer}")).unwrap().bytes;
    let (easy, killers) = (kept(&folder, "9x9-easy.sdm"), kept(&folder, "6x6-killer.fpuzzles"));
    assert!(build(&folder, format!("{EASY}{killer}")).unwrap().bytes == first);

    fs::write(folder.path().join("b.puzzles/9x9-easy.sdm"), format!("{easy}# Mine")).unwrap();
    // Sections move, shrink and grow, and one comes twice.
    build(
        &folder,
        format!("title = 'New'\n{}{}{EASY}", killer.replace('2', "1"), EASY.replace('3', "5")),
    )
    .unwrap();
    assert_eq!(kept(&folder, "6x6-killer.fpuzzles"), killers);
    let more = kept(&folder, "9x9-easy.sdm");
    assert!(more.starts_with(&format!("{easy}# Mine\n")) && more.lines().count() == 9);
    assert!(build(&folder, format!("{EASY}{killer}")).unwrap().bytes == first);
}

#[test]
fn a_damaged_file_of_kept_puzzles_is_named_and_left_alone() {
    let folder = tempdir().unwrap();
    build(&folder, EASY).unwrap();
    let damaged = format!("{CLASSIC}\n{}\n", &CLASSIC[..70]);
    fs::write(folder.path().join("b.puzzles/9x9-easy.sdm"), &damaged).unwrap();
    assert!(build(&folder, EASY).unwrap_err().to_string().contains("9x9-easy.sdm:2: "));
    assert_eq!(kept(&folder, "9x9-easy.sdm"), damaged);
}

#[test]
fn a_recipe_reads_the_same_however_it_was_saved() {
    let clean = "title = 'Été'\nseed = 1\nper-page = 2\n[[section]]\nsize = 6\nrules = ['jigsaw', 'diagonal']\ncount = 1\n";
    let typed = "\u{feff}Title = \"Été\"\r\n\r\nseed = '1'\r\nper_page = '2'\r\n[Section]\r\nSIZE = 6\r\nrules = 'Diagonal, jigsaw'\r\ncount = 1";
    let wide = Vec::from_iter(typed.encode_utf16().flat_map(u16::to_le_bytes));
    let [clean, typed, wide] = [clean.as_bytes(), typed.as_bytes(), &wide]
        .map(|it| build(&tempdir().unwrap(), it).unwrap().bytes);
    assert!(clean == typed && clean == wide);
    assert!(
        build(&tempdir().unwrap(), b"title = '\xc9t\xe9'")
            .unwrap_err()
            .to_string()
            .contains("UTF-8")
    );
}

#[test]
fn a_mistake_is_named_with_its_line_before_any_puzzle_is_made() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("own.txt"), format!("{CLASSIC}\n{}\n", ".".repeat(81))).unwrap();
    for (top, bottom, line, cause) in [
        ("titel = 'x'", "", 2, "\"titel\" is not a key of a book"),
        ("title = 'x", "", 2, "expected `'`"),
        ("paper = '6x9'", "", 2, "with a unit"),
        ("margin = 0.5", "", 2, "with a unit"),
        ("margin = '1mm'", "", 2, "0.25in"),
        ("large-print = 'yes'", "", 2, "true or false"),
        ("per-page = 3", "", 2, "1, 2, 4, 6"),
        ("per-page = 2\nPer_Page = 4", "", 3, "set twice"),
        ("title = '数独'", "", 2, "lacks these characters"),
        ("font = [\n'none.ttf']", "", 3, "none.ttf: cannot read"),
        ("[words]\nanswer = 'x'", "", 3, "\"answer\" is not a word"),
        ("", "paper = 'a5'", 6, "\"paper\" is not a key of a section"),
        ("", "rules = 'kiler'", 6, "\"kiler\" is not a variant"),
        ("", "technique = 'x-wing'", 6, "no known puzzle whose hardest"),
        ("", "givens = '30-34'", 6, "30..34"),
        ("", "caption = '{nope}'", 6, "{nope} is not a placeholder"),
        ("", "file = 'own.txt'", 4, "not both"),
        ("", "[[section]]\ntitle = 'x'", 6, "needs a file, or a count"),
        ("", "[[section]]\ncount = -1", 7, "whole number"),
        ("", "[[section]]\ncount = 9998", 6, "1 to 10000"),
        ("", "[[section]]\nfile = 'none.txt'", 7, "none.txt"),
        ("", "[[section]]\nfile = 'own.txt'", 7, "own.txt:2: "),
        ("", "[[section]]\nfile = 'own.txt'\ncount = 3", 7, "only 2 of the 3"),
    ] {
        let error = build(&folder, format!("# A book\n{top}\n{EASY}{bottom}")).unwrap_err();
        assert!(
            error.line() == Some(line) && error.to_string().contains(cause),
            "{cause}: {error}"
        );
        assert!(!error.is_unmet() && !folder.path().join("b.puzzles").exists());
    }
}

#[test]
fn a_repeat_across_files_is_warned_of() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), format!("{CLASSIC}\n{SOLVED}")).unwrap();
    let book =
        build(&folder, "[[section]]\nfile = 'a.txt'\n[[section]]\nfile = 'a.txt'\ncount = 1")
            .unwrap();
    assert!(matches!(&book.warnings[..], [only] if only.text.ends_with("a.txt:1")));
}

#[test]
fn an_order_that_runs_out_keeps_what_it_made() {
    let folder = tempdir().unwrap();
    let error = build(&folder, "[[section]]\nsize = 4\ngivens = 4\ncount = 50").unwrap_err();
    assert!(error.is_unmet() && error.line() == Some(1), "{error}");
    assert!(kept(&folder, "4x4-givens-4-4.sdm").lines().count() > 1);
}

#[test]
fn keys_are_judged_together_and_a_section_that_cannot_fit_is_named() {
    let folder = tempdir().unwrap();
    build(&folder, "[[section]]\nsize = 6\ngivens = 13\nsymmetry = 'none'\ncount = 1").unwrap();
    let killer = "[[section]]\nrules = 'killer'\nlevel = 'easy'\ncount = 1";
    let error =
        build(&folder, format!("paper = 'a5'\nlarge-print = true\n{EASY}{killer}")).unwrap_err();
    assert!(error.line() == Some(6) && error.to_string().contains("does not fit"), "{error}");
}
