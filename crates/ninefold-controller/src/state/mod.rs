//! All that the game knows at one moment.

mod front;
mod jobs;

mod table;

mod whole;

mod allows;
mod shown;

pub use front::{Dialog, Front, Recent, Stage, Walk};
pub use jobs::Lane;
pub use shown::Shown;
pub use table::Table;
pub use whole::{Purpose, Sequel, State};
