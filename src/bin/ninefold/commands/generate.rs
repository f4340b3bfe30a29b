use std::hash::{BuildHasher, RandomState};

use anyhow::Result;
use clap::Args;
use ninefold::{Budget, Generator, Symmetry};

use crate::args::{FormatArgs, OutputArgs, one_of};
use crate::output::Output;
use crate::pipeline;
use crate::report::Report;

#[derive(Args)]
pub struct Generate {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// A number that makes the same puzzles again [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The symmetry of the pattern of givens
    #[arg(long, value_name = "S", default_value_t, ignore_case = true)]
    #[arg(value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,
    /// Leave no given that could be removed
    #[arg(long)]
    minimal: bool,
    #[command(flatten)]
    to: FormatArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Generate {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        // The standard library seeds each `RandomState` from the operating system.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let generator = Generator::new(seed).symmetry(self.symmetry).minimal(self.minimal);
        let budget = Budget::unlimited();
        let mut output = Output::open(self.output.output.as_deref(), self.to.format(&self.output))?;
        let (mut taken, mut made) = (0, 0);
        report.expect_work(Some(self.count));
        pipeline::run(
            self.output.threads(),
            |size| {
                let indices = taken..self.count.min(taken + size as u64);
                taken = indices.end;
                (!indices.is_empty()).then_some(indices)
            },
            |indices| indices.map(|index| generator.puzzle(index, &budget)).collect::<Vec<_>>(),
            |puzzles| {
                let count = puzzles.len();
                for puzzle in puzzles {
                    output.writer.write(puzzle?.givens())?;
                }
                made += count as u64;
                report.advance(count, made);
                output.flush(report)
            },
        )?;
        output.finish(report)
    }
}
