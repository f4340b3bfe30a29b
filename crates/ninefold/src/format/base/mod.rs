//! What every format shares. Nothing here knows the shape of a file.

pub mod cell;
#[cfg(not(target_family = "wasm"))]
pub mod compression;
#[cfg(not(target_family = "wasm"))]
mod content;
/// A browser reads text alone.
#[cfg(target_family = "wasm")]
mod content {
    pub type Content<R> = R;
    pub use std::convert::identity as open;
}
mod error;
pub mod fields;
mod format;
mod found;
#[cfg(not(target_family = "wasm"))]
pub mod npy;
mod record;
pub mod refuse;
pub mod row;
pub mod rules;
pub mod source;
mod stated;
pub mod text;

pub use error::{Problem, ReadError};
pub use format::Format;
pub use found::{Evidence, Found};
pub use record::{AnyRecord, Record, Results, VariantRecord};
pub use stated::Stated;
