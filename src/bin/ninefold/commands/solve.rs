use std::io;

use anyhow::Result;
use clap::Args;
use ninefold::Budget;
use ninefold::format::Format;
use ninefold::report::{Fault, Solved, UNREADABLE_JSON};

use crate::batch::{self, AnswerWriter, NoWork, Worker};
use crate::flags::{FormatArgs, InputArgs, OutputArgs, TimeArgs, at_least_one};
use crate::input::Chunk;
use crate::report::Report;
use crate::slot::{Gap, Slot};

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    input: InputArgs,
    /// Stop at the first solution, without proving it unique
    #[arg(long)]
    first: bool,
    /// Print every solution, up to --limit
    #[arg(long, conflicts_with = "first")]
    all: bool,
    /// With --all, stop after N solutions of a puzzle
    #[arg(long, value_name = "N", default_value_t = 1000, requires = "all", value_parser = at_least_one)]
    limit: u64,
    /// Print a JSON object on a line for each puzzle, with the puzzle and its solution
    #[arg(long, conflicts_with = "to")]
    json: bool,
    #[command(flatten)]
    to: FormatArgs,
    #[command(flatten)]
    time: TimeArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Solve {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        let writer = SolutionWriter { format: self.to.format(&self.output), is_json: self.json };
        if self.all {
            return batch::run(
                &NoWork,
                AllWriter { writer, args: self },
                &self.input,
                &self.output,
                report,
            );
        }
        batch::run(self, writer, &self.input, &self.output, report)
    }
}

impl Worker for Solve {
    type Answer = Solved;

    fn max_records(&self) -> usize {
        batch::share(true)
    }

    fn work(&self, Chunk { records, .. }: &Chunk) -> Vec<Solved> {
        let solve = if self.first { Solved::first_of_each } else { Solved::each };
        solve(records, self.time.limit_per_puzzle, &Budget::unlimited())
    }
}

struct SolutionWriter {
    format: Format,
    is_json: bool,
}

impl AnswerWriter for SolutionWriter {
    type Answer = Solved;

    fn format(&self) -> Option<Format> {
        (!self.is_json).then_some(self.format)
    }

    fn write(&mut self, solved: &Solved, slot: &mut Slot) -> io::Result<()> {
        let fault = solved.problem(slot.record).map(|problem| {
            let is_ambiguous = problem.fault() == Fault::Ambiguous;
            slot.tell_with(&problem, if is_ambiguous { "; printing one" } else { "" });
            problem.fault()
        });
        match fault {
            _ if self.is_json => slot.output.line(solved.to_json(slot.record)),
            None | Some(Fault::Ambiguous) => {
                let written = slot.output.write_solution(solved, slot.record);
                slot.written(written)
            }
            Some(fault) => slot.output.placeholder(fault),
        }
    }

    fn write_unreadable(&mut self, Gap { output, .. }: Gap) -> io::Result<()> {
        if self.is_json {
            output.line(UNREADABLE_JSON)
        } else {
            output.placeholder(Fault::Unreadable)
        }
    }
}

/// Finds the solutions as it writes them, so that any number of them takes no memory.
struct AllWriter<'a> {
    writer: SolutionWriter,
    args: &'a Solve,
}

impl AnswerWriter for AllWriter<'_> {
    type Answer = ();

    fn format(&self) -> Option<Format> {
        self.writer.format()
    }

    fn write(&mut self, (): &(), slot: &mut Slot) -> io::Result<()> {
        for (written, solved) in (0..).zip(Solved::all(slot.record, &self.args.time.budget())) {
            if written == self.args.limit {
                slot.warn(Some(format_args!("it has more than {written} solutions; see --limit")));
                break;
            }
            self.writer.write(&solved, slot)?;
            slot.make_room()?;
            if written > 0 {
                slot.report.note_result();
            }
        }
        Ok(())
    }

    fn write_unreadable(&mut self, gap: Gap) -> io::Result<()> {
        self.writer.write_unreadable(gap)
    }
}
