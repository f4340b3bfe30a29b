//! A puzzle from a file, and to a picture.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use ninefold::Budget;
use ninefold::format::AnyReader;
use ninefold::print::{Booklet, Entry, Picture, Width};
use pyo3::prelude::*;

use crate::errors::{BadRow, Failure, parse, value_error};
use crate::threads::Threads;

/// Each puzzle in a file as a line or a link, and the records that are none.
#[pyfunction]
pub fn read(
    py: Python,
    path: PathBuf,
    column: Option<String>,
    rules: Vec<String>,
) -> PyResult<(Vec<Option<String>>, Vec<BadRow>)> {
    let name = path.display();
    let file = File::open(&path)
        .map_err(|error| io::Error::new(error.kind(), format!("{name}: {error}")))?;
    let reader =
        AnyReader::new(file).rules(&rules.iter().map(parse).collect::<PyResult<Vec<_>>>()?);
    let (reader, budget) =
        (column.as_deref().into_iter().fold(reader, AnyReader::column), &Budget::unlimited());
    let read_all = || {
        let (mut puzzles, mut bad_rows) = (Vec::new(), Vec::new());
        for (row, result) in reader.enumerate().take_while(|_| budget.check().is_ok()) {
            match &result {
                Err(error) if error.is_in_record() => {
                    bad_rows.push(Failure::unreadable(error).in_row(row))
                }
                Err(error) => return Err(value_error(format_args!("{name}: {error}"))),
                Ok(_) => {}
            }
            puzzles.push(result.ok().map(|record| record.to_cell()));
        }
        Ok((puzzles, bad_rows))
    };
    Threads::new(Some(1), 1)?.run(py, budget, read_all)?
}

/// A puzzle as an SVG picture, with its rules.
#[pyfunction]
pub fn svg(text: &str, pixels: u32) -> PyResult<String> {
    let picture = Picture::SVG.width(Width::Pixels(pixels));
    let printed =
        Booklet::default().picture(&Entry::variant(parse(text)?), picture).map_err(value_error)?;
    String::from_utf8(printed.bytes).map_err(value_error)
}
