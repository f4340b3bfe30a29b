//! `explain` and `hint`, which differ only in the steps that they ask for.

use std::io;

use anyhow::Result;
use clap::Args;
use ninefold::format::{Format, Record};
use ninefold::logic::{ExplainError, Explainer, Step, Technique};
use ninefold::{Budget, Candidate, Grid, NotUnique, Notation, Stopped};
use serde_json::{Value, json};

use crate::args::{LogicArgs, one_of};
use crate::batch::{self, Slot, Task};
use crate::output::Output;
use crate::report::{Fault, Report};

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
        Steps { args: &self.args, ask: Ask::Solution }.run(report)
    }
}

impl Hint {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        let ask = if self.all { Ask::All(self.technique) } else { Ask::Next(self.technique) };
        Steps { args: &self.args, ask }.run(report)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Ask {
    Solution,
    Next(Option<Technique>),
    All(Option<Technique>),
}

struct Steps<'a> {
    args: &'a LogicArgs,
    ask: Ask,
}

struct Answer {
    steps: Vec<Step>,
    has_one_solution: bool,
    /// The grid, if it is full after the steps of a solution or before any hint.
    solved: Option<Grid>,
    stopped: Option<Stopped>,
}

impl Steps<'_> {
    fn run(&self, report: &mut Report) -> Result<()> {
        batch::run(self, &self.args.input, &self.args.output, report)
    }

    /// Adds to `steps`, so that those found before a time limit are kept.
    fn find(
        &self,
        explainer: &mut Explainer,
        steps: &mut Vec<Step>,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        match self.ask {
            Ask::Solution => {
                while let Some(step) = explainer.hint(budget)? {
                    explainer.apply(&step);
                    steps.push(step);
                }
            }
            Ask::Next(None) => steps.extend(explainer.hint(budget)?),
            Ask::Next(Some(technique)) => {
                steps.extend(explainer.steps_of(technique, budget)?.into_iter().take(1))
            }
            Ask::All(None) => steps.extend(explainer.all_steps(budget)?),
            Ask::All(Some(technique)) => steps.extend(explainer.steps_of(technique, budget)?),
        }
        Ok(())
    }

    fn write_text(&self, answer: &Answer, output: &mut Output) -> io::Result<()> {
        output.paragraph()?;
        for (step, number) in answer.steps.iter().zip(1..) {
            let number =
                if self.ask == Ask::Solution { format!("{number}. ") } else { String::new() };
            let text = step.text(Notation::RowColumn).replace('\n', "\n    ");
            output.line(format_args!("{number}{}: {text}", step.technique().title()))?;
        }
        match (answer.solved, self.ask) {
            (Some(solution), Ask::Solution) => output.line(format_args!("Solved:\n{solution}")),
            (Some(_), _) => output.line("The puzzle is already solved."),
            _ if answer.stopped.is_some() => output.line("The time limit was reached."),
            (None, Ask::Next(Some(technique)) | Ask::All(Some(technique)))
                if answer.steps.is_empty() =>
            {
                let reason = if technique.assumes_uniqueness() && !answer.has_one_solution {
                    ": it needs a puzzle with one solution"
                } else {
                    ""
                };
                output.line(format_args!("No {} is available here{reason}.", technique.title()))
            }
            _ if answer.steps.is_empty() || self.ask == Ask::Solution => {
                output.line("No deduction was found: from here there is more than one solution.")
            }
            _ => Ok(()),
        }
    }
}

impl Task for Steps<'_> {
    type Answer = Result<Answer, ExplainError>;

    fn format(&self) -> Format {
        Format::Line
    }

    fn work(&self, records: &[Record]) -> Vec<Self::Answer> {
        let answer = |record: &Record| {
            let (mut explainer, mut steps) = (Explainer::new(record.position())?, Vec::new());
            let stopped = self.find(&mut explainer, &mut steps, &self.args.budget()).err();
            let solved = explainer.is_solved().then(|| explainer.position().grid());
            Ok(Answer { steps, has_one_solution: explainer.has_one_solution(), solved, stopped })
        };
        records.iter().map(answer).collect()
    }

    fn write(&self, answer: &Self::Answer, slot: &mut Slot) -> io::Result<()> {
        let fault = match answer {
            Ok(Answer { stopped: Some(stopped), .. }) => {
                Some(slot.fault(Fault::OutOfTime, stopped))
            }
            Ok(Answer { has_one_solution: false, .. }) => {
                Some(slot.not_unique(NotUnique::SeveralSolutions))
            }
            Ok(_) => None,
            Err(ExplainError::Unsolvable(cause)) => Some(slot.not_unique(*cause)),
            Err(error) => Some(slot.fault(Fault::Mistake, error)),
        };
        if self.args.is_json() {
            let steps = answer.as_ref().map_or(&[][..], |answer| &answer.steps);
            slot.output.line(to_json(Some(slot.record.position().givens()), steps, fault))
        } else {
            answer.as_ref().map_or(Ok(()), |answer| self.write_text(answer, slot.output))
        }
    }

    fn write_unreadable(&self, output: &mut Output) -> io::Result<()> {
        if self.args.is_json() {
            output.line(to_json(None, &[], Some(Fault::Unreadable)))
        } else {
            Ok(())
        }
    }
}

fn to_json(puzzle: Option<&Grid>, steps: &[Step], fault: Option<Fault>) -> Value {
    let candidates = |candidates: &[Candidate]| {
        candidates.iter().map(|&candidate| crate::json::candidate(candidate)).collect::<Value>()
    };
    let step = |step: &Step| {
        json!({
            "technique": step.technique().name(),
            "text": step.text(Notation::RowColumn),
            "placements": candidates(step.placements()),
            "eliminations": candidates(step.eliminations()),
        })
    };
    let steps: Value = steps.iter().map(step).collect();
    let mut object = json!({ "puzzle": puzzle.map(Grid::to_line), "steps": steps });
    if let Some(fault) = fault {
        object["error"] = fault.word().into();
    }
    object
}
