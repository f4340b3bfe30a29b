use std::io;

use anyhow::Result;
use clap::{ArgGroup, Args};
use ninefold::dataset::{Change, Changes};
use ninefold::format::Format;
use ninefold::report::Problem;

use crate::batch::{self, AnswerWriter, Worker};
use crate::flags::{TimeArgs, at_least_one, random_seed};
use crate::input::Chunk;
use crate::report::Report;
use crate::rows::{HAS_ROW, RowArgs, RowWriter};
use crate::slot::{Gap, Slot};

#[derive(Args)]
#[command(group = ArgGroup::new("change").required(true).multiple(true))]
pub struct Transform {
    /// Remove givens until each is needed
    #[arg(long, group = "change", alias = "minimize")]
    minimise: bool,
    /// Write the least of all equivalent lines, with blanks lowest
    #[arg(long, group = "change")]
    minlex: bool,
    /// Write N equivalent puzzles in place of each
    #[arg(long, value_name = "N", group = "change", conflicts_with = "minlex", value_parser = at_least_one)]
    shuffle: Option<u64>,
    /// A number that makes the same changes again [default: random with --shuffle, else 0]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    args: RowArgs,
}

impl Transform {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        let mut change = Change::default();
        (change.minimise, change.minlex) = (self.minimise, self.minlex);
        change.shuffles = self.shuffle.unwrap_or(0);
        change.seed = self.seed.or_else(|| self.shuffle.map(|_| random_seed())).unwrap_or(0);
        let writer = ChangeWriter(self.args.writer());
        batch::run(
            &Changer { change, time: &self.args.time },
            writer,
            &self.args.input,
            &self.args.output,
            report,
        )
    }
}

struct Changer<'a> {
    change: Change,
    time: &'a TimeArgs,
}

impl Worker for Changer<'_> {
    type Answer = Result<Changes, Problem>;

    const NEEDS_ROWS: bool = true;

    fn max_records(&self) -> usize {
        batch::share(!self.change.minimise)
    }

    fn work(&self, Chunk { records, first, .. }: &Chunk) -> Vec<Self::Answer> {
        let apply = |(record, number)| self.change.apply(record, number, &self.time.budget());
        records.iter().zip(*first..).map(apply).collect()
    }
}

struct ChangeWriter(RowWriter);

impl ChangeWriter {
    fn write_unchanged(&mut self, problem: &Problem, slot: &mut Slot) -> io::Result<()> {
        slot.tell_with(problem, "; it stays as it was");
        let written = self.0.write(slot.output, slot.record, slot.row.expect(HAS_ROW), None);
        slot.written(written)
    }
}

impl AnswerWriter for ChangeWriter {
    type Answer = Result<Changes, Problem>;

    fn format(&self) -> Option<Format> {
        self.0.format()
    }

    fn write(&mut self, changes: &Self::Answer, slot: &mut Slot) -> io::Result<()> {
        let changes = match changes {
            Ok(changes) => changes.clone(),
            Err(problem) => return self.write_unchanged(problem, slot),
        };
        for changed in changes {
            let written = match changed.row(slot.row.expect(HAS_ROW)) {
                Ok(row) => self.0.write(slot.output, &changed.record, &row, None),
                Err(problem) => return self.write_unchanged(&problem, slot),
            };
            slot.written(written)?;
            slot.make_room()?;
        }
        Ok(())
    }

    fn write_unreadable(&mut self, gap: Gap) -> io::Result<()> {
        self.0.write_unreadable(gap)
    }
}
