//! A puzzle of any size and rules, in each format that can hold it.

use super::rows;
use crate::format::base::{AnyRecord, Format};
use crate::format::document::{ipuz, json_grid};
use crate::format::fpuzzles;
use crate::variant::{Grid, Layout, Sudoku};

impl AnyRecord {
    /// The puzzle in one cell of a table: a line, or a link where a line would lose its rules or
    /// regions. It is empty if no link holds them either.
    #[doc(hidden)]
    pub fn to_cell(&self) -> String {
        if let Self::Classic(record) = self {
            return record.position().givens().to_line();
        }
        let sudoku = &*self.sudoku();
        let bytes = text(sudoku, Format::Line).or_else(|_| text(sudoku, Format::Link));
        String::from_utf8_lossy(&bytes.unwrap_or_default()).trim_end().into()
    }
}

/// The puzzle's text, or else the name of what the format would lose.
pub fn text(sudoku: &Sudoku, format: Format) -> Result<Vec<u8>, String> {
    let line = |text: String| (text + "\n").into_bytes();
    match format {
        Format::Fpuzzles => fpuzzles::write(sudoku).map(line),
        Format::Link => fpuzzles::write(sudoku).map(|text| line(fpuzzles::link::write(&text))),
        Format::Ipuz => ipuz::write_sudoku(sudoku).map(line).map_err(String::from),
        _ => {
            let digits = digits(sudoku, format)?;
            let is_standard = Layout::standard(sudoku.size()).as_ref() == Ok(sudoku.layout());
            // A frame shows boxes of any shape, but one of nine rows is always read as classic.
            let is_framed = format == Format::Grid && boxes(sudoku).is_some() && sudoku.size() != 9;
            match sudoku.rules().first() {
                Some(rule) => Err(rule.name().into()),
                None if is_standard || is_framed => Ok(digits),
                None => Err("regions".into()),
            }
        }
    }
}

/// The height and width of the boxes, unless they are mere rows or columns.
fn boxes(sudoku: &Sudoku) -> Option<(u8, u8)> {
    sudoku.layout().box_shape().filter(|&(height, width)| height.min(width) > 1)
}

/// The text of the givens alone, or else the name of what the format lacks for them.
pub fn digits(sudoku: &Sudoku, format: Format) -> Result<Vec<u8>, String> {
    let (grid, alphabet) = (sudoku.givens(), sudoku.notes.alphabet);
    let mut out = Vec::new();
    let written = match format {
        Format::Grid => return Ok((framed(sudoku, grid) + "\n").into()),
        Format::Line => rows::line(&mut out, grid, alphabet),
        Format::Spaced => rows::spaced(&mut out, grid, alphabet),
        Format::Csv => rows::csv(&mut out, grid, alphabet),
        Format::Sdk => rows::packed(&mut out, grid, alphabet),
        Format::Json => json_grid::write(&mut out, grid.as_bytes()),
        Format::Marks | Format::OpenSudoku => return Err(lost_in_classic(sudoku)),
        Format::Fpuzzles | Format::Link | Format::Ipuz => {
            let bare = Sudoku::new(sudoku.layout().clone(), grid.clone(), Vec::new());
            return text(&bare.expect("the parts are those of a puzzle"), format);
        }
    };
    written.expect("writing to memory succeeds");
    Ok(out)
}

fn lost_in_classic(sudoku: &Sudoku) -> String {
    match sudoku.rules().first() {
        _ if sudoku.size() != 9 => format!("size, {0}×{0}", sudoku.size()),
        Some(rule) => rule.name().into(),
        None => "regions".into(),
    }
}

/// A grid of the puzzle in a frame, with no line end after the last line.
pub fn framed(sudoku: &Sudoku, grid: &Grid) -> String {
    let (mut out, size) = (Vec::new(), sudoku.size());
    let boxes = boxes(sudoku).unwrap_or((size, size));
    rows::framed(&mut out, grid, sudoku.notes.alphabet, boxes).expect("writing to memory succeeds");
    String::from_utf8_lossy(&out).trim_end().into()
}
