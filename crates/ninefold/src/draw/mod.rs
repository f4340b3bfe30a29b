//! A board of any size and rules as plain shapes and text, for a page or a screen to paint.
//!
//! Lengths are in cells, from the grid's top left corner, with `y` downwards. Paint the
//! [layers](Layer) in order, with anything of your own between them, and then the digits.
//!
//! ```
//! use ninefold::draw::{Board, Ink, Layer, Point, Theme};
//! use ninefold::variant::{Cell, Grid, GridRule, Layout, Sudoku};
//!
//! let sudoku = Sudoku::new(Layout::standard(6)?, Grid::empty(6)?, Vec::new())?;
//! let board = Board::new(&sudoku.with(GridRule::Diagonal)?);
//! for shape in Layer::ALL.iter().flat_map(|&layer| board.layer(layer)) {
//!     println!("{:?} in {:?}", shape.form, shape.ink.rgb(Theme::Dark));
//! }
//! let tapped = board.cell_at(Point::new(2.4, 0.7)).unwrap();
//! assert_eq!(tapped, Cell::new(0, 2));
//! println!("{:?}", board.digit(tapped, 5, Ink::Entry));
//! # Ok::<(), ninefold::variant::Invalid>(())
//! ```

mod areas;
mod board;
mod cages;
mod canvas;
mod geometry;
mod ink;
mod key;
mod labels;
mod lines;
mod outline;
mod outside;
mod paint;
mod regions;
mod shape;
mod signs;
mod strokes;
mod tracks;
mod twins;

pub use crate::variant::decoration::Hue;
pub use board::Board;
pub use canvas::Layer;
pub use geometry::{Point, Rect};
pub use ink::{Ink, Theme};
pub use key::KeyEntry;
pub use shape::{Align, Cap, DIGIT_HEIGHT, Form, Shape, Weight};
