use std::io;

use anyhow::Result;
use clap::Args;
use ninefold::format::{AnyRecord, Format};
use ninefold::report::{Fault, Rated, UNREADABLE_JSON};

use crate::batch::{self, AnswerWriter, Worker};
use crate::flags::LogicArgs;
use crate::input::Chunk;
use crate::report::Report;
use crate::slot::{Gap, Slot};

#[derive(Args)]
pub struct Rate {
    #[command(flatten)]
    args: LogicArgs,
}

impl Rate {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        let separator = if self.args.output.format() == Some(Format::Csv) { "," } else { "\t" };
        let writer = RatingWriter { separator, is_json: self.args.is_json() };
        batch::run(self, writer, &self.args.input, &self.args.output, report)
    }
}

impl Worker for Rate {
    type Answer = Rated;

    fn work(&self, Chunk { records, .. }: &Chunk) -> Vec<Rated> {
        let rate = |record: &AnyRecord| match record.as_classic() {
            Some(classic) => Rated::new(classic.position().givens(), &self.args.time.budget()),
            None => Rated::of(&record.sudoku(), &self.args.time.budget()),
        };
        records.iter().map(rate).collect()
    }
}

struct RatingWriter {
    separator: &'static str,
    is_json: bool,
}

impl AnswerWriter for RatingWriter {
    type Answer = Rated;

    fn write(&mut self, rated: &Self::Answer, slot: &mut Slot) -> io::Result<()> {
        slot.tell(rated.problem());
        slot.warn(rated.warning());
        if self.is_json {
            return slot.output.line(rated.to_json());
        }
        slot.output.line(rated.to_string().replace('\t', self.separator))
    }

    fn write_unreadable(&mut self, Gap { output, .. }: Gap) -> io::Result<()> {
        if self.is_json { output.line(UNREADABLE_JSON) } else { output.line(Fault::Unreadable) }
    }
}
