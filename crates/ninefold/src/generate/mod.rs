//! Random puzzles.

mod error;
mod seed;

mod classic;
mod variant;

pub use classic::Generator;
pub use error::GenerateError;
pub use variant::{AnyGenerator, Variant};
