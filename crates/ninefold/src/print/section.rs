//! The parts of a book, and ways to sort puzzles into them.

use std::collections::HashMap;

use super::entry::Entry;
use super::options::PerPage;
use super::wording::{Word, Wording, one_line};
use crate::names::named;

/// Puzzles that start on a new page. With a title, they follow a page that says how to play them.
#[derive(Clone, Debug)]
pub struct Section {
    pub(super) entries: Vec<Entry>,
    pub(super) title: String,
    pub(super) text: String,
    pub(super) has_opener: bool,
    pub(super) per_page: Option<PerPage>,
    pub(super) captions: Option<String>,
}

impl Section {
    /// With no title.
    pub fn new(entries: Vec<Entry>) -> Self {
        let (title, text) = Default::default();
        Self { entries, title, text, has_opener: true, per_page: None, captions: None }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn entries(self, entries: Vec<Entry>) -> Self {
        Self { entries, ..self }
    }

    /// Sets its name, for its pages, the contents and a bookmark.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self { title: one_line(title), ..self }
    }

    /// Sets words of your own for its how-to-play page, or without one for the head of each page.
    /// An empty line parts paragraphs.
    #[must_use]
    pub fn text(self, text: &str) -> Self {
        Self { text: text.into(), ..self }
    }

    /// Sets whether it has a how-to-play page. Without one, the rules stand beneath the puzzles.
    #[must_use]
    pub fn how_to_play(self, has_opener: bool) -> Self {
        Self { has_opener, ..self }
    }

    /// As [`Booklet::per_page`](super::Booklet::per_page), for this section.
    #[must_use]
    pub fn per_page(self, per_page: PerPage) -> Self {
        Self { per_page: Some(per_page), ..self }
    }

    /// As [`Booklet::caption`](super::Booklet::caption), for this section.
    #[must_use]
    pub fn caption(self, template: &str) -> Self {
        Self { captions: Some(template.into()), ..self }
    }

    /// Sorts its [rated](Entry::rated) puzzles, the easiest first. Of two that rate alike, the
    /// fuller comes first, and any with no level come last.
    #[must_use]
    pub fn rising(mut self) -> Self {
        self.entries.sort_by_cached_key(|entry| {
            let blanks = entry.sudoku.givens().as_bytes().iter().filter(|&&it| it == 0).count();
            (entry.level.is_none(), entry.level, entry.hardness, blanks)
        });
        self
    }
}

/// A way to sort puzzles into [`Section`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grouping {
    /// All in one, with no title.
    None,
    /// One for each level, the easiest first.
    Level,
    /// One for each size and variant, as they first come.
    Variant,
    /// One for each level of each variant.
    Both,
    /// The finest of those that moves no puzzle.
    Auto,
}

named!(Grouping, "way to make sections");

impl Grouping {
    /// Every way.
    pub const ALL: &[Self] = &[Self::None, Self::Level, Self::Variant, Self::Both, Self::Auto];

    /// The name on the command line, such as `level`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Level => "level",
            Self::Variant => "variant",
            Self::Both => "both",
            Self::Auto => "auto",
        }
    }

    /// The sections of `entries`, with titles in `wording`. Each keeps its puzzles in order.
    pub fn of(self, entries: Vec<Entry>, wording: &Wording) -> Vec<Section> {
        let mut kinds = HashMap::new();
        let mut rank = |entry: &Entry| {
            let count = kinds.len();
            *kinds.entry(entry.kind(wording)).or_insert(count)
        };
        let mut ranked = Vec::from_iter(entries.into_iter().map(|entry| (rank(&entry), entry)));
        let key = |way, (kind, entry): &(usize, Entry)| {
            let kind = matches!(way, Self::Variant | Self::Both).then_some(*kind);
            let level = entry.level.filter(|_| matches!(way, Self::Level | Self::Both));
            (kind, level.is_none(), level)
        };
        let is_all_classic = ranked.iter().all(|(_, entry)| entry.sudoku.as_classic().is_some());
        let ways: &[_] = match is_all_classic {
            true => &[Self::Level],
            false => &[Self::Both, Self::Variant, Self::Level],
        };
        let moves_none = |way: &Self| ranked.is_sorted_by_key(|entry| key(*way, entry));
        let way = match self {
            Self::Auto => ways.iter().copied().find(moves_none).unwrap_or(Self::None),
            way => way,
        };
        ranked.sort_by_key(|entry| key(way, entry));

        let section = |group: &[(usize, Entry)]| {
            let (kind, _, level) = key(way, &group[0]);
            let title =
                match (kind.map(|_| group[0].1.kind(wording)), level.map(|it| wording.level(it))) {
                    _ if way == Self::None => String::new(),
                    (Some(kind), Some(level)) => {
                        wording.with(Word::Heading, &[("title", &kind), ("section", &level)])
                    }
                    (Some(kind), None) => kind,
                    (None, level) => level.unwrap_or(wording.get(Word::Puzzles)).into(),
                };
            Section::new(group.iter().map(|(_, entry)| entry.clone()).collect()).title(&title)
        };
        ranked.chunk_by(|one, next| key(way, one) == key(way, next)).map(section).collect()
    }
}
