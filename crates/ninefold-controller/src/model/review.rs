//! The picture that a draft was read from. It lasts while the draft is in hand, and is not kept.

use std::collections::BTreeSet;
use std::sync::Arc;

use ninefold::variant::Cell;

pub struct Review {
    /// The straightened grid: a grey byte for each pixel of a square, by rows.
    pub pixels: Arc<[u8]>,
    /// The cells that were hard to read, until the player types in them.
    pub doubtful: BTreeSet<Cell>,
    pub remark: Option<String>,
}
