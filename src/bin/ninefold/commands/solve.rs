use std::io;

use anyhow::Result;
use clap::Args;
use ninefold::format::{Format, Record};
use ninefold::logic::ExplainError;
use ninefold::{Candidates, Grid, NotUnique, Puzzle, Solutions};

use crate::args::{FormatArgs, InputArgs, OutputArgs};
use crate::batch::{self, Slot, Task};
use crate::report::{Fault, Report};

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    input: InputArgs,
    /// Stop at the first solution, without proving it unique
    #[arg(long)]
    first: bool,
    #[command(flatten)]
    to: FormatArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Solve {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        batch::run(self, &self.input, &self.output, report)
    }
}

impl Task for Solve {
    type Answer = Solutions;

    const MAX_RECORDS: usize = usize::MAX;

    fn format(&self) -> Format {
        self.to.format(&self.output)
    }

    fn work(&self, records: &[Record]) -> Vec<Solutions> {
        if self.first {
            let firsts = batch::solve_each(
                records,
                |givens| Grid::first_solution_each(givens),
                Candidates::first_solution,
            );
            firsts
                .into_iter()
                .map(|first| first.map_or(Solutions::None, Solutions::Unique))
                .collect()
        } else {
            batch::solve_each(records, |givens| Grid::solve_each(givens), Candidates::solve)
        }
    }

    fn write(&self, solutions: &Solutions, slot: &mut Slot) -> io::Result<()> {
        match solutions {
            Solutions::Unique(solution) => slot.output.writer.write(solution),
            Solutions::Several(solution) => {
                slot.fault(
                    Fault::Ambiguous,
                    format_args!("{}; printing one", NotUnique::SeveralSolutions),
                );
                slot.output.writer.write(solution)
            }
            Solutions::None => {
                let fault = match Puzzle::new(*slot.record.position().givens()) {
                    Ok(_) | Err(NotUnique::SeveralSolutions) => {
                        slot.fault(Fault::Unsolvable, ExplainError::Mistake)
                    }
                    Err(cause) => slot.not_unique(cause),
                };
                slot.output.placeholder(fault.word())
            }
        }
    }
}
