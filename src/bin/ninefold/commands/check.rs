use std::io;

use anyhow::Result;
use clap::Args;
use ninefold::format::AnyRecord;
use ninefold::report::{Checked, Fault, UNREADABLE_JSON};

use crate::batch::{self, AnswerWriter, Worker};
use crate::flags::LogicArgs;
use crate::input::Chunk;
use crate::report::Report;
use crate::slot::{Gap, Slot};

#[derive(Args)]
pub struct Check {
    /// Leave out the rating, which for the hardest puzzles takes seconds
    #[arg(long)]
    no_rating: bool,
    #[command(flatten)]
    args: LogicArgs,
}

impl Check {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        let writer = CheckWriter { is_json: self.args.is_json() };
        batch::run(self, writer, &self.args.input, &self.args.output, report)
    }
}

impl Worker for Check {
    type Answer = Checked;

    fn work(&self, Chunk { records, .. }: &Chunk) -> Vec<Checked> {
        let new = if self.no_rating { Checked::unrated } else { Checked::new };
        let check =
            |record: &AnyRecord| new(record.sudoku().into_owned(), &self.args.time.budget());
        records.iter().map(check).collect()
    }
}

struct CheckWriter {
    is_json: bool,
}

impl AnswerWriter for CheckWriter {
    type Answer = Checked;

    fn write(&mut self, checked: &Checked, slot: &mut Slot) -> io::Result<()> {
        match checked.problem() {
            // The verdict says it better than a message would.
            Some(problem) if matches!(problem.fault(), Fault::Unsolvable | Fault::Ambiguous) => {
                slot.report.note(problem.fault())
            }
            problem => slot.tell(problem),
        }
        if self.is_json {
            return slot.output.line(checked.to_json());
        }
        let place = slot.place();
        slot.output.line(format_args!("{place}: {checked}"))
    }

    fn write_unreadable(&mut self, Gap { output, .. }: Gap) -> io::Result<()> {
        if self.is_json { output.line(UNREADABLE_JSON) } else { Ok(()) }
    }
}
