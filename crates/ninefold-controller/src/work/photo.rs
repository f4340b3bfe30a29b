//! Reading a puzzle from a picture.

use std::collections::BTreeSet;

use ninefold::Grid;
use ninefold::variant::Cell;
use ninefold_photo::{Photo, PhotoError};
use serde::{Deserialize, Serialize};

use crate::{wire, words};

/// A picture that may show a puzzle.
#[derive(Debug, Serialize, Deserialize)]
pub enum Shot {
    File(#[serde(with = "serde_bytes")] Vec<u8>),
    /// Four bytes for each pixel, by rows.
    Pixels {
        width: u32,
        height: u32,
        #[serde(with = "serde_bytes")]
        rgba: Vec<u8>,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Seen {
    #[serde(with = "wire")]
    pub givens: Grid,
    pub doubtful: BTreeSet<Cell>,
    pub remark: Option<String>,
    #[serde(with = "serde_bytes")]
    pub straightened: Vec<u8>,
}

impl Shot {
    pub(super) fn read(self) -> Result<Seen, String> {
        let photo = match self {
            Self::File(bytes) => Photo::decode(&bytes),
            Self::Pixels { width, height, rgba } => Photo::from_rgba(width, height, rgba),
        };
        let explain = |error: PhotoError| words::sentence(&error.to_string());
        let reading = photo.and_then(|photo| photo.read()).map_err(explain)?;
        Ok(Seen {
            givens: *reading.givens(),
            doubtful: reading.doubtful().iter().map(Cell::from).collect(),
            remark: reading.remark().map(|it| words::sentence(&it)),
            straightened: reading.straightened().into(),
        })
    }
}
