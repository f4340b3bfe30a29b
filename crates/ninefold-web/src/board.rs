//! The board for the page, with only those elements that the page does not have.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use ninefold::variant::Cell;
use ninefold_controller::picture::{Element, Scene, view_box};
use serde::Serialize;

#[derive(Default)]
pub struct Painter {
    /// The keys of the last board.
    painted: HashSet<u64>,
}

#[derive(Serialize)]
pub struct Board {
    size: u8,
    /// Each cell in words, in reading order. The two below are places in it.
    cells: Vec<String>,
    cursor: usize,
    selected: Vec<usize>,
    is_won: bool,
    writes_on_press: bool,
    is_drawing: bool,
    view_box: [i32; 4],
    /// The part that is not labels.
    bare_box: [i32; 4],
    /// A key for each element, in the order of painting.
    keys: Vec<u64>,
    fresh: Vec<(u64, Element)>,
}

impl Painter {
    pub fn paint(&mut self, scene: &Scene) -> Board {
        let (picture, size) = (scene.picture(), scene.size);
        let earlier = std::mem::take(&mut self.painted);
        let (mut keys, mut fresh) = (Vec::new(), Vec::new());
        for element in picture.figures.iter().map(Element::from) {
            // A number in JavaScript has 53 bits.
            let mut key = BuildHasherDefault::<DefaultHasher>::default().hash_one(&element) >> 12;
            // The same element may be painted twice.
            while !self.painted.insert(key) {
                key += 1;
            }
            keys.push(key);
            fresh.extend((!earlier.contains(&key)).then_some((key, element)));
        }
        Board {
            size,
            cells: Cell::all(size).map(|cell| scene.describe(cell)).collect(),
            cursor: scene.cursor.index(size),
            selected: scene.selected.iter().map(|cell| cell.index(size)).collect(),
            is_won: scene.is_won,
            writes_on_press: scene.writes_on_press,
            is_drawing: scene.is_drawing,
            view_box: view_box(picture.bounds),
            bare_box: view_box(scene.bare_bounds()),
            keys,
            fresh,
        }
    }
}
