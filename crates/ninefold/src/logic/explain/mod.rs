//! Hints and explanations: the teaching ladder.

mod any;
mod classic;

pub use any::{AnyExplainer, ExplainError};
pub use classic::Explainer;
