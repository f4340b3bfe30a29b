//! NumPy's `.npy` arrays. They are read as a list, with a line of text for each grid.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use crate::variant::SIZES;

const MAGIC: &[u8] = b"\x93NUMPY";
/// NumPy itself refuses a longer header.
const MAX_HEADER: u32 = 10_000;

/// The header of `count` grids of bytes. It has one length, so it can be put over an earlier one.
pub fn header(count: usize, size: u8) -> Vec<u8> {
    let text =
        format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({count}, {size}, {size}), }}");
    [MAGIC, &[1, 0, 118, 0], format!("{text:117}\n").as_bytes()].concat()
}

/// A stream as text: itself, or the lines of the array that it holds.
pub struct Text<R> {
    input: BufReader<R>,
    array: Option<Array>,
    line: Cursor<Vec<u8>>,
}

impl<R: Read> Text<R> {
    pub fn new(input: R) -> io::Result<Self> {
        let mut input = BufReader::new(input);
        let is_array = input.fill_buf()?.starts_with(MAGIC);
        let array = is_array.then(|| Array::read(&mut input)).transpose()?;
        Ok(Self { input, array, line: Cursor::default() })
    }
}

impl<R: Read> Read for Text<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(array) = &mut self.array else { return self.input.read(buffer) };
        if self.line.fill_buf()?.is_empty() {
            self.line = Cursor::new(array.next_lines(&mut self.input)?);
        }
        self.line.read(buffer)
    }
}

struct Array {
    /// The grids that are still to come.
    count: u64,
    size: usize,
    /// The bytes of a number.
    width: usize,
    kind: u8,
    is_big_endian: bool,
}

fn refusal(found: &str, expected: &str) -> io::Error {
    let found = found[..found.floor_char_boundary(60)].escape_debug();
    io::Error::other(format!("found a NumPy array {found}; expected {expected}"))
}

impl Array {
    fn read(input: &mut impl Read) -> io::Result<Self> {
        let (mut start, mut length, mut header) = ([0; 8], [0; 4], String::new());
        input.read_exact(&mut start)?;
        input.read_exact(&mut length[..if start[6] == 1 { 2 } else { 4 }])?;
        input
            .take(u32::from_le_bytes(length).min(MAX_HEADER).into())
            .read_to_string(&mut header)?;
        let value = |key: &str, open: char, close: char| {
            let (_, rest) = header.split_once(key)?.1.split_once(open)?;
            Some(rest.split_once(close)?.0.trim())
        };
        let (descr, shape) = value("'descr'", '\'', '\'')
            .zip(value("'shape'", '(', ')'))
            .ok_or_else(|| refusal("whose header is damaged", "one that numpy.save wrote"))?;
        let (order, kind, width) = match *descr.as_bytes() {
            [order, kind @ (b'i' | b'u'), width @ (b'1' | b'2' | b'4' | b'8')]
            | [order, kind @ b'f', width @ (b'4' | b'8')] => (order, kind, width - b'0'),
            _ => return Err(refusal(&format!("of type {descr}"), "integers")),
        };
        if value("'fortran_order'", ':', ',') != Some("False") {
            return Err(refusal("in Fortran order", "one saved from numpy.ascontiguousarray"));
        }
        let lengths: Option<Vec<u64>> =
            shape.split_terminator(',').map(|it| it.trim().parse().ok()).collect();
        let (count, size) = lengths.as_deref().and_then(grids_in).ok_or_else(|| {
            refusal(
                &format!("of shape ({shape})"),
                "(9, 9), (n, 81) or (n, 9, 9), or the like for another size",
            )
        })?;
        Ok(Self {
            count,
            size: size.into(),
            width: width.into(),
            kind,
            is_big_endian: order == b'>',
        })
    }

    /// The lines of the next few grids. Those before a cut are given before its error.
    fn next_lines(&mut self, input: &mut impl Read) -> io::Result<Vec<u8>> {
        let (length, mut bytes) = (self.size.pow(2) * self.width, Vec::new());
        input.take(self.count.min(256) * length as u64).read_to_end(&mut bytes)?;
        if self.count > 0 && bytes.len() < length {
            return Err(refusal("that is cut short", &format!("{} more grids", self.count)));
        }
        let mut text = Vec::new();
        for grid in bytes.chunks_exact(length) {
            self.count -= 1;
            let cells = grid.chunks(self.width).map(|bytes| self.number(bytes));
            let is_digit = |cell: f64| cell <= 9.0 && f64::from(cell as u8) == cell;
            if self.size == 9 && cells.clone().all(is_digit) {
                text.extend(cells.map(|cell| b'0' + cell as u8));
            } else {
                // As JSON, it has the reader's own message for a number that is no digit.
                let cells = Vec::from_iter(cells.map(|cell| format!("\"{cell}\"")));
                let rows = Vec::from_iter(cells.chunks(self.size).map(|row| row.join(",")));
                text.extend(format!("[[{}]]", rows.join("],[")).bytes());
            }
            text.push(b'\n');
        }
        Ok(text)
    }

    #[inline]
    fn number(&self, bytes: &[u8]) -> f64 {
        let join = |bits: u64, &byte: &u8| bits << 8 | u64::from(byte);
        let bits = if self.is_big_endian {
            bytes.iter().fold(0, join)
        } else {
            bytes.iter().rfold(0, join)
        };
        let unused = 64 - 8 * self.width;
        match (self.kind, self.width) {
            (b'f', 4) => f32::from_bits(bits as u32).into(),
            (b'f', _) => f64::from_bits(bits),
            (b'i', _) => ((bits << unused).cast_signed() >> unused) as f64,
            _ => bits as f64,
        }
    }
}

/// How many grids an array of this shape holds, and their size.
fn grids_in(shape: &[u64]) -> Option<(u64, u8)> {
    let size = |side: u64| u8::try_from(side).ok().filter(|side| SIZES.contains(side));
    let flat = |area: u64| size(area.isqrt()).filter(|&side| u64::from(side).pow(2) == area);
    match *shape {
        [area] => Some((1, flat(area)?)),
        [rows, columns]
            if rows == columns
                && let Some(size) = size(rows) =>
        {
            Some((1, size))
        }
        [count, area] => Some((count, flat(area)?)),
        [count, rows, columns] if rows == columns => Some((count, size(rows)?)),
        _ => None,
    }
}
