//! A record as its table holds it.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use super::fields;

/// How a row's cells are written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// The line is one cell.
    Whole,
    Separated(u8),
    /// An object. Each cell is the JSON of a member.
    Json,
}

/// What the rows of a table share.
#[derive(Debug)]
pub struct Head {
    pub names: Vec<String>,
    /// Whether the names come from the file, and are not made up.
    pub is_named: bool,
    pub syntax: Syntax,
    /// The column of the puzzle, or the 81 of its cells. It is empty where none is known.
    pub puzzle: Range<usize>,
}

impl Head {
    /// The head of a list with no header, whose lines have `width` fields.
    pub fn unnamed(syntax: Syntax, width: usize, puzzle: usize) -> Self {
        let name = |index| if index == puzzle { "puzzle".into() } else { made_up_name(index) };
        let names = (0..width).map(name).collect();
        Self { names, is_named: false, syntax, puzzle: puzzle..puzzle + 1 }
    }

    /// Whether `text` has just these columns, and cells in the puzzle's.
    pub fn fits(&self, text: &str) -> bool {
        // Without an early exit, this becomes vector code.
        let is_cell = |byte: u8| byte.is_ascii_alphanumeric() | matches!(byte, b'.' | b'+');
        let are_cells = |field: &str| field.bytes().fold(true, |so_far, it| so_far & is_cell(it));
        let Syntax::Separated(separator) = self.syntax else { return are_cells(text) };
        let mut fields = text.split(char::from(separator));
        fields.nth(self.puzzle.start).is_some_and(|field| field.len() == 81 && are_cells(field))
            && self.puzzle.end + fields.count() == self.names.len()
    }

    /// The head of `text`, if that has cells past the last column, and that is the puzzle's.
    pub fn widened_for(&self, text: &str) -> Option<Self> {
        let Syntax::Separated(separator) = self.syntax else { return None };
        let count = || memchr::memchr_iter(separator, text.as_bytes()).count();
        if self.puzzle.end < self.names.len() || count() < self.names.len() {
            return None;
        }
        let width = fields::split(text, separator).iter().rposition(|cell| !cell.is_empty())? + 1;
        let surplus = (self.names.len()..width).map(made_up_name);
        let names = self.names.iter().cloned().chain(surplus).collect();
        Some(Self { names, puzzle: self.puzzle.clone(), ..*self })
    }
}

fn made_up_name(index: usize) -> String {
    format!("column{}", index + 1)
}

/// A record with the cells beside it, just as they stood. A record that is in no table has one
/// cell, `puzzle`. Rows come from [`AnyReader::next_row`](crate::format::AnyReader::next_row).
#[derive(Clone, Debug)]
pub struct Row {
    pub(crate) head: Arc<Head>,
    body: Body,
}

#[derive(Clone, Debug)]
enum Body {
    /// Most rows are only copied, so they are not split before it is needed.
    Text(String),
    Cells(Vec<String>),
}

impl Row {
    pub(crate) fn of_text(head: Arc<Head>, text: String) -> Self {
        Self { head, body: Body::Text(text) }
    }

    pub(crate) fn of_cells(head: Arc<Head>, cells: Vec<String>) -> Self {
        Self { head, body: Body::Cells(cells) }
    }

    /// A row of nothing but a puzzle.
    pub(crate) fn bare(puzzle: String) -> Self {
        static HEAD: LazyLock<Arc<Head>> =
            LazyLock::new(|| Head::unnamed(Syntax::Whole, 1, 0).into());
        Self::of_text(HEAD.clone(), puzzle)
    }

    /// The names of its columns. In a list with no header they are `puzzle`, `column2` and so on.
    pub fn names(&self) -> &[String] {
        &self.head.names
    }

    /// The text of the cell under `name`, in either letter case.
    pub fn get(&self, name: &str) -> Option<String> {
        Some(self.plain(&self.cells()[self.position(name)?]).into_owned())
    }

    pub(crate) fn position(&self, name: &str) -> Option<usize> {
        position(self.names(), name)
    }

    /// The line, unless a cell has been changed.
    pub(crate) fn text(&self) -> Option<&str> {
        match &self.body {
            Body::Text(text) => Some(text),
            Body::Cells(_) => None,
        }
    }

    /// A cell for each name. Of a line with too many, the last takes the rest.
    pub(crate) fn cells(&self) -> Cow<'_, [String]> {
        let (text, separator) = match (&self.body, self.head.syntax) {
            (Body::Cells(cells), _) => return cells.into(),
            (Body::Text(text), Syntax::Separated(separator)) => (text, separator),
            (Body::Text(text), _) => return std::slice::from_ref(text).into(),
        };
        let (mut cells, width) = (fields::split_exactly(text, separator), self.names().len());
        while cells.len() > width && cells.pop_if(|cell| cell.trim().is_empty()).is_some() {}
        if cells.len() > width {
            let rest = cells.split_off(width - 1).join(&char::from(separator).to_string());
            cells.push(rest);
        }
        cells.resize(width, String::new());
        cells.into()
    }

    /// One of its cells as plain text.
    pub(crate) fn plain<'a>(&self, cell: &'a str) -> Cow<'a, str> {
        match self.head.syntax {
            Syntax::Json if cell == "null" => "".into(),
            Syntax::Json => serde_json::from_str::<String>(cell).map_or(cell.into(), Cow::Owned),
            Syntax::Whole | Syntax::Separated(_) => cell.into(),
        }
    }

    /// Plain text as one of its cells.
    pub(crate) fn cell(&self, text: String) -> String {
        if self.head.syntax == Syntax::Json {
            serde_json::Value::from(text).to_string()
        } else {
            text
        }
    }
}

/// The place of `name` among `names`: as it is written, or else in another letter case.
pub fn position(names: &[String], name: &str) -> Option<usize> {
    let like = || names.iter().position(|own| own.trim().to_lowercase() == name.to_lowercase());
    names.iter().position(|own| own == name).or_else(like)
}
