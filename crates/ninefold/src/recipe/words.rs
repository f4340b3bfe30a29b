//! The fixed words of a page as TOML, for a translator.

use std::collections::HashSet;
use std::path::Path;

use super::error::RecipeError;
use super::table::{Source, Table};
use crate::draw::Board;
use crate::print::Wording;
use crate::variant::Sudoku;

/// Reads a file of lines such as `answers = "Lösungen"`.
pub fn read_words(path: impl AsRef<Path>) -> Result<Wording, RecipeError> {
    wording(&Source::read(path.as_ref())?.table()?)
}

pub(super) fn wording(table: &Table) -> Result<Wording, RecipeError> {
    let mut wording = Wording::new();
    for field in &table.0 {
        wording.set(&field.key, field.text()?).map_err(|error| field.place().error(error))?;
    }
    Ok(wording)
}

/// Such a file, with every word of `wording` and each sentence of the rules of `puzzles`.
#[doc(hidden)]
pub fn list_words<'a>(wording: &Wording, puzzles: impl IntoIterator<Item = &'a Sudoku>) -> String {
    // JSON's strings are TOML's too.
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    let words = wording.words().map(|(key, text)| format!("{key} = {}\n", quoted(text)));
    let mut seen = HashSet::new();
    let sentences =
        puzzles.into_iter().flat_map(|sudoku| Board::new(sudoku).key()).map(|key| key.words);
    let sentences = sentences.filter(|english| seen.insert(english.clone()));
    let line = |english: String| {
        format!("{} = {}\n", quoted(&english), quoted(wording.sentence(&english)))
    };
    words.chain(sentences.map(line)).collect()
}
