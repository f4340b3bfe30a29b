//! Pages as files.

mod content;
mod outline;
mod subset;

pub mod pdf;
pub mod png;
pub mod svg;
