//! The parts that the game's state is made of. None knows of the whole.

mod clock;
mod contents;
mod notice;
mod place;
mod progress;
mod review;
mod selection;
pub mod setup;
mod sketch;
mod surface;

mod tool;

mod stroke;

mod editor;
mod hand;
mod keeper;

mod pen;

pub use clock::Clock;
pub use contents::Contents;
pub use editor::Editor;
pub use hand::{Hand, Typed};
pub use keeper::Keeper;
pub use notice::{Notice, Tone};
pub use place::{File, Place, Stored};
pub use progress::{Class, MASTERY, Progress, UNRATED, Win, typical_time};
pub use review::Review;
pub use selection::Selection;
pub use surface::Surface;
pub use tool::{Keys, TOOLS, Tool};
