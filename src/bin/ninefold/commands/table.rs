use std::io;

use anyhow::Result;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::Budget;
use ninefold::dataset::{Column, Facts, TableFormat, TableWriter};

use crate::batch::{self, AnswerWriter, Worker};
use crate::flags::{InputArgs, OutputArgs, TimeArgs};
use crate::input::Chunk;
use crate::report::Report;
use crate::rows::{HAS_ROW, RowWriter};
use crate::slot::{Gap, Slot};

#[derive(Args)]
pub struct Table {
    /// The columns to add, such as `solution,rating,level`
    #[arg(long, value_name = "COLUMNS", value_delimiter = ',', ignore_case = true, value_parser = columns())]
    add: Vec<Column>,
    #[command(flatten)]
    input: InputArgs,
    /// The format to write [default: by the extension of -o, else as the input is, else csv]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = formats())]
    to: Option<TableFormat>,
    #[command(flatten)]
    time: TimeArgs,
    #[command(flatten)]
    output: OutputArgs,
}

fn columns() -> impl TypedValueParser<Value = Column> {
    PossibleValuesParser::new(Column::ALL.iter().map(|it| it.name())).try_map(|name| name.parse())
}

fn formats() -> impl TypedValueParser<Value = TableFormat> {
    let names = TableFormat::ALL.iter().map(|it| it.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

impl Table {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        let format = self.to.or_else(|| TableFormat::for_path(self.output.plain_name()?));
        let writer = FactWriter(RowWriter::Rows(TableWriter::adding(&self.add, format)));
        batch::run(self, writer, &self.input, &self.output, report)
    }
}

impl Worker for Table {
    type Answer = Facts;

    const NEEDS_ROWS: bool = true;

    fn max_records(&self) -> usize {
        let is_quick = |it: &Column| {
            matches!(it, Column::Solution | Column::Givens | Column::Minlex | Column::Symmetries)
        };
        batch::share(self.add.iter().all(is_quick))
    }

    fn work(&self, Chunk { records, .. }: &Chunk) -> Vec<Facts> {
        Facts::each(records, &self.add, self.time.limit_per_puzzle, &Budget::unlimited())
    }
}

struct FactWriter(RowWriter);

impl AnswerWriter for FactWriter {
    type Answer = Facts;

    fn write(&mut self, facts: &Facts, slot: &mut Slot) -> io::Result<()> {
        slot.tell(facts.problem.clone());
        slot.report.note_result();
        let written = self.0.write(slot.output, slot.record, slot.row.expect(HAS_ROW), Some(facts));
        slot.written(written)
    }

    fn write_unreadable(&mut self, gap: Gap) -> io::Result<()> {
        self.0.write_unreadable(gap)
    }
}
