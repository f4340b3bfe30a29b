//! Everything that is drawn, as the library's plain [forms](ninefold::draw::Form) in named colours.
//!
//! The grid and the rules are the shapes that are printed. This adds what only a game has.

mod paint;

mod figure;

mod chart;
mod element;
mod icon;
mod sample;
mod symbol;

mod scene;

mod notes;
mod proof;

mod board;

pub use element::{Element, view_box};
pub use figure::{Figure, Picture};
pub use icon::Icon;
pub use paint::Paint;
pub(crate) use paint::colour_name;
pub use scene::Scene;
pub(crate) use scene::Square;
pub(crate) use symbol::Symbol;
