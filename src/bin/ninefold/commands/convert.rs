use std::io;

use anyhow::Result;
use clap::Args;
use ninefold::format::{Format, Record};

use crate::args::{FormatArgs, InputArgs, OutputArgs};
use crate::batch::{self, Slot, Task};
use crate::output::Output;
use crate::report::Report;

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    to: FormatArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Convert {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        batch::run(self, &self.input, &self.output, report)
    }
}

impl Task for Convert {
    type Answer = ();

    const MAX_RECORDS: usize = usize::MAX;

    fn format(&self) -> Format {
        self.to.format(&self.output)
    }

    fn work(&self, records: &[Record]) -> Vec<()> {
        vec![(); records.len()]
    }

    fn write(&self, (): &(), slot: &mut Slot) -> io::Result<()> {
        slot.output.writer.write_position(slot.record.position())
    }

    /// The output is a puzzle file, so it holds puzzles only.
    fn write_unreadable(&self, _: &mut Output) -> io::Result<()> {
        Ok(())
    }
}
