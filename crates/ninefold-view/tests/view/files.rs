//! The player's files, the clipboard and the choosers.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Event, Key};

use crate::common::*;

#[test]
fn pasting_and_dropping_load_puzzles() {
    #[derive(Debug)]
    struct Dropped(PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            std::fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let home = Home::new();
    let mut window = home.open();
    window.paste(X_WING);
    assert_eq!(window.game().grid(), grid(X_WING));
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(home.write("dropped", PUZZLE))));
    window.settle();
    assert_eq!(window.game().grid(), grid(PUZZLE));
}

#[test]
fn an_export_is_written_under_the_longest_name_or_says_why_not() {
    for (name, message) in
        [(&*"n".repeat(255), "Exported to nnn"), ("no folder/out", "Could not write out")]
    {
        let home = Home::new();
        let mut window = home.open_choosing(name);
        window.click("Export");
        window.click("Save as…");
        window.assert_shows(message);
        assert_eq!(home.path(name).exists(), message.starts_with("Exported"));
    }
}

#[test]
fn a_missing_file_at_the_start_is_named() {
    let home = Home::new();
    let window = home.open_file(&home.path("missing"));
    window.assert_shows("missing: ");
    assert!(window.game().grid().digits().count() > 16);
}

#[test]
fn the_windows_own_chooser_imports_and_asks_before_replacing() {
    let home = Home::new();
    let file = home.write("123.data", PUZZLE);
    let mut window = home.open();
    let name_file = |window: &mut Window| {
        window.send([Event::Text(file.to_str().unwrap().into())]);
        window.press(Key::Enter);
    };
    window.click("Import");
    name_file(&mut window);
    assert_eq!(window.game().grid(), grid(PUZZLE));

    window.click("Export");
    window.click("Save as…");
    // Typing replaces the suggested name.
    name_file(&mut window);
    window.assert_shows("123.data exists");
    assert_eq!(home.read("123.data"), PUZZLE);
    window.click("Replace");
    assert!(home.read("123.data").contains("ninefold-game"));
}
