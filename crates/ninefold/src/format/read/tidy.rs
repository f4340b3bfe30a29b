//! The short cut through nine rows in no fixed layout: a spreadsheet's, or pencil marks.
//!
//! It takes only what leaves the parser no doubt, and gives up on all else.

use super::shortcut::first_line;
use crate::Position;
use crate::format::base::cell::{self, Content};

/// A grid at the start of a buffer.
pub struct Tidy {
    pub position: Position,
    /// The line of each row, counting from 1.
    pub rows: [u64; 9],
    /// How many lines it takes, and how many bytes.
    pub lines: u64,
    pub length: usize,
}

/// Reads nine rows, which rules may frame and part into bands, if an empty line or a title follows.
pub fn read(buffer: &[u8]) -> Option<Tidy> {
    let (mut cells, mut rows) = (Vec::with_capacity(90), [0; 9]);
    let (mut lines, mut length, mut style) = (0, 0, None);
    loop {
        let (row, rest) = (cells.len() / 9, &buffer[length..]);
        if row == 9 && matches!(rest, [b'A'..=b'W', b'a'..=b'w', b'a'..=b'w', ..]) {
            break;
        }
        let (line, line_length) = first_line(rest)?;
        (lines, length) = (lines + 1, length + line_length);
        let follows_row = if row == 0 { lines == 1 } else { rows[row - 1] + 1 == lines };
        if row == 9 && line.is_empty() {
            break;
        } else if row % 3 == 0 && follows_row && is_rule(line) {
            continue;
        }
        *rows.get_mut(row)? = lines;
        let own = read_row(line, &mut cells).filter(|_| is_plain_row(&cells[9 * row..]))?;
        if *style.get_or_insert(own) != own {
            return None;
        }
    }
    // A full first column may number the rows, and a grid with no 9 may be a smaller one.
    let is_given = |cell: &Content| matches!(cell, Content::Given(_));
    let has_nine = cells.iter().any(|it| matches!(it, Content::Given(digit) if digit.get() == 9));
    if cells.iter().step_by(9).all(is_given) || !has_nine {
        return None;
    }
    cell::check_groups(&cells).ok()?;
    Some(Tidy { position: cell::position(&cells).ok()?, rows, lines, length })
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Fields(u8),
    Words,
    Characters,
}

fn is_rule(line: &[u8]) -> bool {
    let is_stroke = |byte: &u8| matches!(byte, b'-' | b'+' | b'|' | b' ');
    line.iter().all(is_stroke) && line.iter().filter(|&&byte| byte == b'-').count() > 9
}

/// Nine cells, of which some are given and some not.
fn is_plain_row(cells: &[Content]) -> bool {
    let blanks = cells.iter().filter(|it| matches!(it, Content::Blank | Content::Zero)).count();
    cells.len() == 9 && blanks < 9 && !cells.iter().all(|it| matches!(it, Content::Given(_)))
}

fn read_row(line: &[u8], cells: &mut Vec<Content>) -> Option<Style> {
    let single = |byte: u8| {
        Content::from_char(byte.into()).filter(|_| matches!(byte, b'0'..=b'9' | b'.' | b'X'))
    };
    if let Some(separator) = memchr::memchr3(b',', b';', b'\t', line).map(|place| line[place]) {
        for field in line.split(|&byte| byte == separator) {
            cells.push(match *field {
                [] => Content::Blank,
                [byte] => single(byte)?,
                _ => return None,
            });
        }
        return Some(Style::Fields(separator));
    }
    let is_gap = |byte: &u8| matches!(byte, b' ' | b'|');
    let mut characters = line.iter().filter(|byte| !is_gap(byte));
    if line.iter().filter(|&&byte| byte == b'|').count() > 4 {
        return None;
    } else if characters.clone().count() == 9 {
        characters.try_for_each(|&byte| single(byte).map(|cell| cells.push(cell)))?;
        return Some(Style::Characters);
    }
    for word in line.split(is_gap).filter(|word| !word.is_empty()) {
        cells.push(match *word {
            [byte @ b'1'..=b'9'] => single(byte)?,
            [b'(', ref digits @ .., b')'] => Content::Candidates(cell::distinct_digits(digits)?),
            [_, _, ..] if word.len() < 9 => Content::Candidates(cell::distinct_digits(word)?),
            _ => return None,
        });
    }
    Some(Style::Words)
}
