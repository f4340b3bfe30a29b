//! The cells and numbers that a setter has given for one clue.

use ninefold::variant::{Cell, Direction, Lane};

/// How the cells of a clue are picked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// Cells that hang together by their edges.
    Patch,
    /// Any cells, up to as many as a row has.
    Region,
    /// Cells in order.
    Line,
    /// Two cells in order.
    Pair,
    Single,
}

#[derive(Clone)]
pub struct Sketch {
    /// The grid's.
    pub size: u8,
    pub cells: Vec<Cell>,
    /// The keys that were typed for it.
    pub keys: Vec<u8>,
}

/// The rows down and the columns to the right from one cell to another.
fn offset(from: Cell, to: Cell) -> (i8, i8) {
    (to.row as i8 - from.row as i8, to.column as i8 - from.column as i8)
}

/// The cell one king's move from `from` on the way to `to`.
pub fn towards(from: Cell, to: Cell) -> Cell {
    let (down, right) = offset(from, to);
    Cell::new(
        from.row.saturating_add_signed(down.signum()),
        from.column.saturating_add_signed(right.signum()),
    )
}

impl Shape {
    pub fn is_area(self) -> bool {
        matches!(self, Self::Patch | Self::Region)
    }

    pub fn is_full(self, sketch: &Sketch) -> bool {
        match self {
            Self::Patch | Self::Region => sketch.cells.len() >= sketch.size.into(),
            Self::Line => false,
            Self::Pair => sketch.cells.len() >= 2,
            Self::Single => true,
        }
    }

    /// Whether a tap on `cell` goes on from these cells, and does not start another clue.
    pub fn reaches(self, cells: &[Cell], cell: Cell) -> bool {
        let is_beside = |&it: &Cell| matches!(offset(it, cell), (0, -1..=1) | (-1..=1, 0));
        match self {
            Self::Patch => cells.iter().any(is_beside),
            Self::Region => true,
            _ => cells.last().is_some_and(|&last| towards(last, cell) == cell),
        }
    }
}

impl Sketch {
    pub fn number(&self) -> Option<u16> {
        self.keys.iter().map(|&key| u16::from(key)).reduce(|number, key| 10 * number + key)
    }

    pub fn pair(&self) -> Option<[Cell; 2]> {
        self.cells[..].try_into().ok()
    }

    /// From the first cell through the second, or else straight in from the first one's side.
    pub fn lane(&self) -> Lane {
        use Direction::*;
        let (start, last) = (self.cells[0], self.size - 1);
        let drawn = self.pair().and_then(|[_, next]| {
            let step = offset(start, towards(start, next));
            let all = [Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight];
            all.into_iter().find(|it| it.step() == step)
        });
        let inwards = match start {
            Cell { row: 0, .. } => Down,
            Cell { column: 0, .. } => Right,
            Cell { row, .. } if row == last => Up,
            _ => Left,
        };
        Lane { start, direction: drawn.unwrap_or(inwards) }
    }
}
