//! The short cut through a file whose grids differ in nothing but their cells.
//!
//! In most formats every grid has the same length, so each cell has a fixed place. A template takes
//! only what is known to read back: what the [`Writer`] could have written, or the like of a line
//! that the parser has read.

use std::sync::LazyLock;

use crate::Grid;
use crate::format::base::Format;
use crate::format::sizes::regions::is_patchy;
use crate::format::write::Writer;

/// Stands for a cell in a template's text.
const SLOT: u8 = 0;

pub static TEMPLATES: LazyLock<[Template; 5]> = LazyLock::new(|| {
    [Format::Grid, Format::Spaced, Format::Sdk, Format::Json, Format::Ipuz].map(Template::of)
});

pub struct Template {
    pub format: Format,
    pub text: Vec<u8>,
    /// The place of each cell in the text.
    slots: [usize; 81],
    blank: u8,
    /// How many lines it takes.
    pub lines: u64,
    /// The line of each row, counting from 1.
    pub rows: [u64; 9],
}

impl Template {
    fn of(format: Format) -> Self {
        let [blanks, ones] = [0, 1].map(|cell| record(format, &Grid::from_bytes([cell; 81])));
        let text: Vec<_> =
            blanks.iter().zip(&ones).map(|(&a, &b)| if a == b { a } else { SLOT }).collect();
        let blank = blanks[memchr::memchr(SLOT, &text).expect("a grid has cells")];
        Self::new(format, text, blank)
    }

    /// The template of a line of JSON with 81 digits, and the grid that those would be.
    pub fn like(line: &[u8]) -> Option<(Self, Grid)> {
        let is_json = matches!(line, [b'[' | b'{', ..]) && !line.contains(&SLOT);
        if !is_json || line.iter().filter(|byte| byte.is_ascii_digit()).count() != 81 {
            return None;
        }
        let text = line.iter().map(|&byte| if byte.is_ascii_digit() { SLOT } else { byte });
        let template = Self::new(Format::Json, text.collect(), b'0');
        template.read(line).map(|grid| (template, grid))
    }

    fn new(format: Format, text: Vec<u8>, blank: u8) -> Self {
        let slots: Vec<_> = memchr::memchr_iter(SLOT, &text).collect();
        let lines_in = |text: &[u8]| memchr::memchr_iter(b'\n', text).count() as u64;
        Self {
            format,
            blank,
            lines: lines_in(&text),
            rows: std::array::from_fn(|row| lines_in(&text[..slots[row * 9]]) + 1),
            slots: std::array::from_fn(|cell| slots[cell]),
            text,
        }
    }

    /// The grid at the start of `buffer`, if that fits.
    pub fn read(&self, buffer: &[u8]) -> Option<Grid> {
        let text = buffer.get(..self.text.len())?;
        // These loops have no branch, and so become vector code.
        let fits = |(&byte, &expected): (&u8, &u8)| (byte == expected) | (expected == SLOT);
        if !text.iter().zip(&self.text).fold(true, |so_far, pair| so_far & fits(pair)) {
            return None;
        }
        let (mut cells, mut are_cells) = (self.slots.map(|place| text[place]), true);
        for cell in &mut cells {
            let is_digit = matches!(*cell, b'1'..=b'9');
            are_cells &= is_digit | (*cell == self.blank);
            *cell = u8::from(is_digit) * (*cell % 16);
        }
        // A map of regions looks like a full grid.
        let is_map = || !cells.contains(&0) && is_patchy(&cells, 9);
        (are_cells && !is_map()).then(|| Grid::from_bytes(cells))
    }
}

/// A grid as it is written, with whatever parts it from the next.
fn record(format: Format, grid: &Grid) -> Vec<u8> {
    let [one, mut two] = [1, 2].map(|count| {
        let mut writer = Writer::new(Vec::new(), format);
        let written = (0..count).try_for_each(|_| writer.write(grid));
        written.and_then(|()| writer.finish()).expect("writing to memory succeeds")
    });
    two.truncate(two.len() - one.len());
    two
}
