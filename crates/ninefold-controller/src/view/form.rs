//! A dialog, as a form made of a few kinds of row.

use serde::Serialize;

use super::control::Control;
use crate::input::{Action, Field};
use crate::picture::Picture;

const ENTRIES_AT_ONCE: usize = 100;

#[derive(Debug, Serialize)]
pub struct Dialog {
    pub title: String,
    pub rows: Vec<Row>,
    /// The main one is first, and the last closes it.
    pub buttons: Vec<Control>,
}

#[derive(Debug, Serialize)]
pub enum Row {
    Text(String),
    Heading(String),
    /// A few numbers, each over its name.
    Figures(Vec<[String; 2]>),
    /// A picture as wide as the dialog, and what a screen reader says for it.
    Chart(Picture, String),
    Calendar(Box<Calendar>),
    /// Text to select and copy.
    Quote(String),
    /// Options of which one is on.
    Choice(&'static str, Vec<Control>),
    Switch(Control),
    /// Send [`Action::Fill`] when the text changes.
    Field(&'static str, Field, String),
    /// Things to pick from, one under another.
    List(Vec<Entry>),
    /// The same for short names, side by side.
    Tags(Vec<Control>),
    /// Things to pick from by their pictures, side by side under a heading.
    Tiles(&'static str, Vec<Entry>),
    /// Names, each with its keys.
    Table(Vec<[String; 2]>),
}

#[derive(Debug, Serialize)]
pub struct Entry {
    pub control: Control,
    pub picture: Option<Picture>,
    /// A button beside it, which shows only its icon.
    pub extra: Option<Control>,
}

#[derive(Debug, Serialize)]
pub struct Calendar {
    pub month: String,
    /// To the month before, and the month after. Each shows only its icon.
    pub turns: [Control; 2],
    pub weekdays: [&'static str; 7],
    /// How many places are empty before the first day.
    pub offset: u8,
    /// Each with how many of its puzzles are solved.
    pub days: Vec<(Control, usize)>,
}

impl Entry {
    pub(super) fn new(control: Control, picture: impl Into<Option<Picture>>) -> Self {
        Self { control, picture: picture.into(), extra: None }
    }
}

impl Dialog {
    pub(super) fn new(title: impl Into<String>, rows: Vec<Row>) -> Self {
        Self {
            title: title.into(),
            rows,
            buttons: vec![Control::new("Close", Action::CloseDialog)],
        }
    }

    pub(super) fn question(title: &str, text: &str, answer: &str) -> Self {
        Self::new(title, vec![Row::Text(text.into())]).confirmed_by(answer)
    }

    pub(super) fn confirmed_by(self, label: &str) -> Self {
        let buttons =
            vec![Control::new(label, Action::Confirm), Control::new("Cancel", Action::CloseDialog)];
        Self { buttons, ..self }
    }
}

pub(super) fn choice<T: Copy + PartialEq>(
    label: &'static str,
    options: impl IntoIterator<Item = (T, impl Into<String>)>,
    chosen: T,
    action: impl Fn(T) -> Action,
) -> Row {
    let option = |(value, name)| Control::new(name, action(value)).on(value == chosen);
    Row::Choice(label, options.into_iter().map(option).collect())
}

/// A long list from the number that was typed, under the field to type it in.
pub(super) fn paged<T>(all: Vec<T>, first: &str, entry: impl Fn(T) -> Entry) -> Vec<Row> {
    let skipped = first.trim().parse().unwrap_or(1).min(all.len()).saturating_sub(1);
    let field = (all.len() > ENTRIES_AT_ONCE)
        .then(|| Row::Field("From number", Field::FirstPuzzle, first.into()));
    let entries = all.into_iter().skip(skipped).take(ENTRIES_AT_ONCE).map(entry);
    field.into_iter().chain([Row::List(entries.collect())]).collect()
}

pub(super) fn list(controls: impl Iterator<Item = Control>) -> Row {
    Row::List(controls.map(|control| Entry::new(control, None)).collect())
}
