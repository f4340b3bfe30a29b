//! A message in a frame, in which the names of cells and houses can be pointed at.

use ninefold::Notation;
use ninefold::variant::{Cell, House};
use serde::Serialize;

use super::control::Control;
use crate::model::{Notice, Tone};
use crate::picture::Picture;
use crate::state::State;

#[derive(Debug, Serialize)]
pub struct Card {
    pub rank: Rank,
    pub tone: Tone,
    pub heading: String,
    pub lines: Vec<Line>,
    pub offers: Vec<Control>,
    /// Its text is long or changes often, so the offers go first, where they stay in place.
    pub leads_with_offers: bool,
}

/// How much a card needs to be seen, for a screen with no room for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Rank {
    /// It is what the player is doing: a lesson, a draft or a win.
    Lead,
    /// It may take the room of controls, since one of its offers, or [`Dismiss`](crate::input::Command::Dismiss), ends it.
    Message,
    /// It stays, so it must leave the controls their room.
    Aside,
    /// It can be left out.
    Tip,
}

#[derive(Debug, Default, Serialize)]
pub struct Line {
    /// How deep it stands in a chain of reasoning.
    pub indent: usize,
    /// A sample of what the line speaks of.
    pub swatch: Option<Picture>,
    pub is_small: bool,
    pub spans: Vec<Span>,
}

#[derive(Debug, Default, Serialize)]
pub struct Span {
    pub text: String,
    /// The cells that it names. Send [`Action::Light`](crate::input::Action::Light) to light them.
    pub cells: Vec<Cell>,
    pub is_struck: bool,
}

impl Card {
    pub(super) fn of(state: &State, rank: Rank, notice: &Notice) -> Self {
        let layout = state.surface().board.layout();
        let (houses, size) = (layout.houses(), layout.size());
        let line = |text: &str| Line {
            indent: (text.len() - text.trim_start().len()) / 2,
            spans: spans(text.trim_start(), &houses, size, state.notation()),
            ..Line::default()
        };
        Self {
            rank,
            tone: notice.tone,
            heading: notice.heading.clone(),
            lines: notice.text.lines().map(line).collect(),
            offers: Control::each(state, &notice.offers),
            leads_with_offers: false,
        }
    }
}

impl Line {
    pub(super) fn small(text: impl Into<String>, swatch: Option<Picture>) -> Self {
        let spans = vec![Span { text: text.into(), ..Span::default() }];
        Self { swatch, is_small: true, spans, indent: 0 }
    }

    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }
}

/// Finds `r1c2`, `A-IV`, `row 3`, and each label of `rows 3 and 7`.
fn spans(text: &str, houses: &[(House, Vec<Cell>)], size: u8, notation: Notation) -> Vec<Span> {
    let is_in_word = |it: char| it.is_alphanumeric() || it == '-';
    let (mut spans, mut kind, mut is_plural) = (vec![Span::default()], "", false);
    for piece in text.split_inclusive(|it| !is_in_word(it)) {
        let word = piece.trim_end_matches(|it| !is_in_word(it));
        let is_named = |house: House| house.kind() == kind && house.label(notation) == word;
        let house = houses.iter().find(|house| is_named(house.0)).map(|house| house.1.clone());
        let is_listing = is_plural && (house.is_some() || matches!(word, "" | "and" | "or"));
        let cell = Cell::named(word).filter(|it| it.is_within(size));
        let rest = match house.or(cell.map(|cell| vec![cell])) {
            Some(cells) => {
                spans
                    .extend([Span { text: word.into(), cells, is_struck: false }, Span::default()]);
                &piece[word.len()..]
            }
            None => piece,
        };
        spans.last_mut().into_iter().for_each(|last| last.text += rest);
        if !is_listing || piece.ends_with('.') {
            let lower = word.to_lowercase();
            let named = houses.iter().map(|house| house.0.kind()).find(|&it| lower.starts_with(it));
            (kind, is_plural) = (named.unwrap_or(""), lower.ends_with('s'));
        }
    }
    spans.retain(|span| !span.text.is_empty());
    spans
}
