//! Reads the lines that large lists consist of straight from the buffer.
//!
//! Asking the table about each line takes many times longer than solving. A short cut takes only
//! what the table would read in the same way, and gives the puzzle with its length in bytes.

use super::dataset::Columns;
use super::line::{MIN_STUB, read_digits};
use super::recognise::Context;
use super::refuse;
use crate::Grid;

/// A line of 81 digits and dots.
#[inline]
pub(super) fn plain_line(buffer: &[u8]) -> Option<(Grid, usize)> {
    let (cells, rest) = buffer.split_first_chunk::<81>()?;
    let length = match rest {
        [b'\n', ..] => 82,
        [b'\r', b'\n', ..] => 83,
        _ => return None,
    };
    Some((read_digits(cells)?, length))
}

/// A record of a data set or, with no header, a puzzle and then its solution or rating.
pub(super) fn line_of_fields(buffer: &[u8], context: &Context) -> Option<(Grid, usize)> {
    let end = memchr::memchr(b'\n', &buffer[..buffer.len().min(1000)])?;
    let line = &buffer[..end];
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    let cells = match &context.columns {
        Some(columns) => named_field(line, columns)?,
        None => first_field(line)?,
    };
    Some((read_digits(cells)?, end + 1))
}

fn named_field<'a>(line: &'a [u8], columns: &Columns) -> Option<&'a [u8; 81]> {
    let is_plain = |byte: u8| {
        byte.is_ascii_alphanumeric() | (byte == columns.separator) | b".-_".contains(&byte)
    };
    // Without an early exit, this becomes vector code.
    let is_plain = line.iter().fold(true, |so_far, &byte| so_far & is_plain(byte));
    let field =
        str::from_utf8(line).ok()?.split(char::from(columns.separator)).nth(columns.puzzle)?;
    let is_sound = is_plain
        && columns.rules.is_empty()
        && !refuse::is_rounded_in_full(field)
        && field.contains(['.', '0']);
    field.as_bytes().try_into().ok().filter(|_| is_sound)
}

fn first_field(line: &[u8]) -> Option<&[u8; 81]> {
    let (cells, [b',' | b';' | b'\t' | b' ', label @ ..]) = line.split_first_chunk()? else {
        return None;
    };
    let is_label = match label.len() {
        ..MIN_STUB => label.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.')),
        81 => label.iter().all(|byte| matches!(byte, b'1'..=b'9')),
        _ => false,
    };
    is_label.then_some(cells)
}
