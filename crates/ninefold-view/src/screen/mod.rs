//! Lays the controller's view out, and paints it.

mod look;

mod canvas;
mod icon;

mod button;

mod bar;
mod board;
mod card;
mod modal;
mod photo;
mod records;

mod chooser;
mod dialog;
mod pad;

mod layout;

pub use board::id as board_id;
pub use chooser::Chooser;
pub use icon::icon;
pub use layout::show;
pub use look::{Look, SMALLEST_WINDOW, install};
