use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};
use ninefold::Budget;
use ninefold::recipe::{Edition, Recipe};

use crate::flags::{page_extension, seconds};
use crate::output::Output;
use crate::report::Report;

#[derive(Args)]
pub struct Book {
    /// A TOML file with the book's title, pages and sections. Puzzles that are made for it are kept beside it
    #[arg(value_hint = ValueHint::FilePath)]
    recipe: PathBuf,
    /// Write to this PDF, whole or not at all, instead of standard output
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// Stop after this many seconds in all, and keep the puzzles that were made
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

impl Book {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        let path = self.output.as_deref();
        ensure!(page_extension(path)? == "pdf", "the file to write must end in .pdf");
        let (recipe, mut output) = (Recipe::open(&self.recipe)?, Output::open(path, None)?);
        ensure!(!output.is_numbered(), "a book is one file, so its name takes no {{n}}");
        ensure!(
            !output
                .replaced_file()
                .is_some_and(|file| same_file::is_same_file(file, &self.recipe).unwrap_or(false)),
            "the file to write is the recipe"
        );

        report.expect_work(None);
        let budget = self.time_limit.map_or_else(Budget::unlimited, Budget::time_limit);
        match recipe.build(&budget, || report.advance(1, 0)) {
            Ok(Edition { book, new_puzzles, .. }) => {
                if new_puzzles > 0 {
                    report.say(format_args!(
                        "{}: {new_puzzles} new, kept for the next edition",
                        recipe.folder().display()
                    ));
                }
                book.warnings.iter().for_each(|warning| report.warn(|| warning.to_string()));
                output.write_whole(1, &book.bytes)?;
                output.finish(report)
            }
            Err(error) if error.is_unmet() => {
                report.out_of_time(error);
                Ok(())
            }
            Err(error) => Err(error.into()),
        }
    }
}
