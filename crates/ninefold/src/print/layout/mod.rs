//! Where grids and words go on a page. Lengths are in points.

// Each imports only those before it.
mod press;

mod drawing;
mod sheet;
mod words;

mod figure;
mod frame;
mod head;

mod run;

pub mod front;
mod opener;

pub use drawing::{Drawing, Fill, SMALLEST_MARK};
pub use figure::{Figure, heading_height};
pub use frame::Frame;
pub use head::Head;
pub use opener::Opener;
pub use press::{Floor, Press};
pub use run::{Laid, Run, STRETCH};
pub use sheet::Sheet;
