//! Where everything on the board is, in whole device pixels so that lines stay sharp.

use egui::{Pos2, Rect, Vec2, vec2};
use ninefold::{Cell, CellSet, Digit};

/// The room for labels, in cells: on the left it must fit "VIII".
const GUTTER: Vec2 = vec2(0.62, 0.45);

pub struct Geometry {
    origin: Pos2,
    /// The side of a cell.
    pub size: f32,
    /// One device pixel.
    pixel: f32,
}

impl Geometry {
    pub fn fit(room: Rect, pixels_per_point: f32) -> Self {
        let pixel = 1.0 / pixels_per_point;
        let snap = |length: f32| (length / pixel).floor() * pixel;
        let extent = GUTTER + Vec2::splat(9.1);
        let size = snap((room.size() / extent).min_elem()).max(pixel);
        let origin = room.center() - extent * size / 2.0 + GUTTER * size;
        Self { origin: Pos2::new(snap(origin.x), snap(origin.y)), size, pixel }
    }

    pub fn board(&self) -> Rect {
        Rect::from_min_size(self.origin, Vec2::splat(9.0 * self.size))
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let corner = self.origin + vec2(cell.column() as f32, cell.row() as f32) * self.size;
        Rect::from_min_size(corner, Vec2::splat(self.size))
    }

    /// The smallest rectangle around `cells`.
    pub fn around(&self, cells: CellSet) -> Rect {
        cells.iter().fold(Rect::NOTHING, |rect, cell| rect.union(self.cell(cell)))
    }

    pub fn cell_at(&self, position: Pos2) -> Option<Cell> {
        let offset = (position - self.origin) / self.size;
        Cell::new(offset.y as usize, offset.x as usize).filter(|_| offset.min_elem() >= 0.0)
    }

    /// The centre of a pencil mark's fixed place.
    pub fn mark(&self, cell: Cell, digit: Digit) -> Pos2 {
        let place = vec2((digit.index() % 3) as f32 - 1.0, (digit.index() / 3) as f32 - 1.0);
        self.cell(cell).center() + place * self.size * 0.29
    }

    /// The centre of a pencil mark where centre marks need the middle: five above, four below.
    pub fn edge_mark(&self, cell: Cell, digit: Digit) -> Pos2 {
        let place = match digit.index() {
            index @ ..5 => vec2(index as f32 - 2.0, -1.75),
            index => vec2(index as f32 - 6.5, 1.75),
        };
        self.cell(cell).center() + place * self.size * 0.175
    }

    /// The width of a line that is `at_64` pixels wide when a cell is 64.
    pub fn line_width(&self, at_64: f32) -> f32 {
        (at_64 * self.size / 64.0 / self.pixel).round().max(1.0) * self.pixel
    }

    /// The strip that a line of `width` covers along `edge`, a rectangle with no thickness.
    pub fn strip(&self, edge: Rect, width: f32) -> Rect {
        let before = (width / self.pixel / 2.0 + 0.01).floor() * self.pixel;
        Rect::from_min_max(edge.min - Vec2::splat(before), edge.max + Vec2::splat(width - before))
    }
}
