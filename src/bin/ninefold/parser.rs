//! Turns the arguments into a command.

use std::ffi::OsString;
use std::io::ErrorKind::NotFound;

use anyhow::Result;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::commands::{
    book, check, completions, convert, count, explain, filter, generate, man, print, rate, solve,
    table, techniques, transform, verify,
};
use crate::report::Report;

/// A longer word is more likely a puzzle with letters for blanks.
const MAX_COMMAND_LENGTH: usize = 24;

/// The headings in the help, each with the first command under it.
const GROUPS: [(&str, &str); 4] = [
    ("Solve and learn", "solve"),
    ("Make and print", "generate"),
    ("Files and data sets", "convert"),
    ("Set up", "completions"),
];

const EXAMPLES: &str = "\
Examples:
  ninefold puzzle.txt                        Solve a puzzle
  ninefold hint photo.jpg                    Get the next step from a photograph
  ninefold solve --to line many.txt -o out   Solve a list, a line for each
  ninefold table --add level set.csv         Add a column to a data set
  ninefold explain puzzle.txt                Solve it step by step
  ninefold generate -n 24 --level hard | ninefold print -o book.pdf
  ninefold generate --rules killer --level easy | ninefold explain

Exit code: 0 done; 1 a puzzle has no solution or several, or time ran out; 2 bad usage or input.";

/// Solve, explain, rate, make and print Sudoku puzzles. `ninefold FILE` solves.
#[derive(Parser)]
#[command(name = "ninefold", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Solve,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each puzzle's solution, and prove it unique
    Solve(solve::Solve),
    /// Print each puzzle's number of solutions
    Count(count::Count),
    /// Print the easiest next step
    Hint(explain::Hint),
    /// Solve step by step, in sentences
    Explain(explain::Explain),
    /// Print each puzzle with its rating, level and hardest technique
    Rate(rate::Rate),
    /// List the techniques, the easiest first
    Techniques(techniques::Techniques),
    /// Make puzzles, each with one solution
    Generate(generate::Generate),
    /// Say what is wrong with each puzzle, or how good it is
    Check(check::Check),
    /// Make a PDF of pages or a whole book, or SVG or PNG pictures
    Print(Box<print::Print>),
    /// Build a book from a recipe
    Book(book::Book),
    /// Rewrite puzzles in another format, without solving them
    Convert(convert::Convert),
    /// Write a data set, with columns added
    Table(table::Table),
    /// Keep the rows of a data set that meet conditions, or are not repeats
    Filter(filter::Filter),
    /// Check a column of solutions or predictions, and score it
    Verify(verify::Verify),
    /// Turn puzzles into their minlex form, shuffled copies, or minimal ones
    Transform(transform::Transform),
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
            Self::Book(command) => command.run(report),
            Self::Convert(command) => command.run(report),
            Self::Table(command) => command.run(report),
            Self::Filter(command) => command.run(report),
            Self::Verify(command) => command.run(report),
            Self::Transform(command) => command.run(report),
            Self::Completions(command) => command.run(Cli::command(), report),
            Self::Man(command) => command.run(Cli::command()),
        }
    }
}

/// The parser. Its help has clap's own layout, but for the commands, which clap cannot group.
fn with_grouped_help() -> clap::Command {
    let cli = Cli::command();
    let (heading, literal) = (cli.get_styles().get_header(), cli.get_styles().get_literal());
    let mut template = String::from("{about}\n\n{usage-heading} {usage}\n");
    for command in cli.get_subcommands() {
        let (name, about) = (command.get_name(), command.get_about().cloned().unwrap_or_default());
        if let Some((group, _)) = GROUPS.iter().find(|(_, first)| *first == name) {
            template += &format!("\n{heading}{group}:{heading:#}\n");
        }
        template += &format!("  {literal}{name:12}{literal:#} {about}\n");
    }
    template += &format!("\n{heading}Arguments:{heading:#}\n{{positionals}}\n");
    template += &format!("\n{heading}Options:{heading:#}\n{{options}}{{after-help}}");
    cli.help_template(template)
}

pub fn print_help() {
    // If help cannot be printed, neither can a complaint about that.
    let _ = with_grouped_help().print_help();
}

/// The command to run. An error is wrong usage, or else help or the version to show.
pub fn parse(mut arguments: Vec<OsString>) -> Result<Command, clap::Error> {
    let mut unknown = None;
    match first_word(&arguments) {
        // Flags may stand before the command's name, which would then pass for a file to solve.
        Some((index, word)) if Command::has_subcommand(word) => {
            arguments[1..=index].rotate_right(1)
        }
        Some((_, word)) => unknown = unknown_command(word),
        None => {}
    }
    let matches = with_grouped_help().try_get_matches_from(arguments);
    match (matches.and_then(|matches| Cli::from_arg_matches(&matches)), unknown) {
        (Err(help), _) if !help.use_stderr() => Err(help),
        (_, Some(error)) | (Err(error), None) => Err(error),
        (Ok(cli), None) => Ok(cli.command.unwrap_or(Command::Solve(cli.solve))),
    }
}

/// The first argument that is neither a flag nor a flag's value, and its index.
fn first_word(arguments: &[OsString]) -> Option<(usize, &str)> {
    let is_flag = |word: &&str| word.starts_with('-') && !matches!(*word, "-" | "--");
    let word = |index: usize| arguments.get(index)?.to_str();
    let mut index = 1;
    while let Some(flag) = word(index).filter(is_flag) {
        index += 1 + usize::from(takes_a_value(flag));
    }
    Some((index, word(index)?))
}

/// Whether the word after `flag` belongs to it.
fn takes_a_value(flag: &str) -> bool {
    let is_named = |arg: &Arg| {
        arg.get_long().is_some_and(|long| flag == format!("--{long}"))
            || arg.get_short().is_some_and(|short| flag == format!("-{short}"))
    };
    let cli = Cli::command();
    let mut args = cli.get_subcommands().flat_map(|command| command.get_arguments());
    args.any(|arg| is_named(arg) && arg.get_action().takes_values())
}

/// The error for a word that is shaped like a command's name, and names no file to solve.
fn unknown_command(word: &str) -> Option<clap::Error> {
    let is_name = word.len() <= MAX_COMMAND_LENGTH
        && word.starts_with(char::is_alphabetic)
        && word.chars().all(|character| character.is_alphanumeric() || "-_".contains(character));
    if !is_name || !std::fs::symlink_metadata(word).is_err_and(|error| error.kind() == NotFound) {
        return None;
    }
    // A parser that takes no files suggests the nearest command.
    let commands = Command::augment_subcommands(clap::Command::new("ninefold"));
    let mut error = commands.try_get_matches_from(["ninefold", word]).err()?;
    let tip = format!("there is no file '{word}' to solve; `ninefold --help` lists the commands");
    error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    Some(error).filter(|error| error.kind() == ErrorKind::InvalidSubcommand)
}
