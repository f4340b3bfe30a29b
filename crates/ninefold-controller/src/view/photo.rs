//! The picture that a draft was read from, to stand beside the board.

use std::sync::Arc;

use serde::Serialize;

use crate::model::{Place, Review};
use crate::picture::Picture;
use crate::state::State;

/// More doubtful cells than this are only counted.
const MOST_NAMED: usize = 6;

#[derive(Serialize)]
pub struct Photo {
    /// The pixels stay the same while this does.
    pub key: Place,
    /// A grey byte for each pixel of a square, by rows.
    #[serde(skip)]
    pub pixels: Arc<[u8]>,
    /// To lay over it: the cursor and the doubtful cells.
    pub marks: Picture,
}

impl Photo {
    pub(super) fn of(state: &State) -> Option<Self> {
        let editor = state.editor()?;
        let Review { pixels, doubtful, .. } = editor.review()?;
        let marks = Picture::over_photo(doubtful, state.hand.selection.cursor);
        Some(Self { key: editor.place.clone(), pixels: Arc::clone(pixels), marks })
    }
}

/// What to check, a sentence to a line.
pub(super) fn advice(
    state: &State,
    Review { doubtful, remark, .. }: &Review,
    has_suspect: bool,
) -> String {
    let names: Vec<_> = doubtful.iter().map(|cell| cell.name(state.notation())).collect();
    let check = match &names[..] {
        // The verdict names the cell, which may be the player's own mistake and no misreading.
        [] if has_suspect => String::new(),
        [] => "Compare the board with the picture, and type over any digit that differs.".into(),
        [only] => format!("{only} is in doubt. Check it against the picture."),
        [first @ .., last] if names.len() <= MOST_NAMED => {
            format!("{} and {last} are in doubt. Check them.", first.join(", "))
        }
        _ => format!("The {} marked cells are in doubt. Check them.", names.len()),
    };
    let lines = [check].into_iter().chain(remark.clone()).filter(|line| !line.is_empty());
    lines.map(|line| line + "\n").collect()
}
