//! All that may take long. A job and its outcome are data, so that a thread or a worker can run it.

pub(crate) mod advice;
pub(crate) mod assess;
pub(crate) mod photo;
pub(crate) mod print;
pub(crate) mod step;

pub(crate) mod drill;

pub(crate) mod deal;

pub(crate) mod catalogue;
pub(crate) mod export;
pub(crate) mod help;

pub(crate) mod backup;

pub(crate) mod import;

mod job;

pub mod remote;

pub use import::MAX_FILE;
pub(crate) use job::{Done, FirstWork, Work};
pub use job::{Job, Outcome};
pub use photo::Shot;
