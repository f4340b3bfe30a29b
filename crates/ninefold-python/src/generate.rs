//! Puzzles to order.

use ninefold::format::AnyRecord;
use ninefold::logic::Rating;
use ninefold::variant::Seen;
use ninefold::{AnyGenerator, Budget, GenerateError, parse_band};
use pyo3::exceptions::{PyRuntimeError, PyTimeoutError};
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::errors::{parse, seconds, value_error};
use crate::threads::Threads;

/// So many puzzles are made before they are compared with the earlier ones.
const WAVE: u64 = 4096;

/// The choices of `ninefold generate`, spelt as they are there.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Order {
    seed: u64,
    size: u8,
    rules: Vec<String>,
    level: Option<String>,
    rating: Option<String>,
    givens: Option<String>,
    technique: Option<String>,
    symmetry: String,
    minimal: bool,
    pattern: Option<String>,
}

impl Order {
    fn generator(self) -> PyResult<AnyGenerator> {
        let rules = self.rules.iter().map(parse).collect::<PyResult<Vec<_>>>()?;
        let mut generator = AnyGenerator::new(self.seed).size(self.size).rules(rules);
        generator = generator.symmetry(parse(self.symmetry)?).minimal(self.minimal);
        if let Some(level) = self.level {
            generator = generator.level(parse(level)?);
        }
        if let Some(band) = self.rating {
            let all = Rating::from_tenths(0)..=Rating::from_tenths(u8::MAX);
            generator = generator.ratings(parse_band(&band, all).map_err(value_error)?);
        }
        if let Some(band) = self.givens {
            generator = generator.givens(parse_band(&band, 0..=usize::MAX).map_err(value_error)?);
        }
        if let Some(technique) = self.technique {
            generator = generator.technique(parse(technique)?);
        }
        if let Some(pattern) = self.pattern {
            generator = generator.pattern(parse(pattern)?);
        }
        Ok(generator)
    }
}

/// The first `count` puzzles of an order, each as a line or a link.
#[pyfunction]
pub fn generate(
    py: Python,
    count: u64,
    order: Order,
    time_limit: Option<f64>,
    threads: Option<usize>,
) -> PyResult<Vec<String>> {
    let generator = order.generator()?;
    let budget = &seconds(time_limit)?.map_or_else(Budget::unlimited, Budget::time_limit);
    let make_all = || {
        let (mut seen, mut puzzles) = (Seen::default(), Vec::new());
        generator.check()?;
        for start in (0..count).step_by(WAVE as usize) {
            let indices = (start..count.min(start + WAVE)).into_par_iter();
            for made in indices
                .map(|index| generator.generate(index, budget))
                .collect::<Result<Vec<_>, _>>()?
            {
                puzzles.push(
                    AnyRecord::from(generator.distinct(made, &mut seen, budget)?.sudoku).to_cell(),
                );
            }
        }
        Ok(puzzles)
    };
    let threads = Threads::new(threads, count.min(WAVE) as usize)?;
    threads.run(py, budget, make_all)?.map_err(|error| match error {
        GenerateError::Impossible { .. } => {
            value_error(format_args!("that order is impossible: {error}"))
        }
        GenerateError::Stopped(_) => PyTimeoutError::new_err(error.to_string()),
        _ => PyRuntimeError::new_err(error.to_string()),
    })
}
