//! Writes rows, with any cells that are added to them.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use super::column::{Column, Value};
use super::facts::Facts;
use crate::format::row::{Head, Syntax, position};
use crate::format::{Row, SEPARATORS, WriteError};
use crate::names::named;
use crate::report::Fault;

/// A format for rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TableFormat {
    /// Cells parted by commas, under a header.
    Csv,
    /// The same with tabs.
    Tsv,
    /// An object on each line.
    Jsonl,
}

named!(TableFormat, "table format");

impl TableFormat {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Csv, Self::Tsv, Self::Jsonl];

    /// The name on the command line, such as `csv`.
    pub const fn name(self) -> &'static str {
        ["csv", "tsv", "jsonl"][self as usize]
    }

    /// The format that the extension of `path` asks for.
    pub fn for_path(path: impl AsRef<Path>) -> Option<Self> {
        match path.as_ref().extension()?.to_ascii_lowercase().to_str()? {
            "json" | "ndjson" => Some(Self::Jsonl),
            extension => extension.parse().ok(),
        }
    }

    const fn syntax(self) -> Syntax {
        [Syntax::Separated(b','), Syntax::Separated(b'\t'), Syntax::Json][self as usize]
    }
}

/// Writes rows as one table, whose columns are those of the first. Give it a buffered output.
#[derive(Clone, Debug)]
pub struct TableWriter {
    added: Vec<Column>,
    format: Option<TableFormat>,
    /// Whether a list with no header becomes a table.
    starts_table: bool,
    /// That of the first row, and how the rows are written.
    first: Option<(Arc<Head>, Syntax)>,
}

impl TableWriter {
    /// A writer of rows as they are. With no `format` they keep their own, and a list stays a list.
    pub fn new(format: Option<TableFormat>) -> Self {
        Self { added: Vec::new(), format, starts_table: format.is_some(), first: None }
    }

    /// A writer that adds `columns` and then `error`, which is empty or a [`Fault`]. A name that is
    /// taken gets a number, as in `solution_2`. With no `format`, a list becomes CSV.
    pub fn adding(columns: &[Column], format: Option<TableFormat>) -> Self {
        Self { added: columns.into(), starts_table: true, ..Self::new(format) }
    }

    /// Writes the header for `row`, unless there is one. A table has it even if no row is written.
    #[doc(hidden)]
    pub fn start(&mut self, out: &mut impl Write, row: &Row) -> io::Result<()> {
        if self.first.is_some() {
            return Ok(());
        }
        let Head { names, is_named, syntax: own, .. } = &*row.head;
        let is_table = match own {
            Syntax::Separated(separator) => *is_named && SEPARATORS.contains(separator),
            _ => *own == Syntax::Json,
        };
        let keeps_own = self.format.is_none() && (is_table || !self.starts_table);
        let syntax =
            if keeps_own { *own } else { self.format.unwrap_or(TableFormat::Csv).syntax() };
        self.first = Some((row.head.clone(), syntax));
        if syntax == Syntax::Json || !(*is_named || self.starts_table) {
            return Ok(());
        }
        let own_names = names.iter().map(|name| as_text(name.into(), *own != Syntax::Json));
        write_cells(
            out,
            own_names.chain(self.added_names(names).into_iter().map(Cow::from)),
            syntax,
        )?;
        writeln!(out)
    }

    /// Makes the next row the first of another table.
    #[doc(hidden)]
    pub fn restart(&mut self) {
        self.first = None;
    }

    /// Writes a row, with the `facts` for any columns that are added.
    pub fn write(
        &mut self,
        out: &mut impl Write,
        row: &Row,
        facts: Option<&Facts>,
    ) -> Result<(), WriteError> {
        let fault = facts.and_then(|facts| Some(facts.problem.as_ref()?.fault()));
        self.write_row(out, row, facts.map_or(&[], |facts| &facts.values), fault)
    }

    /// Writes a row whose puzzle could not be read, with those of its cells that have a column.
    pub fn write_unreadable(&mut self, out: &mut impl Write, row: &Row) -> Result<(), WriteError> {
        self.write_row(out, row, &[], Some(Fault::Unreadable))
    }

    fn write_row(
        &mut self,
        out: &mut impl Write,
        row: &Row,
        values: &[Value],
        fault: Option<Fault>,
    ) -> Result<(), WriteError> {
        self.start(out, row)?;
        let (first, syntax) = self.first.as_ref().expect("the table is started");
        // A list's labels are no columns, and an unreadable row is reported as it is.
        let may_drop = !row.head.is_named || fault == Some(Fault::Unreadable);
        let fault = fault.map_or(Value::Empty, |fault| Value::Name(fault.name()));
        let values = (0..self.added.len()).map(|index| values.get(index).unwrap_or(&Value::Empty));
        let values = values.chain((!self.added.is_empty()).then_some(&fault));
        if *syntax == Syntax::Json {
            return Ok(self.write_object(out, row, values)?);
        }
        let is_list = !(self.starts_table || first.is_named || row.head.is_named);
        let (head, syntax) = if is_list { (&row.head, row.head.syntax) } else { (first, *syntax) };
        let is_copy = is_list
            || self.added.is_empty()
                && row.head.is_named
                && row.head.syntax == syntax
                && row.names().starts_with(&head.names);
        match row.text().filter(|text| is_copy || is_tidy(text, row, head, syntax)) {
            Some(text) => out.write_all(text.as_bytes())?,
            None => {
                let (cells, is_own) =
                    (row.cells(), is_list || row.head.is_named && row.head.syntax != Syntax::Json);
                let cell = |place: Option<usize>| {
                    place.map_or("".into(), |it| as_text(row.plain(&cells[it]), is_own))
                };
                write_cells(out, places(row, head, may_drop)?.into_iter().map(cell), syntax)?;
            }
        }
        for value in values {
            // No value needs quotes, or starts as a formula does.
            out.write_all(&[separator(syntax)])?;
            match value {
                Value::Empty => {}
                Value::Line(line) => out.write_all(line.as_bytes())?,
                _ => write!(out, "{value}")?,
            }
        }
        Ok(out.write_all(b"\n")?)
    }

    fn write_object<'a>(
        &self,
        out: &mut impl Write,
        row: &Row,
        values: impl Iterator<Item = &'a Value>,
    ) -> io::Result<()> {
        let (cells, string) = (row.cells(), |text: &str| serde_json::Value::from(text).to_string());
        let own = cells
            .iter()
            .map(|cell| if row.head.syntax == Syntax::Json { cell.clone() } else { string(cell) });
        let added_names = self.added_names(row.names());
        let members = row
            .names()
            .iter()
            .chain(&added_names)
            .zip(own.chain(values.map(|it| it.to_json().to_string())));
        let members = Vec::from_iter(members.map(|(name, value)| string(name) + ":" + &value));
        writeln!(out, "{{{}}}", members.join(","))
    }

    fn added_names(&self, own: &[String]) -> Vec<String> {
        let mut names = own.to_vec();
        let error = (!self.added.is_empty()).then_some("error");
        for name in self.added.iter().map(|column| column.name()).chain(error) {
            let mut choices =
                [name.into()].into_iter().chain((2..).map(|it| format!("{name}_{it}")));
            names.extend(
                choices
                    .find(|choice| !names.iter().any(|it| it.trim().eq_ignore_ascii_case(choice))),
            );
        }
        names.split_off(own.len())
    }
}

fn separator(syntax: Syntax) -> u8 {
    if let Syntax::Separated(separator) = syntax { separator } else { b',' }
}

/// Whether `text`, the line of `row`, can stand under `head` as it is.
fn is_tidy(text: &str, row: &Row, head: &Arc<Head>, syntax: Syntax) -> bool {
    let separators = memchr::memchr_iter(separator(syntax), text.as_bytes()).count();
    Arc::ptr_eq(&row.head, head)
        && (head.is_named && head.syntax == syntax
            || head.syntax == Syntax::Whole && !is_formula(text))
        && separators + 1 == head.names.len()
        && !text.contains('"')
}

/// For each column of `head`, the cell of `row` that belongs there.
fn places(row: &Row, head: &Head, may_drop: bool) -> Result<Vec<Option<usize>>, WriteError> {
    if row.names() == head.names {
        return Ok((0..head.names.len()).map(Some).collect());
    }
    let mut places = vec![None; head.names.len()];
    for (index, name) in row.names().iter().enumerate() {
        let are_puzzles = row.head.puzzle == (index..index + 1) && head.puzzle.len() == 1;
        let column =
            if are_puzzles { Some(head.puzzle.start) } else { position(&head.names, name) };
        match column.filter(|&column| places[column].is_none()) {
            Some(column) => places[column] = Some(index),
            None if may_drop => {}
            None => return Err(WriteError::NoColumn { name: name.clone() }),
        }
    }
    Ok(places)
}

fn is_formula(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@', '\t', '\r']) && text.parse::<f64>().is_err()
}

/// A cell that a spreadsheet will not run. One that `was_cell` of a spreadsheet's file stays as it is.
fn as_text(text: Cow<'_, str>, was_cell: bool) -> Cow<'_, str> {
    if !was_cell && is_formula(&text) { format!("'{text}").into() } else { text }
}

fn write_cells<'a>(
    out: &mut impl Write,
    cells: impl Iterator<Item = Cow<'a, str>>,
    syntax: Syntax,
) -> io::Result<()> {
    let separator = separator(syntax);
    let may_quote = syntax != Syntax::Whole && separator != b' ';
    for (index, cell) in cells.enumerate() {
        if index > 0 {
            out.write_all(&[separator])?;
        }
        match may_quote && cell.contains([separator.into(), '"', '\n', '\r']) {
            true => write!(out, "\"{}\"", cell.replace('"', "\"\""))?,
            false => out.write_all(cell.as_bytes())?,
        }
    }
    Ok(())
}
