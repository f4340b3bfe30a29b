//! The commands, a file each.

mod completions;
mod convert;
mod count;
mod generate;
pub mod solve;

use anyhow::Result;
use clap::Subcommand;

use crate::report::Report;

#[derive(Subcommand)]
pub enum Command {
    /// Print each puzzle's solution, and prove it unique
    Solve(solve::Solve),
    /// Print each puzzle's number of solutions
    Count(count::Count),
    /// Make puzzles, each with one solution
    Generate(generate::Generate),
    /// Rewrite puzzles in another format, without solving them
    Convert(convert::Convert),
    /// Print a completion script for a shell
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self, report: &mut Report) -> Result<()> {
        match self {
            Self::Solve(command) => command.run(report),
            Self::Count(command) => command.run(report),
            Self::Generate(command) => command.run(report),
            Self::Convert(command) => command.run(report),
            Self::Completions(command) => command.run(report),
        }
    }
}
