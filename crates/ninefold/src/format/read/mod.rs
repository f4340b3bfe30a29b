//! The readers: lines from a source go to the parser, unless a short cut takes them.

mod any;
mod classic;
mod context;
mod kind;
mod rows;
mod shape;
mod shortcut;
mod template;
mod tidy;

pub use any::AnyReader;
pub use classic::Reader;
