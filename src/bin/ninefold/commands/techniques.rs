use anyhow::Result;
use clap::Args;
use ninefold::logic::Technique;

use crate::output::Output;
use crate::report::Report;

#[derive(Args)]
pub struct Techniques {}

impl Techniques {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        let mut output = Output::open(None, None)?;
        let width =
            Technique::ALL.iter().map(|technique| technique.name().len()).max().unwrap_or(0);
        for technique in Technique::ALL {
            output.line(format_args!("{technique:width$}  {}", technique.summary()))?;
        }
        output.finish(report)
    }
}
