use anyhow::Result;
use clap::Args;
use clap_complete::Shell;

use crate::output::Output;
use crate::report::Report;

#[derive(Args)]
pub struct Completions {
    /// The shell that will load the script
    shell: Shell,
}

impl Completions {
    pub fn run(&self, mut parser: clap::Command, report: &mut Report) -> Result<()> {
        let mut output = Output::open(None, None)?;
        clap_complete::generate(self.shell, &mut parser, "ninefold", output.writer.get_mut());
        output.finish(report)
    }
}
