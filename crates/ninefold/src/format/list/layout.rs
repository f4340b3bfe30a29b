//! How a list's records are laid out, which tells its header and its lost records from titles.

use super::columns::{ANSWERS, NAMES, OUTPUTS};
use crate::format::base::row::{Head, Syntax};
use crate::format::base::text::{self, is_among, is_failure};
use crate::format::base::{fields, rules};
use crate::format::line::labels;

#[derive(Default)]
pub struct Layout {
    /// What parts the fields, if the puzzle is one of several.
    pub separator: Option<u8>,
    width: usize,
    puzzle: usize,
    /// The stem of what stands before the puzzle, if that holds a number and is no assignment.
    label: Option<String>,
    /// Whether a record starts with its puzzle, and spells no blank as 0.
    may_start_with_dots: bool,
}

/// The text with 0 for each number, and one space after each word.
fn stem(text: &str) -> String {
    let spell = |c: char| if c.is_ascii_digit() { '0' } else { c };
    let words = text.split_inclusive(char::is_whitespace).filter(|word| !word.trim().is_empty());
    let mut stem: Vec<_> = words.flat_map(str::chars).map(spell).collect();
    stem.dedup_by(|a, b| a == b && *a == '0');
    stem.into_iter().collect()
}

impl Layout {
    pub fn of(record: &str) -> Self {
        let fields: Vec<_> = labels::fields(record).collect();
        let Some(puzzle) = labels::place(&fields).map(|index| fields[index]) else {
            return Self::default();
        };
        let before = record.split_once(puzzle).unwrap_or_default().0;
        let is_label = |stem: &String| stem.contains('0') && !stem.contains(" = ");
        let label = Some(stem(before.trim_end_matches(['"', '`']))).filter(is_label);
        let may_start_with_dots = before.trim().is_empty() && !puzzle.contains('0');
        let mut separators = b"\t;,| ".iter().copied().filter(|it| record.as_bytes().contains(it));
        let parted = separators.find_map(|separator| {
            let fields = fields::split(record, separator);
            let puzzle =
                fields.iter().position(|it| it.trim_matches(['`', '\'', '=', '"']) == puzzle)?;
            // In source code, a comma or a semicolon ends the line and parts nothing.
            let is_parted = fields.len() > 2 || fields.len() == 2 && !fields[1].is_empty();
            is_parted.then_some((Some(separator), fields.len(), puzzle))
        });
        let (separator, width, puzzle) = parted.unwrap_or_default();
        Self { separator, width, puzzle, label, may_start_with_dots }
    }

    /// The head of the records, under `header` if they have one.
    pub fn head(&self, header: Option<&str>) -> Head {
        let syntax = self.separator.map_or(Syntax::Whole, Syntax::Separated);
        let unnamed = Head::unnamed(syntax, self.width.max(1), self.puzzle);
        let Some(mut names) = header.map(|header| self.split(header)) else { return unnamed };
        // pandas has no name for its index.
        while names.len() < self.width {
            names.insert(0, String::new());
        }
        Head { names, is_named: true, ..unnamed }
    }

    fn split(&self, line: &str) -> Vec<String> {
        self.separator.map_or_else(
            || vec![line.trim().trim_matches('"').into()],
            |it| fields::split(line, it),
        )
    }

    /// Whether `line` starts as the records do, but for its number.
    pub fn has_label(&self, line: &str) -> bool {
        self.label.as_ref().is_some_and(|label| stem(line).starts_with(label))
    }

    /// Whether `line` has the records' label or their fields.
    pub fn fits(&self, line: &str) -> bool {
        let fields = self.split(line);
        let is_as_wide = fields.len() == self.width;
        let has_failed = fields.get(self.puzzle).is_some_and(|field| is_failure(field));
        match self.separator {
            // A remark may start with a number too, as "2 puzzles were solved" does.
            Some(b' ') if self.label.as_deref() == Some("0 ") => {
                self.has_label(line) && (is_as_wide || has_failed)
            }
            _ if self.has_label(line) => true,
            None | Some(b' ') => false,
            Some(b',' | b';') if line.contains(", ") || line.contains("; ") => {
                is_as_wide && has_failed
            }
            Some(_) => is_as_wide,
        }
    }

    /// Whether `text` may be all that is left of a record.
    pub fn may_be_cut_to(&self, text: &str) -> bool {
        text.chars().all(text::is_cell)
            && text.contains(|c: char| c.is_alphanumeric() || c == '.')
            && !text::is_date_or_rating(text)
            && (text != "..." || self.may_start_with_dots)
    }

    /// What stands in `line` in the puzzle's place, as far as that is known.
    pub fn puzzle_in(&self, line: &str) -> String {
        let mut fields = self.split(line);
        if fields.len() == self.width { fields.swap_remove(self.puzzle) } else { line.into() }
    }

    /// Whether `line` is a header that says so, by the name of a column.
    pub fn is_named_by(&self, line: &str) -> bool {
        let names = self.split(line);
        let has_name_among = |list| {
            let mut words =
                names.iter().filter(|it| !it.contains(' ')).flat_map(|it| it.split('_'));
            words.any(|word| is_among(word, list))
        };
        if self.separator.is_some_and(|it| it != b' ') {
            return self.may_be_header(line)
                && [NAMES, ANSWERS, OUTPUTS].into_iter().any(has_name_among);
        }
        // pandas has no name for its index.
        let are_names = (names.len()..=names.len() + 1).contains(&self.width.max(1))
            && line.chars().all(|c| c.is_alphanumeric() || " _\"".contains(c))
            && !names.iter().any(|name| name.starts_with(char::is_numeric));
        // With capitals, "Sudoku" and "Solution" are titles. "Prediction" is none.
        let may_be_title =
            line.contains(char::is_uppercase) && !names.iter().any(|it| rules::holds_rules(it));
        are_names
            && (has_name_among(OUTPUTS)
                || !may_be_title && [NAMES, ANSWERS].into_iter().any(has_name_among))
    }

    /// Whether `line` has the records' fields, and each may name a column.
    pub fn may_be_header(&self, line: &str) -> bool {
        let names = self.split(line);
        let names = || names.iter().filter(|name| !name.is_empty());
        let is_name = |name: &String| text::words(name).next().is_some() && !is_failure(name);
        // pandas numbers the columns that have no names.
        let are_numbered = names().zip(0..).all(|(name, number)| name.parse() == Ok(number));
        let are_names = names().all(|name| is_name(name) || name == "#") && !self.has_label(line);
        self.separator.is_some_and(|it| it != b' ')
            && self.fits(line)
            && (are_names || are_numbered)
    }
}
