//! Solving the way a person does: hints, explanations and ratings.
//!
//! [`Explainer`] is for plain 9×9, and [`AnyExplainer`] for every size and rule.
//!
//! ```
//! use ninefold::logic::{Explainer, Level, rate};
//! use ninefold::{Budget, Grid, Notation, Puzzle};
//!
//! let grid: Grid =
//!     "..81..5..96..8.....5..36.98..7.69.12..68.73..81.45.6..42.67..8.....4..63..5..87..".parse()?;
//! let budget = Budget::unlimited();
//! assert_eq!(rate(&Puzzle::new(grid)?, &budget)?.level(), Level::Easy);
//!
//! let mut explainer = Explainer::new(&grid.into())?;
//! while let Some(step) = explainer.hint(&budget)? {
//!     println!("{}", step.text(Notation::RowColumn));
//!     explainer.apply(&step);
//! }
//! assert!(explainer.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each imports only those before it.
mod length;
mod rating;

mod board;
mod technique;

mod step;

mod clue;
mod search;

mod pattern;

mod chain;
mod deadly;

mod forcing;
mod rule;

mod finders;

mod canonical;
mod explain;
mod ladder;

mod backdoor;
mod grade;
mod rate;

pub use backdoor::backdoor_size;
pub use explain::{AnyExplainer, ExplainError, Explainer};
pub use grade::Effort;
pub(crate) use grade::{Reach, Trial};
pub(crate) use rate::rate_up_to;
pub use rate::{Difficulty, Opening, level, opening, rate};
pub use rating::{Level, ParseRatingError, Rating};
pub use step::{
    AnyBlocker, AnyDiagram, AnyLink, AnyNode, AnyStep, Blocker, Diagram, Link, Node, Part, Role,
    Step,
};
pub use technique::Technique;
