//! Every word that a page holds and the user did not write, so that all can be replaced.

use std::collections::BTreeMap;

use super::error::{PrintError, bad_setting};
use crate::Variant;
use crate::logic::Level;

macro_rules! words {
    ($($Word:ident, $key:literal, $english:literal;)*) => {
        #[derive(Clone, Copy)]
        pub(super) enum Word { $($Word,)* }

        const WORDS: &[(&str, &str)] = &[$(($key, $english),)*];
    };
}

words! {
    Number, "number", "No. {n}";
    Answers, "answers", "Answers";
    AnswerPage, "answer-page", "Answer on page {n}";
    Heading, "heading", "{title}: {section}";
    Sudoku, "sudoku", "Sudoku";
    Contents, "contents", "Contents";
    Puzzles, "puzzles", "Puzzles";
    Range, "range", "Puzzles {first} to {last}";
    HowToPlay, "how-to-play", "How to play";
    OneSolution, "one-solution", "Each puzzle has just one solution.";
    Houses, "houses", "A row, a column and a box";
    Example, "example", "A solved example";
    Name, "name", "Name";
    Date, "date", "Date";
    By, "by", "by {author}";
    SetterWords, "setter-words", "In the setter's words";
    Continued, "continued", "Continued overleaf";
    RulesContinued, "rules-continued", "{number}: rules, continued";
    Classic, "classic", "Classic";
    OtherVariant, "other-variant", "Variant";
    Sized, "sized", "{size}×{size} {variant}";
}

/// The fixed words of a page, in English until they are replaced.
///
/// A word has a key such as `answers`, `easy` or `killer`. A sentence of the rules is its own key.
///
/// ```
/// let mut german = ninefold::print::Wording::new();
/// german.set("answer-page", "Lösung auf Seite {n}")?;
/// german.set("Put 1 to 9 once in each row, column and box.", "Trage 1 bis 9 ein.")?;
/// assert!(german.set("answer-page", "Seite {seite}").is_err());
/// # Ok::<(), ninefold::print::PrintError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Wording(BTreeMap<String, String>);

fn english() -> impl Iterator<Item = (&'static str, &'static str)> {
    let levels = Level::ALL.iter().map(|level| (level.name(), level.title()));
    let variants = Variant::ALL.iter().map(|variant| (variant.name(), variant.title()));
    WORDS.iter().copied().chain(levels).chain(variants)
}

fn is_sentence(key: &str) -> bool {
    key.contains(' ') && key.ends_with('.')
}

impl Wording {
    /// All in English.
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces a word or a sentence. `text` may hold the same placeholders as the English.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), PrintError> {
        let key = one_line(key);
        let (key, english) = match english().find(|it| it.0.eq_ignore_ascii_case(&key)) {
            Some(word) => word,
            None if is_sentence(&key) => (key.as_str(), ""),
            None => {
                let keys = Vec::from_iter(english().map(|(key, _)| key)).join(", ");
                return Err(bad_setting(format!(
                    "{key:?} is not a word; expected a whole sentence of the rules, or one of: {keys}"
                )));
            }
        };
        check_placeholders(text, &Vec::from_iter(placeholders(english)))?;
        self.0.insert(key.into(), one_line(text));
        Ok(())
    }

    /// The key and the present text of each word.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn words(&self) -> impl Iterator<Item = (&str, &str)> {
        english().map(|(key, english)| (key, self.text_of(key, english)))
    }

    /// The present text of a sentence of the rules.
    pub(crate) fn sentence<'a>(&'a self, english: &'a str) -> &'a str {
        self.text_of(english, english)
    }

    fn text_of<'a>(&'a self, key: &str, english: &'a str) -> &'a str {
        self.0.get(key).map_or(english, String::as_str)
    }

    pub(super) fn get(&self, word: Word) -> &str {
        let (key, english) = WORDS[word as usize];
        self.text_of(key, english)
    }

    pub(super) fn with(&self, word: Word, values: &[(&str, &dyn ToString)]) -> String {
        fill(self.get(word), values)
    }

    pub(super) fn level(&self, level: Level) -> &str {
        self.text_of(level.name(), level.title())
    }

    pub(super) fn variant(&self, variant: Variant) -> &str {
        self.text_of(variant.name(), variant.title())
    }

    /// All that the user wrote.
    pub(super) fn replacements(&self) -> impl Iterator<Item = &str> {
        self.0.values().map(String::as_str)
    }

    /// The English of the sentences that were replaced.
    pub(super) fn replaced_sentences(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str).filter(|key| is_sentence(key))
    }
}

/// With one space for any white space.
pub(super) fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// The names that stand in braces.
fn placeholders(template: &str) -> impl Iterator<Item = &str> {
    template.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

pub(super) fn check_placeholders(template: &str, known: &[&str]) -> Result<(), PrintError> {
    let Some(name) = placeholders(template).find(|name| !known.contains(name)) else {
        return Ok(());
    };
    let expected = match known {
        [] => "none here".into(),
        known => format!("one of: {{{}}}", known.join("}, {")),
    };
    Err(bad_setting(format!("{{{name}}} is not a placeholder; expected {expected}")))
}

/// Fills in placeholders in one pass, so that braces in a value stay text.
pub(super) fn fill(template: &str, values: &[(&str, &dyn ToString)]) -> String {
    let filled = |rest: &str| {
        let (name, after) = rest.split_once('}')?;
        Some(values.iter().find(|value| value.0 == name)?.1.to_string() + after)
    };
    let mut parts = template.split('{');
    let first = parts.next().map(String::from);
    let rest = parts.map(|rest| filled(rest).unwrap_or_else(|| format!("{{{rest}")));
    one_line(&first.into_iter().chain(rest).collect::<String>())
}
