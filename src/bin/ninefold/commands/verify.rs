use std::io;

use anyhow::Result;
use clap::Args;
use ninefold::dataset::{Marked, Scores, answer_column};
use ninefold::format::{AnyRecord, Row};
use ninefold::report::Fault;

use crate::batch::{self, AnswerWriter, Worker};
use crate::flags::LogicArgs;
use crate::input::Chunk;
use crate::output::Output;
use crate::report::{Report, printable};
use crate::rows::HAS_ROW;
use crate::slot::{Gap, Slot, located};

const JSON_HELP: &str = "Print a JSON object on a line for each wrong row, and then one of counts";

#[derive(Args)]
#[command(mut_arg("json", |json| json.help(JSON_HELP)))]
pub struct Verify {
    /// The column to check [default: one named as a prediction is, else as a solution is]
    #[arg(long, value_name = "NAME")]
    answers: Option<String>,
    #[command(flatten)]
    args: LogicArgs,
}

impl Verify {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        let is_json = self.args.is_json();
        let writer = MarkWriter { verify: self, is_json, column: None, scores: Scores::default() };
        batch::run(self, writer, &self.args.input, &self.args.output, report)
    }

    fn mark(&self, record: &AnyRecord, row: &Row, column: Option<&str>) -> Marked {
        let answer = column.and_then(|name| row.get(name));
        Marked::new(record, &answer.unwrap_or_default(), &self.args.time.budget())
    }

    /// The name of the answers' column in `row`.
    fn column_in<'a>(&'a self, row: &'a Row) -> Option<&'a str> {
        self.answers.as_deref().or_else(|| answer_column(row))
    }
}

impl Worker for Verify {
    type Answer = Marked;

    const NEEDS_ROWS: bool = true;

    fn work(&self, Chunk { records, rows, .. }: &Chunk) -> Vec<Marked> {
        let mark = |(record, row)| self.mark(record, row, self.column_in(row));
        records.iter().zip(rows).map(mark).collect()
    }
}

struct MarkWriter<'a> {
    verify: &'a Verify,
    is_json: bool,
    /// The answers' column in the first row.
    column: Option<String>,
    scores: Scores,
}

impl MarkWriter<'_> {
    fn add(
        &mut self,
        marked: &Marked,
        output: &mut Output,
        file: &str,
        line: Option<u64>,
    ) -> io::Result<()> {
        self.scores.add(marked);
        match &marked.cause {
            None => Ok(()),
            Some(_) if self.is_json => output.line(marked.to_json(file, line)),
            Some(cause) => output.line(printable(&located(file, line, cause))),
        }
    }
}

impl AnswerWriter for MarkWriter<'_> {
    type Answer = Marked;

    fn write(&mut self, marked: &Marked, slot: &mut Slot) -> io::Result<()> {
        let row = slot.row.expect(HAS_ROW);
        if self.column.is_none() {
            let missing = || {
                let (place, names) = (slot.place(), row.names().join(", "));
                io::Error::other(format!(
                    "{place}: found no column of answers among {names}; name one of them with --answers"
                ))
            };
            self.column = Some(
                self.verify
                    .column_in(row)
                    .filter(|name| row.get(name).is_some())
                    .ok_or_else(missing)?
                    .trim()
                    .into(),
            );
        }
        // An object that lacks its prediction must not be marked on its solution.
        let column = self.column.as_deref();
        let is_other = self.verify.column_in(row).map(str::trim) != column;
        let marked = if is_other { &self.verify.mark(slot.record, row, column) } else { marked };
        slot.report.note_result();
        slot.tell(
            marked
                .problem
                .clone()
                .filter(|it| matches!(it.fault(), Fault::Unknown | Fault::OutOfTime)),
        );
        if marked.cause.is_some() {
            slot.report.note(Fault::Mistake);
        }
        self.add(marked, slot.output, slot.input_name, Some(slot.record.line()))
    }

    fn write_unreadable(&mut self, Gap { output, line, input_name, .. }: Gap) -> io::Result<()> {
        self.add(&Marked::unreadable(), output, input_name, line)
    }

    fn finish(&mut self, output: &mut Output, _: &mut Report) -> Result<()> {
        let (column, scores) = (self.column.as_deref().unwrap_or_default(), &self.scores);
        Ok(match self.is_json {
            true => output.line(scores.to_json(column)),
            false => output.line(format_args!("The column {column:?}:\n{scores}")),
        }?)
    }
}
