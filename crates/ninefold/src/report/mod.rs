//! The answers of the `ninefold` commands, for any front end to give.
//!
//! | Command | Answer |
//! |---|---|
//! | `solve`, `count` | [`Solved`], [`Counted`] |
//! | `rate` | [`Rated`] |
//! | `hint`, `explain` | [`Explained`] |
//! | `check` | [`Checked`] |
//!
//! An answer gives the JSON of `--json` and the text that a person reads, neither with a final line
//! end. For data to compute with, call what it stands on, such as [`rate`](crate::logic::rate).
//!
//! ```
//! use ninefold::report::{Fault, Rated};
//! use ninefold::{Budget, Grid};
//!
//! let rated = Rated::new(&Grid::EMPTY, &Budget::unlimited());
//! assert_eq!(rated.problem().map(|problem| problem.fault()), Some(Fault::Ambiguous));
//! assert_eq!(rated.to_string(), "ambiguous");
//! assert!(rated.to_json().ends_with(r#"...","error":"ambiguous"}"#));
//! ```

mod check;
mod count;
mod explain;
mod json;
mod names;
mod problem;
mod rate;
mod search;
mod solve;
mod warning;

pub use check::Checked;
pub use count::Counted;
pub use explain::{Explained, Question};
pub use json::UNREADABLE_JSON;
pub use problem::{Fault, Problem};
pub use rate::Rated;
pub use solve::Solved;
pub(crate) use warning::misfit;
pub use warning::wrong_stated_solution;
