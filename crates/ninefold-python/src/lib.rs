//! `ninefold._native`: puzzles in as strings or bytes, and answers out as plain values. The package
//! around it, in `python/`, gives them the shapes that a caller has.

mod answers;
mod errors;
mod generate;
mod plain;
mod read;
mod rows;
mod threads;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use pyo3::pyfunction;

    #[pymodule_export]
    use crate::generate::generate;
    #[pymodule_export]
    use crate::read::{read, svg};
    #[pymodule_export]
    use crate::rows::Rows;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// The names of the levels, the easiest first.
    #[pyfunction]
    fn levels() -> Vec<String> {
        ninefold::logic::Level::ALL.iter().map(ToString::to_string).collect()
    }
}
