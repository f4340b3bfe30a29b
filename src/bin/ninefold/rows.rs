//! How the commands that pass rows on write them.

use std::io;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::dataset::{Facts, TableFormat, TableWriter};
use ninefold::format::{AnyRecord, Format, Row, WriteError};

use crate::destination::is_array;
use crate::flags::{InputArgs, OutputArgs, TimeArgs};
use crate::output::Output;
use crate::slot::Gap;

pub const HAS_ROW: &str = "the command asked for rows";

#[derive(Clone, Copy)]
enum Target {
    Rows(Option<TableFormat>),
    Puzzles(Format),
}

/// What the commands that pass rows on share.
#[derive(Args)]
pub struct RowArgs {
    #[command(flatten)]
    pub input: InputArgs,
    /// Write rows as csv, tsv or jsonl, or their puzzles alone in another format [default: by the extension of -o, else as the input is]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = targets())]
    to: Option<Target>,
    #[command(flatten)]
    pub time: TimeArgs,
    #[command(flatten)]
    pub output: OutputArgs,
}

fn targets() -> impl TypedValueParser<Value = Target> {
    // As formats of grids, these two would be taken for `csv` and `jsonl` rows.
    let puzzles = Format::ALL.iter().map(|it| it.name()).filter(|it| !["csv", "json"].contains(it));
    let names = TableFormat::ALL.iter().map(|it| it.name()).chain(puzzles);
    PossibleValuesParser::new(names).try_map(|name| match name.parse() {
        Ok(format) => Ok(Target::Rows(Some(format))),
        Err(_) => name.parse().map(Target::Puzzles),
    })
}

impl RowArgs {
    pub fn writer(&self) -> RowWriter {
        let by_name = || {
            let name = self.output.plain_name()?;
            let puzzles = self.output.format().or(is_array(name).then_some(Format::Line));
            (TableFormat::for_path(name).map(|it| Target::Rows(Some(it))))
                .or(puzzles.map(Target::Puzzles))
        };
        match self.to.or_else(by_name).unwrap_or(Target::Rows(None)) {
            Target::Rows(format) => RowWriter::Rows(TableWriter::new(format)),
            Target::Puzzles(format) => RowWriter::Puzzles(format),
        }
    }
}

pub enum RowWriter {
    Rows(TableWriter),
    Puzzles(Format),
}

impl RowWriter {
    pub fn format(&self) -> Option<Format> {
        if let Self::Puzzles(format) = self { Some(*format) } else { None }
    }

    /// Writes the header, if `row` is the first, but not the row.
    pub fn pass_over(&mut self, output: &mut Output, row: &Row) -> io::Result<()> {
        match self {
            Self::Rows(table) if !output.is_numbered() => table.start(output.writer.get_mut(), row),
            _ => Ok(()),
        }
    }

    pub fn write(
        &mut self,
        output: &mut Output,
        record: &AnyRecord,
        row: &Row,
        facts: Option<&Facts>,
    ) -> Result<(), WriteError> {
        match self {
            Self::Rows(table) => {
                restart_in_new_file(table, output);
                table.write(output.writer.get_mut(), row, facts)
            }
            Self::Puzzles(_) => output.write_record(record),
        }
    }

    pub fn write_unreadable(&mut self, Gap { output, row, .. }: Gap) -> io::Result<()> {
        let Self::Rows(table) = self else { return output.keep_place() };
        restart_in_new_file(table, output);
        table
            .write_unreadable(output.writer.get_mut(), row.expect(HAS_ROW))
            .map_err(io::Error::other)
    }
}

fn restart_in_new_file(table: &mut TableWriter, output: &mut Output) {
    if output.is_numbered() && output.writer.get_mut().is_empty() {
        table.restart();
    }
}
