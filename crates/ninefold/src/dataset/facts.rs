//! The cells that are added to a row.

use std::time::Duration;

use super::column::{Column, Value};
use super::study::{Study, count_givens, givens};
use crate::format::AnyRecord;
use crate::logic::backdoor_size;
use crate::report::{Counted, Problem, Solved};
use crate::{Budget, Stopped, Symmetry};

/// A record's value for each of some columns.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Facts {
    /// The values, in the order of the columns.
    pub values: Vec<Value>,
    /// Why some are empty. Having no solution, or several, is none unless a column needs just one.
    pub problem: Option<Problem>,
}

impl Facts {
    /// The facts of each record. Many are quicker done together. `time_limit` is for each one's
    /// solving, counting and grading, and `budget` for them all.
    pub fn each(
        records: &[AnyRecord],
        columns: &[Column],
        time_limit: Option<Duration>,
        budget: &Budget,
    ) -> Vec<Self> {
        let only_if = |is_needed| if is_needed { records } else { &[] };
        let to_solve = only_if(columns.iter().any(|column| column.needs_solution()));
        let to_count = only_if(columns.contains(&Column::Solutions));
        let solved = Solved::each(to_solve, time_limit, budget);
        let counted = Counted::each(to_count, Column::MOST_SOLUTIONS, time_limit, budget);
        let facts = |(index, record)| {
            let (solved, counted) = (solved.get(index), counted.get(index));
            let own_budget = time_limit.map(|_| budget.at_most(time_limit));
            let budget = own_budget.as_ref().unwrap_or(budget);
            Sources { record, solved, counted, study: &Study::new(record, budget), budget }
                .facts(columns)
        };
        records.iter().enumerate().map(facts).collect()
    }
}

struct Sources<'a> {
    record: &'a AnyRecord,
    solved: Option<&'a Solved>,
    counted: Option<&'a Counted>,
    study: &'a Study<'a>,
    budget: &'a Budget,
}

impl Sources<'_> {
    fn facts(&self, columns: &[Column]) -> Facts {
        let unsolved = self.solved.and_then(|solved| solved.problem(self.record));
        let mut problem = self.counted.and_then(Counted::problem);
        let value = |&column: &Column| {
            let value = if unsolved.is_some() && column.needs_solution() {
                Ok(None)
            } else {
                self.value(column)
            };
            value
                .inspect_err(|&stopped| problem = Some(stopped.into()))
                .ok()
                .flatten()
                .unwrap_or(Value::Empty)
        };
        let values = Vec::from_iter(columns.iter().map(value));
        // A plain 9×9 lacks a minlex form only if its givens clash.
        let lacks_minlex = |(&column, value)| column == Column::Minlex && value == &Value::Empty;
        let clashes =
            self.record.as_classic().is_some() && columns.iter().zip(&values).any(lacks_minlex);
        let clash = clashes.then(|| Problem::unsolvable(&self.record.sudoku()));
        Facts { values, problem: unsolved.or(problem).or(clash) }
    }

    fn value(&self, column: Column) -> Result<Option<Value>, Stopped> {
        let Self { record, study, .. } = *self;
        let number = |number: usize| Value::Number(number as u64);
        Ok(match column {
            Column::Solution => self.solved.and_then(|solved| solved.line(record)).map(Value::Line),
            Column::Solutions => self.counted.and_then(Counted::number).map(Value::Number),
            Column::Givens => Some(number(count_givens(record))),
            Column::Rating => study.difficulty()?.map(|it| Value::Rating(it.rating())),
            Column::Ep => study.opening()?.map(|it| Value::Rating(it.pearl)),
            Column::Ed => study.opening()?.map(|it| Value::Rating(it.diamond)),
            Column::Level => Some(Value::Name(study.level()?.name())),
            Column::Technique => study.technique()?.map(|it| Value::Name(it.name())),
            Column::Techniques => {
                Some(Value::Names(study.effort()?.techniques.iter().map(|it| it.name()).collect()))
            }
            Column::Minlex => {
                let minlex = record.as_classic().and_then(|it| it.position().givens().minlex());
                minlex.map(|grid| Value::Line(grid.to_line()))
            }
            Column::Minimal => {
                Some(Value::Flag(record.clone().into_sudoku().is_minimal(self.budget)?))
            }
            Column::Symmetries => {
                let mut symmetries = Symmetry::all_of(givens(record));
                if symmetries.is_empty() {
                    symmetries.push(Symmetry::None);
                }
                Some(Value::Names(symmetries.into_iter().map(Symmetry::name).collect()))
            }
            Column::Backdoor => study.classic().map(backdoor_size).map(number),
        })
    }
}
