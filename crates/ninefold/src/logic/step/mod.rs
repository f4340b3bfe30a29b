//! A deduction as finders make it, and as callers see it: in words and as a diagram.

// Each imports only those before it.
mod sketch;
mod snapshot;
pub(super) mod words;

mod deduction;

mod any;
mod classic;

pub use any::{AnyBlocker, AnyDiagram, AnyLink, AnyNode, AnyStep};
pub use classic::{Blocker, Diagram, Link, Node, Step};
pub(super) use deduction::{Deduction, Proof};
pub use sketch::Role;
pub(super) use sketch::Sketch;
pub(super) use snapshot::Snapshot;
pub(super) use words::Words;
