//! Records with the rows that they stand in.

use std::io::Read;

use super::any::AnyReader;
use super::shape::Shape;
use super::shortcut::first_line;
use crate::format::base::row::Row;
use crate::format::base::{AnyRecord, ReadError};

impl<R: Read> AnyReader<R> {
    /// The next record or fault, with its row. To have every row, call this from the start.
    ///
    /// ```
    /// use ninefold::format::AnyReader;
    ///
    /// let file = format!("id,puzzle\n007,{}\n", ".".repeat(81));
    /// let (row, record) = AnyReader::new(file.as_bytes()).next_row().unwrap();
    /// assert_eq!((row.get("id").unwrap(), record?.line()), ("007".into(), 2));
    /// # Ok::<(), ninefold::format::ReadError>(())
    /// ```
    pub fn next_row(&mut self) -> Option<(Row, Result<AnyRecord, ReadError>)> {
        self.source.copies.get_or_insert_default();
        // A short cut leaves no copy of its line.
        let text =
            first_line(self.source.buffered()).and_then(|(line, _)| str::from_utf8(line).ok());
        if let Some(text) = text.map(String::from)
            && let Some(record) = self.next_plain().or_else(|| self.next_usual())
        {
            let record = AnyRecord::Classic(record);
            return Some((self.row_in_list(text).unwrap_or_else(|| bare(&record)), Ok(record)));
        }
        let result = self.next_parsed()?;
        let row = result.as_ref().map_or_else(ReadError::line, |record| Some(record.line()));
        let row = row.and_then(|line| self.row_at(line, result.is_ok()));
        let has_maps = matches!(&self.parser.shape, Shape::List(list) if list.has_maps);
        let row = match (row, &result) {
            // The row alone would be another puzzle.
            (Some(row), Ok(record)) if has_maps || self.parser.context.has_heading() => {
                with_puzzle(&row, record)
            }
            (Some(row), _) => row,
            (None, Ok(record)) => bare(record),
            (None, Err(_)) => Row::bare(String::new()),
        };
        Some((row, result))
    }

    fn row_at(&mut self, line: u64, is_read: bool) -> Option<Row> {
        self.source.forget_before(line);
        if let Some((_, row)) = self.parser.objects.pop_front_if(|object| object.0 == line) {
            // A line of JSON that is broken is all there is of its row.
            let copy =
                self.source.copies.as_ref()?.front().filter(|it| !is_read && it.1.len() < 10_000);
            return row.or_else(|| Some(Row::bare(copy?.1.clone())));
        }
        // A quoted cell may run on over several lines.
        let end = match &self.parser.shape {
            Shape::List(list) if list.columns.is_some() && self.parser.ready.is_empty() => {
                list.last_line.max(line)
            }
            _ => line,
        };
        let copies = self.source.copies.as_ref()?.iter().take_while(|copy| copy.0 <= end);
        let text = Vec::from_iter(copies.map(|copy| &*copy.1)).join("\n");
        self.row_in_list(text.clone()).or_else(|| (!is_read).then(|| Row::bare(text)))
    }

    fn row_in_list(&mut self, text: String) -> Option<Row> {
        let Shape::List(list) = &mut self.parser.shape else { return None };
        Some(Row::of_text(list.head_of(&text)?, text))
    }
}

fn bare(record: &AnyRecord) -> Row {
    Row::bare(record.to_cell())
}

fn with_puzzle(row: &Row, record: &AnyRecord) -> Row {
    let mut cells = row.cells().into_owned();
    match &mut cells[row.head.puzzle.clone()] {
        [cell] => *cell = row.cell(record.to_cell()),
        _ => return bare(record),
    }
    Row::of_cells(row.head.clone(), cells)
}
