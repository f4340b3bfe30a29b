//! The spellings of one cell, and the position that 81 of them make.

use std::sync::LazyLock;

use super::error::Problem;
use super::refuse;
use super::text::{counted, excerpt, is_blank};
use crate::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, Position};

const A_CELL: &str = "a digit, or one of . 0 X * _ - ? for a blank";

/// What a file says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Blank,
    /// A blank too, unless the file counts its digits from 0.
    Zero,
    Given(Digit),
    Entry(Digit),
    Candidates(DigitSet),
}

impl Content {
    #[inline]
    pub fn from_char(character: char) -> Option<Self> {
        // A table, since blanks fall at random and a branch on them would be mispredicted.
        static CELLS: LazyLock<[Option<Content>; 128]> = LazyLock::new(|| {
            std::array::from_fn(|code| match char::from(code as u8) {
                '0' => Some(Content::Zero),
                blank if is_blank(blank) => Some(Content::Blank),
                other => Digit::from_char(other).map(Content::Given),
            })
        });
        *CELLS.get(character as usize)?
    }

    /// A cell in a field of its own: nothing, a character, or a number such as `8.0` or `-1`.
    pub fn from_field(field: &str) -> Option<Self> {
        let number = || field.replace(',', ".").parse::<f64>().ok();
        match *field.trim_matches('\'').as_bytes() {
            [] | [b'-', b'1'] | [b'N', b'A'] => Some(Self::Blank),
            [byte] => Self::from_char(char::from(byte)),
            [first @ b'0'..=b'9', b'.' | b',' | b'e' | b'E', ..]
                if number()? == f64::from(first - b'0') =>
            {
                Self::from_char(char::from(first))
            }
            [b'-' | b'n' | b'N', ..] if number().is_some_and(|n| n == -1.0 || n.is_nan()) => {
                Some(Self::Blank)
            }
            _ => None,
        }
    }

    /// A cell of a pencil-mark grid. `+6` is an entry, as is SudoCue's `u6`. Forums have no spelling
    /// for an empty cell with one candidate left, or none, so those are `(6)` and `()`.
    pub fn from_group(group: &str) -> Option<Self> {
        let digits = |text: &str| distinct_digits(text.as_bytes());
        if let Some(inside) = group.strip_prefix('(').and_then(|group| group.strip_suffix(')')) {
            return digits(inside).map(Self::Candidates);
        }
        if let Some(entry) = group.strip_prefix(['+', 'u']) {
            return digits(entry)?.single().map(Self::Entry);
        }
        // A step is shown by signs on its cells, and a dash before each candidate that it removes.
        let is_sign = |character| matches!(character, '*' | '#' | '@' | '^' | '%' | 'A'..='F');
        let digits =
            digits(group).or_else(|| digits(&group.trim_matches(is_sign).replace('-', "")))?;
        (digits.len() > 1).then_some(Self::Candidates(digits))
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::from_field(word).or_else(|| Self::from_group(word))
    }
}

/// The digits that `text` spells, if it is nothing else and has none twice.
#[inline]
pub fn distinct_digits(text: &[u8]) -> Option<DigitSet> {
    let digits: Option<DigitSet> =
        text.iter().map(|byte| Digit::new(byte.wrapping_sub(b'0'))).collect();
    digits.filter(|digits| digits.len() == text.len())
}

/// Reads cells that are written side by side, where `+6` is a player's entry.
pub fn packed(text: impl IntoIterator<Item = char>) -> Result<Vec<Content>, Problem> {
    let mut characters = text.into_iter();
    let mut cells = Vec::with_capacity(9);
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

/// Reads a cell from each field.
pub fn parted(
    fields: &[impl AsRef<str>],
    read: fn(&str) -> Option<Content>,
) -> Result<Vec<Content>, Problem> {
    let read = |(field, number): (&str, usize)| {
        read(field).ok_or_else(|| {
            Problem::unexpected(format_args!("{} in field {number}", excerpt(field)), A_CELL)
        })
    };
    fields.iter().map(AsRef::as_ref).zip(1..).map(read).collect()
}

/// The position that 81 cells make.
pub fn position(cells: &[Content]) -> Result<Position, Problem> {
    if cells.len() != 81 {
        return Err(Problem::unexpected(counted(cells.len(), "cell"), 81));
    }
    let (mut givens, mut entries) = (Grid::EMPTY, Grid::EMPTY);
    let (mut zeros, mut blanks, mut candidates) = (CellSet::EMPTY, 0, None);
    for (cell, &content) in Cell::all().zip(cells) {
        match content {
            Content::Blank => blanks += 1,
            Content::Zero => zeros.insert(cell),
            Content::Given(digit) => givens.set(cell, digit),
            Content::Entry(digit) => entries.set(cell, digit),
            Content::Candidates(digits) => {
                candidates.get_or_insert(Candidates::from_fn(|_| DigitSet::ALL))[cell] = digits;
            }
        }
    }
    let may_be_digits = |zeros: CellSet| zeros.iter().all(|cell| !cell.peers().intersects(zeros));
    if blanks > 0 && !zeros.is_empty() && !givens.bytes().contains(&9) && may_be_digits(zeros) {
        let found = "the digits 0 to 8, with another sign for a blank";
        return Err(Problem::unexpected(found, "1 to 9; add one to each digit"));
    }
    let position = Position::new(givens);
    let position = if entries == Grid::EMPTY { position } else { position.with_entries(&entries) };
    refuse::unless_triples(candidates.iter().fold(position, Position::with_candidates))
}

/// Candidates among blanks are two digits that ran together. The fault comes with its row.
pub fn check_groups(cells: &[Content]) -> Result<(), (usize, Problem)> {
    let blanks = cells.iter().filter(|cell| matches!(cell, Content::Blank | Content::Zero));
    let group = cells.iter().position(|cell| matches!(cell, Content::Candidates(_)));
    let problem =
        || Problem::unexpected("several digits in a cell", "one, or no blanks beside them");
    group.filter(|_| blanks.count() > 1).map_or(Ok(()), |index| Err((index / 9, problem())))
}

/// Whether `whole` has every digit of `part`.
pub fn is_part(part: &[u8], whole: &[u8]) -> bool {
    part.len() == whole.len()
        && part.iter().zip(whole).all(|(&digit, &other)| digit == 0 || digit == other)
}
