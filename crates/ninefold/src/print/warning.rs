//! What a reader will miss in the printed pages, or find twice.

use std::collections::{BTreeSet, HashMap};
use std::fmt;

use super::entry::Entry;
use super::text::Fonts;
use super::wording::Wording;
use crate::draw::Board;

/// A doubt about what was printed. It displays as `source: warning: text`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// The [source](Entry::source) of the puzzle that it is about, if there is one.
    pub source: String,
    /// The doubt, in words.
    pub text: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let colon = if self.source.is_empty() { "" } else { ": " };
        write!(f, "{}{colon}warning: {}", self.source, self.text)
    }
}

impl Warning {
    pub(super) fn new(source: &str, text: impl Into<String>) -> Self {
        Self { source: source.into(), text: text.into() }
    }
}

/// A warning for each puzzle that is [equivalent](crate::variant::Fingerprint) to an earlier one. Those with no
/// answer, such as empty grids, are passed over.
pub fn repeats<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Vec<Warning> {
    let mut firsts = HashMap::new();
    let repeat = |(entry, place): (&'a Entry, usize)| {
        let &mut (first, first_place) =
            firsts.entry(entry.fingerprint()?).or_insert((entry, place));
        let name = |entry: &Entry, place, own: &str| match &*entry.source {
            "" => format!("puzzle {place}"),
            _ => own.into(),
        };
        let (this, other) =
            (name(entry, place, "this puzzle"), name(first, first_place, &first.source));
        (first_place != place)
            .then(|| Warning::new(&entry.source, format!("{this} is equivalent to {other}")))
    };
    entries.into_iter().zip(1..).filter_map(repeat).collect()
}

/// What a page lacks of a puzzle's file, or gives away.
pub(super) fn losses(entry: &Entry, fonts: &Fonts) -> impl Iterator<Item = Warning> {
    let notes = &entry.sudoku.notes;
    let texts = [&notes.title, &notes.author, &notes.prose].map(|text| fonts.missing(text));
    let missing = BTreeSet::from_iter(texts.iter().flat_map(|text| text.chars()));
    let missing = String::from_iter(missing.into_iter().filter(|it| !it.is_control()));
    let texts = [
        notes
            .has_paint
            .then(|| "the file's paint, which may stand for rules, is not printed".into()),
        notes.has_fog.then(|| "the puzzle is set in fog, and printing shows every clue".into()),
        (!missing.is_empty()).then(|| format!("the font lacks these characters: {missing:?}")),
    ];
    texts.into_iter().flatten().map(|text: String| Warning::new(&entry.source, text))
}

/// A sentence that replaces none has most likely a slip in its key.
pub(super) fn idle_sentences<'a>(
    wording: &Wording,
    entries: impl IntoIterator<Item = &'a Entry>,
) -> Vec<Warning> {
    let mut idle = BTreeSet::from_iter(wording.replaced_sentences());
    for entry in entries {
        if idle.is_empty() {
            break;
        }
        Board::new(&entry.sudoku).key().iter().for_each(|key| _ = idle.remove(&*key.words));
    }
    let warning = |sentence| Warning::new("", format!("no puzzle has the rule {sentence:?}"));
    idle.into_iter().map(warning).collect()
}
