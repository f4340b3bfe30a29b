//! The commands, a file each.

pub mod book;
pub mod check;
pub mod completions;
pub mod convert;
pub mod count;
pub mod explain;
pub mod filter;
pub mod generate;
pub mod man;
pub mod print;
pub mod rate;
pub mod solve;
pub mod table;
pub mod techniques;
pub mod transform;
pub mod verify;
