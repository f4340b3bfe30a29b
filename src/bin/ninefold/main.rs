//! The `ninefold` command.

mod args;
mod batch;
mod commands;
mod input;
mod json;
mod output;
mod pipeline;
mod report;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use args::Cli;
use commands::Command;
use report::Report;

fn main() -> ExitCode {
    if std::env::args_os().len() == 1 && io::stdin().is_terminal() {
        // If help cannot be printed, neither can a complaint about that.
        let _ = Cli::command().print_help();
        return ExitCode::SUCCESS;
    }
    let cli = Cli::parse_from(args::with_command_first(std::env::args_os().collect()));
    let mut report = Report::new();
    if let Err(error) = cli.command.unwrap_or(Command::Solve(cli.solve)).run(&mut report)
        && !is_closed_pipe(&error)
    {
        report.failure(format_args!("{error:#}"));
    }
    report.finish()
}

/// A reader that has seen enough, as `head` has, is not an error.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.root_cause().downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
