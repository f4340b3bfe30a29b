//! `explain` and `hint`, which differ only in the steps that they ask for.

use std::io;

use anyhow::Result;
use clap::Args;
use ninefold::format::AnyRecord;
use ninefold::logic::Technique;
use ninefold::report::{Explained, Question};

use crate::batch::{self, AnswerWriter, Slot, Worker};
use crate::flags::{LogicArgs, one_of};
use crate::output::Output;
use crate::report::Report;

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    args: LogicArgs,
}

#[derive(Args)]
pub struct Hint {
    /// Print every step that is available now
    #[arg(long)]
    all: bool,
    /// Look for this technique alone; `ninefold techniques` lists them
    #[arg(long, value_name = "T", ignore_case = true, hide_possible_values = true)]
    #[arg(value_parser = one_of(Technique::ALL, Technique::name))]
    technique: Option<Technique>,
    #[command(flatten)]
    args: LogicArgs,
}

impl Explain {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        Steps { args: &self.args, question: Question::Solution }.run(report)
    }
}

impl Hint {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        let question = if self.all {
            Question::AllSteps(self.technique)
        } else {
            Question::NextStep(self.technique)
        };
        Steps { args: &self.args, question }.run(report)
    }
}

struct Steps<'a> {
    args: &'a LogicArgs,
    question: Question,
}

impl Steps<'_> {
    fn run(&self, report: &mut Report) -> Result<()> {
        let writer = StepWriter { is_json: self.args.is_json() };
        batch::run(self, writer, &self.args.input, &self.args.output, report)
    }
}

impl Worker for Steps<'_> {
    type Answer = Explained;

    fn work(&self, records: &[AnyRecord]) -> Vec<Explained> {
        let explain = |record: &AnyRecord| match record.as_classic() {
            Some(classic) => {
                Explained::new(classic.position(), self.question, &self.args.time.budget())
            }
            None => Explained::of(&record.puzzle(), self.question, &self.args.time.budget()),
        };
        records.iter().map(explain).collect()
    }
}

struct StepWriter {
    is_json: bool,
}

impl AnswerWriter for StepWriter {
    type Answer = Explained;

    fn write(&mut self, answer: &Self::Answer, slot: &mut Slot) -> io::Result<()> {
        slot.tell(answer.problem());
        if self.is_json {
            return slot.output.line(answer.to_json());
        }
        let text = answer.to_string();
        if text.is_empty() { Ok(()) } else { slot.output.paragraph(&text) }
    }

    fn write_unreadable(&mut self, output: &mut Output) -> io::Result<()> {
        if self.is_json { output.line(Explained::UNREADABLE_JSON) } else { Ok(()) }
    }
}
