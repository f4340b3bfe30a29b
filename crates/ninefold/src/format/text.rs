//! What the text formats share: the characters of a cell, and a position built from them.

use std::borrow::Cow;

use super::error::Problem;
use crate::{Cell, Digit, Grid, Position};

pub(super) const A_CELL: &str = "a digit, or one of . 0 X * _ - ? for a blank";

pub(super) fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | 'X' | 'x' | '*' | '_' | '-' | '?')
}

pub(super) fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || is_blank(character)
}

/// Spells full-width characters, typographic spaces and dots, and box-drawing lines in ASCII.
pub(super) fn plain(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return line.into();
    }
    let respell = |character| match character {
        '！'..='～' => char::from_u32(character as u32 - '！' as u32 + '!' as u32),
        '│' | '┃' | '║' | '¦' | '┆' | '┊' | '╎' => Some('|'),
        '─'..='╿' => Some('='),
        '·' | '•' | '・' | '□' => Some('.'),
        '–' | '—' | '−' => Some('-'),
        '\u{feff}' | '\u{200b}' => None,
        _ if character.is_whitespace() && !character.is_ascii() => Some(' '),
        _ => Some(character),
    };
    // A word processor turns three dots into one character.
    line.replace('…', "...").chars().filter_map(respell).collect()
}

/// A forum's `[code]` tags may touch the first and the last row.
pub(super) fn without_tags(line: &str) -> &str {
    let line = line.strip_prefix("[code]").unwrap_or(line);
    line.trim_end().strip_suffix("[/code]").unwrap_or(line)
}

/// The start of `text`, quoted and escaped, for a message.
pub(super) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 30;
    let text = text.trim();
    match text.char_indices().nth(LENGTH) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// `3 cells`, `1 cell`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// What a file says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Blank,
    Given(Digit),
    Entry(Digit),
}

impl Content {
    pub fn from_char(character: char) -> Option<Self> {
        Digit::from_char(character).map(Self::Given).or(is_blank(character).then_some(Self::Blank))
    }
}

/// Reads cells that are written side by side, where `+6` is a player's entry.
pub(super) fn cells(text: impl IntoIterator<Item = char>) -> Result<Vec<Content>, Problem> {
    let mut characters = text.into_iter();
    let mut cells = Vec::new();
    while let Some(character) = characters.next() {
        let content = match character {
            '+' => characters.next().and_then(Digit::from_char).map(Content::Entry),
            _ => Content::from_char(character),
        };
        let stray = || {
            Problem::unexpected(format_args!("{character:?} at cell {}", cells.len() + 1), A_CELL)
        };
        cells.push(content.ok_or_else(stray)?);
    }
    Ok(cells)
}

/// The position that 81 cells make.
pub(super) fn position(cells: &[Content]) -> Result<Position, Problem> {
    if cells.len() != 81 {
        return Err(Problem::unexpected(counted(cells.len(), "cell"), 81));
    }
    let (mut givens, mut entries) = (Grid::EMPTY, Grid::EMPTY);
    for (cell, &content) in Cell::all().zip(cells) {
        match content {
            Content::Blank => {}
            Content::Given(digit) => givens.set(cell, digit),
            Content::Entry(digit) => entries.set(cell, digit),
        }
    }
    let position = Position::new(givens);
    Ok(if entries == Grid::EMPTY { position } else { position.with_entries(&entries) })
}
