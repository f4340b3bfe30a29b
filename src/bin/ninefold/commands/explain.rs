//! `explain` and `hint`, which differ only in the steps that they ask for.

use std::io;

use anyhow::Result;
use clap::Args;
use ninefold::logic::Technique;
use ninefold::report::{Explained, Question};

use crate::batch::{self, AnswerWriter, Worker};
use crate::flags::{LogicArgs, one_of};
use crate::input::Chunk;
use crate::report::Report;
use crate::slot::{Gap, Slot};

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    args: StepArgs,
}

#[derive(Args)]
struct StepArgs {
    /// Print JSON, in which each step has the board and the candidates before it
    #[arg(long)]
    boards: bool,
    #[command(flatten)]
    logic: LogicArgs,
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
    args: StepArgs,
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
    args: &'a StepArgs,
    question: Question,
}

impl Steps<'_> {
    fn run(&self, report: &mut Report) -> Result<()> {
        let StepArgs { boards, logic } = self.args;
        let writer = StepWriter { is_json: logic.is_json() || *boards, has_boards: *boards };
        batch::run(self, writer, &logic.input, &logic.output, report)
    }
}

impl Worker for Steps<'_> {
    type Answer = Explained;

    fn work(&self, Chunk { records, .. }: &Chunk) -> Vec<Explained> {
        let explain =
            |record| Explained::of_record(record, self.question, &self.args.logic.time.budget());
        records.iter().map(explain).collect()
    }
}

struct StepWriter {
    is_json: bool,
    has_boards: bool,
}

impl AnswerWriter for StepWriter {
    type Answer = Explained;

    fn write(&mut self, answer: &Self::Answer, slot: &mut Slot) -> io::Result<()> {
        slot.tell(answer.problem());
        if self.has_boards {
            return slot.output.line(answer.to_json_with_boards());
        } else if self.is_json {
            return slot.output.line(answer.to_json());
        }
        let text = answer.to_string();
        if text.is_empty() { Ok(()) } else { slot.output.paragraph(&text) }
    }

    fn write_unreadable(&mut self, Gap { output, .. }: Gap) -> io::Result<()> {
        if self.is_json { output.line(Explained::UNREADABLE_JSON) } else { Ok(()) }
    }
}
