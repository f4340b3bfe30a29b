//! Reads the lines that large lists consist of straight from the buffer.
//!
//! Parsing a line takes many times longer than solving it. A short cut takes only what the parser
//! would read in the same way, and gives the puzzle with its length in bytes.

use super::shape::{Parser, Shape};
use crate::Position;
use crate::format::base::Format;
use crate::format::line::cells::read_digits;
use crate::format::list::List;
use crate::format::sizes::regions::is_patchy;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ShortCut {
    List,
    Table,
}

impl ShortCut {
    /// One may be taken straight after a 9×9 of a list, when nothing is pending.
    pub fn after(line: u64, parser: &Parser) -> Option<Self> {
        let Shape::List(list) = &parser.shape else { return None };
        let is_next = list.has_records && list.last_line == line && parser.ready.is_empty();
        let is_classic =
            parser.context.is_plain() && parser.context.last_size == Some(9) && !list.has_maps;
        let is_allowed = matches!(parser.format, None | Some(Format::Line | Format::Csv));
        let short_cut = if list.columns.is_some() { Self::Table } else { Self::List };
        (is_next && is_classic && is_allowed).then_some(short_cut)
    }
}

/// A line of 81 digits and dots.
#[inline]
pub fn plain_line(buffer: &[u8]) -> Option<(Position, usize)> {
    let (cells, rest) = buffer.split_first_chunk::<81>()?;
    let length = match rest {
        [b'\n', ..] => 82,
        [b'\r', b'\n', ..] => 83,
        _ => return None,
    };
    Some((read_digits(cells)?.into(), length))
}

/// The same, and then a solution or some ratings.
pub fn labelled_line(buffer: &[u8]) -> Option<(Position, usize)> {
    let (line, length) = first_line(buffer)?;
    let (cells, [b',' | b';' | b'\t' | b' ', label @ ..]) = line.split_first_chunk()? else {
        return None;
    };
    let is_label = match label.len() {
        ..30 => all(label, |byte| {
            matches!(byte, b'0'..=b'9' | b'.' | b',' | b';' | b'/' | b'\t' | b' ')
        }),
        81 => all(label, |byte| matches!(byte, b'1'..=b'9')) && !is_patchy(label, 9),
        _ => false,
    };
    Some((read_digits(cells).filter(|_| is_label)?.into(), length))
}

/// A row under a header, if it is ASCII with no quotes, and starts as no comment does.
pub fn table_row(buffer: &[u8], list: &List) -> Option<(Position, usize)> {
    let (line, length) = first_line(buffer)?;
    let is_plain = (line.first()?.is_ascii_alphanumeric() || line[0] == b'.')
        && line.is_ascii()
        && memchr::memchr3(b'"', b'\r', 0, line).is_none();
    let line = str::from_utf8(line).ok().filter(|_| is_plain)?;
    Some((list.columns.as_ref()?.read_usual(line)?, length))
}

/// The first line, if it is short, and its length with its end.
pub fn first_line(buffer: &[u8]) -> Option<(&[u8], usize)> {
    let end = memchr::memchr(b'\n', &buffer[..buffer.len().min(1000)])?;
    Some((buffer[..end].strip_suffix(b"\r").unwrap_or(&buffer[..end]), end + 1))
}

/// Without an early exit, this becomes vector code.
fn all(bytes: &[u8], test: impl Fn(u8) -> bool) -> bool {
    bytes.iter().fold(true, |so_far, &byte| so_far & test(byte))
}
