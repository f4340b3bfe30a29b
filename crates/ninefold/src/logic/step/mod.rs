//! A deduction as finders make it, and as callers see it: in words and as a diagram.

// Each imports only those before it.
mod sketch;
mod snapshot;
pub(super) mod words;

mod story;

mod deduction;
mod diagram;

mod any;
mod classic;

pub use any::{AnyStep, Part};
pub use classic::{Blocker, Diagram, Link, Node, Step};
pub(super) use deduction::{Deduction, Proof, ShortProof};
pub use diagram::{AnyBlocker, AnyDiagram, AnyLink, AnyNode};
pub use sketch::Role;
pub(super) use sketch::Sketch;
pub(super) use snapshot::Snapshot;
pub(super) use story::Story;
pub(super) use words::Words;
