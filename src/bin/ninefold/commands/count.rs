use std::io;

use anyhow::Result;
use clap::Args;
use ninefold::Budget;
use ninefold::report::{Counted, Fault, UNREADABLE_JSON};

use crate::batch::{self, AnswerWriter, Worker};
use crate::flags::{InputArgs, OutputArgs, TimeArgs, at_least_one};
use crate::input::Chunk;
use crate::report::Report;
use crate::slot::{Gap, Slot};

#[derive(Args)]
pub struct Count {
    #[command(flatten)]
    input: InputArgs,
    /// Stop counting at N, and print `N+`
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = at_least_one)]
    limit: u64,
    /// Print a JSON object on a line for each puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    time: TimeArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Count {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        batch::run(self, CountWriter { is_json: self.json }, &self.input, &self.output, report)
    }
}

impl Worker for Count {
    type Answer = Counted;

    fn max_records(&self) -> usize {
        batch::share(true)
    }

    fn work(&self, Chunk { records, .. }: &Chunk) -> Vec<Counted> {
        Counted::each(records, self.limit, self.time.limit_per_puzzle, &Budget::unlimited())
    }
}

struct CountWriter {
    is_json: bool,
}

impl AnswerWriter for CountWriter {
    type Answer = Counted;

    fn write(&mut self, counted: &Counted, slot: &mut Slot) -> io::Result<()> {
        slot.tell(counted.problem());
        slot.warn(counted.warning(slot.record));
        if self.is_json {
            slot.output.line(counted.to_json(slot.record))
        } else {
            slot.output.line(counted)
        }
    }

    fn write_unreadable(&mut self, Gap { output, .. }: Gap) -> io::Result<()> {
        if self.is_json { output.line(UNREADABLE_JSON) } else { output.line(Fault::Unreadable) }
    }
}
