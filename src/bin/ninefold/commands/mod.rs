//! The commands, a file each.

mod check;
mod completions;
mod convert;
mod count;
mod explain;
mod generate;
mod man;
mod print;
mod rate;
pub mod solve;
mod techniques;

use anyhow::Result;
use clap::Subcommand;

use crate::report::Report;

#[derive(Subcommand)]
pub enum Command {
    /// Print each puzzle's solution, and prove it unique
    Solve(solve::Solve),
    /// Print each puzzle's number of solutions
    Count(count::Count),
    /// Say what is wrong with each puzzle, or how good it is
    Check(check::Check),
    /// Make puzzles, each with one solution
    Generate(generate::Generate),
    /// Print each puzzle with its rating, level and hardest technique
    Rate(rate::Rate),
    /// Solve step by step, in sentences
    Explain(explain::Explain),
    /// Print the easiest next step
    Hint(explain::Hint),
    /// List the techniques, the easiest first
    Techniques(techniques::Techniques),
    /// Rewrite puzzles in another format, without solving them
    Convert(convert::Convert),
    /// Make a PDF booklet, or an SVG picture of one puzzle
    Print(print::Print),
    /// Print a completion script for a shell
    Completions(completions::Completions),
    /// Write the man pages
    Man(man::Man),
}

impl Command {
    pub fn run(self, report: &mut Report) -> Result<()> {
        match self {
            Self::Solve(command) => command.run(report),
            Self::Count(command) => command.run(report),
            Self::Generate(command) => command.run(report),
            Self::Rate(command) => command.run(report),
            Self::Explain(command) => command.run(report),
            Self::Hint(command) => command.run(report),
            Self::Techniques(command) => command.run(report),
            Self::Check(command) => command.run(report),
            Self::Print(command) => command.run(report),
            Self::Convert(command) => command.run(report),
            Self::Completions(command) => command.run(report),
            Self::Man(command) => command.run(),
        }
    }
}
