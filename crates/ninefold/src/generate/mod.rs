//! Random puzzles.

mod band;
mod error;
mod pattern;
mod seed;

mod classic;
mod variant;

mod any;

pub use any::{AnyGenerator, Generated};
pub use band::parse_band;
pub use classic::Generator;
pub use error::GenerateError;
pub use pattern::Pattern;
pub(crate) use seed::seeded;
pub use variant::Variant;
