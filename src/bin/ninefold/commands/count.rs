use std::io;

use anyhow::Result;
use clap::Args;
use ninefold::Grid;
use ninefold::format::{Format, Record};

use crate::args::{InputArgs, OutputArgs, at_least_one};
use crate::batch::{self, Slot, Task};
use crate::report::Report;

#[derive(Args)]
pub struct Count {
    #[command(flatten)]
    input: InputArgs,
    /// Stop counting at N, and print `N+`
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = at_least_one)]
    limit: u64,
    #[command(flatten)]
    output: OutputArgs,
}

impl Count {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        batch::run(self, &self.input, &self.output, report)
    }
}

impl Task for Count {
    type Answer = u64;

    const MAX_RECORDS: usize = usize::MAX;

    fn format(&self) -> Format {
        Format::Line
    }

    fn work(&self, records: &[Record]) -> Vec<u64> {
        batch::solve_each(
            records,
            |givens| Grid::count_solutions_each(givens, self.limit),
            |candidates| candidates.count_solutions(self.limit),
        )
    }

    fn write(&self, &count: &u64, slot: &mut Slot) -> io::Result<()> {
        let or_more = if count == self.limit { "+" } else { "" };
        slot.output.line(format_args!("{count}{or_more}"))
    }
}
