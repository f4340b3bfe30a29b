use std::io;

use anyhow::Result;
use clap::Args;
use ninefold::format::{Format, Record};
use ninefold::logic::{Difficulty, Technique, rate};
use ninefold::{NotUnique, Puzzle, Stopped};
use serde_json::json;

use crate::args::LogicArgs;
use crate::batch::{self, Slot, Task};
use crate::output::Output;
use crate::report::{Fault, Report};

#[derive(Args)]
pub struct Rate {
    #[command(flatten)]
    args: LogicArgs,
}

impl Rate {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        batch::run(self, &self.args.input, &self.args.output, report)
    }
}

impl Task for Rate {
    type Answer = Result<Result<Difficulty, Stopped>, NotUnique>;

    fn format(&self) -> Format {
        Format::Line
    }

    fn work(&self, records: &[Record]) -> Vec<Self::Answer> {
        let rate = |record: &Record| {
            Ok(rate(&Puzzle::new(*record.position().givens())?, &self.args.budget()))
        };
        records.iter().map(rate).collect()
    }

    fn write(&self, answer: &Self::Answer, slot: &mut Slot) -> io::Result<()> {
        let givens = slot.record.position().givens();
        let fault = match *answer {
            Ok(Ok(difficulty)) if self.args.is_json() => {
                let mut object = json!({ "puzzle": givens.to_line() });
                crate::json::add_difficulty(&mut object, difficulty);
                return slot.output.line(object);
            }
            Ok(Ok(difficulty)) => {
                let (puzzle, rating, level) =
                    (givens.to_line(), difficulty.rating(), difficulty.level());
                let technique = difficulty.technique().map_or("none", Technique::name);
                let gap = if self.args.output.format() == Some(Format::Csv) { ',' } else { '\t' };
                let row = format_args!("{puzzle}{gap}{rating}{gap}{level}{gap}{technique}");
                return slot.output.line(row);
            }
            Ok(Err(stopped)) => slot.fault(Fault::OutOfTime, stopped),
            Err(cause) => slot.not_unique(cause),
        };
        slot.output.no_result(fault, Some(givens), self.args.is_json())
    }

    fn write_unreadable(&self, output: &mut Output) -> io::Result<()> {
        output.no_result(Fault::Unreadable, None, self.args.is_json())
    }
}
