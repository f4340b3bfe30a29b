//! Random puzzles.

mod band;
mod error;
mod seed;

mod classic;
mod variant;

mod any;

pub use any::{AnyGenerator, Generated};
pub use band::parse_band;
pub use classic::Generator;
pub use error::GenerateError;
pub use variant::Variant;
