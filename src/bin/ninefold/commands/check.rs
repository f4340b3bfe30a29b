use std::io;

use anyhow::Result;
use clap::Args;
use ninefold::format::{Format, Record};
use ninefold::{CellSet, Clash, Diagnosis, Digit, Grid, Suspect};
use serde_json::{Value, json};

use crate::args::LogicArgs;
use crate::batch::{self, Slot, Task};
use crate::json;
use crate::output::Output;
use crate::report::{Fault, Report};

/// Solutions are counted up to here.
const COUNT_LIMIT: u64 = 10_000;
/// The text gives the remedy for this many suspects; JSON has them all.
const SUSPECTS_SHOWN: usize = 3;

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    args: LogicArgs,
}

impl Check {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        batch::run(self, &self.args.input, &self.args.output, report)
    }
}

impl Task for Check {
    type Answer = (Diagnosis, u64);

    fn format(&self) -> Format {
        Format::Line
    }

    fn work(&self, records: &[Record]) -> Vec<Self::Answer> {
        let givens = records.iter().map(|record| record.position().givens());
        givens
            .map(|givens| {
                (givens.diagnose(&self.args.budget()), givens.count_solutions(COUNT_LIMIT))
            })
            .collect()
    }

    fn write(&self, (diagnosis, solutions): &Self::Answer, slot: &mut Slot) -> io::Result<()> {
        match diagnosis {
            Diagnosis::Unique { difficulty: Ok(_), .. } => {}
            Diagnosis::Unique { difficulty: Err(stopped), .. } => {
                _ = slot.fault(Fault::OutOfTime, stopped)
            }
            Diagnosis::Ambiguous { .. } => slot.note(Fault::Ambiguous),
            _ => slot.note(Fault::Unsolvable),
        }
        let givens = slot.record.position().givens();
        if self.args.is_json() {
            return slot.output.line(to_json(givens, diagnosis, *solutions));
        }
        let verdict = match solutions {
            0 => "no solution".into(),
            1 => "one solution".into(),
            &COUNT_LIMIT => format!("{COUNT_LIMIT} or more solutions"),
            _ => format!("{solutions} solutions"),
        };
        let count = givens.filled().len();
        let ending = if count == 1 { "" } else { "s" };
        slot.output.line(format!("{}: {count} given{ending}, {verdict}", slot.place()))?;
        details(diagnosis).iter().try_for_each(|line| slot.output.line(format_args!("  {line}")))
    }

    fn write_unreadable(&self, output: &mut Output) -> io::Result<()> {
        if self.args.is_json() { output.no_result(Fault::Unreadable, None, true) } else { Ok(()) }
    }
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { "none".into() } else { items.join(", ") }
}

fn blame(suspects: &[Suspect]) -> Vec<String> {
    if suspects.is_empty() {
        return vec!["No single given is to blame: at least two are wrong".into()];
    }
    let mut lines = Vec::new();
    for Suspect { given, repairs, .. } in suspects.iter().take(SUSPECTS_SHOWN) {
        let opening = if lines.is_empty() { "Likely mistyped" } else { "Or" };
        let repairs: Vec<_> = repairs.iter().map(|digit| digit.to_string()).collect();
        let remedy = if repairs.is_empty() {
            "without it there are several solutions".into()
        } else {
            format!("{} there gives one solution", repairs.join(" or "))
        };
        lines.push(format!("{opening}: the {} in {}; {remedy}", given.digit, given.cell));
    }
    if let Some(rest @ [_, ..]) = suspects.get(SUSPECTS_SHOWN..) {
        lines.push(format!(
            "Also possible: {}",
            list(rest.iter().map(|suspect| suspect.given.cell))
        ));
    }
    lines
}

fn details(diagnosis: &Diagnosis) -> Vec<String> {
    match diagnosis {
        Diagnosis::Unsolvable { clashes, suspects, .. } => {
            clashes.iter().map(|clash| format!("Clash: {clash}")).chain(blame(suspects)).collect()
        }
        Diagnosis::Ambiguous { open, suggestion, suggestion_suffices, .. } => {
            let effect = if *suggestion_suffices {
                "leaves one solution"
            } else {
                "would help, but no single one is enough"
            };
            vec![
                format!("The solutions differ in {} cells: {}", open.len(), list(*open)),
                format!("One more given: {} in {} {effect}", suggestion.digit, suggestion.cell),
            ]
        }
        Diagnosis::Unique { difficulty, symmetries, redundant, .. } => vec![
            match difficulty {
                Ok(difficulty) => format!(
                    "Rating: {} ({}); hardest technique: {}",
                    difficulty.rating(),
                    difficulty.level(),
                    list(difficulty.technique())
                ),
                Err(stopped) => format!("Rating: unknown, as {stopped}"),
            },
            format!("Symmetry: {}", list(symmetries)),
            if redundant.is_empty() {
                "Redundant givens: none, so the puzzle is minimal".into()
            } else {
                format!("Redundant givens (any one can go): {}", list(*redundant))
            },
        ],
        _ => Vec::new(),
    }
}

fn to_json(givens: &Grid, diagnosis: &Diagnosis, solutions: u64) -> Value {
    let cells = |cells: CellSet| cells.iter().map(json::cell).collect::<Value>();
    let mut object = json!({
        "puzzle": givens.to_line(),
        "givens": givens.filled().len(),
        "solutions": solutions,
        "solutions_exact": solutions < COUNT_LIMIT,
    });
    match diagnosis {
        Diagnosis::Unsolvable { clashes, suspects, .. } => {
            let clash = |clash: &Clash| {
                json!({
                    "digit": clash.digit().get(),
                    "house": json::house(clash.house()),
                    "cells": cells(clash.cells()),
                })
            };
            let suspect = |suspect: &Suspect| {
                let mut object = json::candidate(suspect.given);
                object["repairs"] = suspect.repairs.iter().map(Digit::get).collect();
                object
            };
            object["verdict"] = Fault::Unsolvable.word().into();
            object["clashes"] = clashes.iter().map(clash).collect();
            object["suspects"] = suspects.iter().map(suspect).collect();
        }
        Diagnosis::Ambiguous { open, suggestion, suggestion_suffices, .. } => {
            object["verdict"] = Fault::Ambiguous.word().into();
            object["open"] = cells(*open);
            object["suggestion"] = json::candidate(*suggestion);
            object["suggestion_suffices"] = (*suggestion_suffices).into();
        }
        Diagnosis::Unique { difficulty, symmetries, redundant, .. } => {
            object["verdict"] = "unique".into();
            match difficulty {
                Ok(difficulty) => json::add_difficulty(&mut object, *difficulty),
                Err(_) => object["error"] = Fault::OutOfTime.word().into(),
            }
            object["symmetries"] = symmetries.iter().map(|symmetry| symmetry.name()).collect();
            object["redundant"] = cells(*redundant);
        }
        _ => {}
    }
    object
}
