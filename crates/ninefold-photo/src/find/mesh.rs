//! The hundred crossings of one 9×9 grid.

use std::array::from_fn;
use std::collections::BTreeMap;

use image::GrayImage;
use ninefold::Cell;
use ninefold::draw::Point;

use super::lattice::{Lattice, Place};
use super::line::Edge;
use super::smooth::{Points, roughness, without_strays};

/// A lattice with fewer crossings is not worth measuring.
const LEAST_CROSSINGS: usize = 45;
/// Of the 144 edges between cells, so many must show, and so many of the 8 in each row and column.
const LEAST_EDGES: (usize, usize) = (100, 2);
/// If so many of the ten lines go on past one side, the grid is larger.
const GOING_ON: usize = 8;
/// A mesh that has drifted off its lines has a lower quality than this.
const CLEAR: f32 = 125.0;

pub struct Mesh {
    points: Points,
    /// How well the lines bear it out, to choose between two meshes of one grid.
    pub quality: f32,
    /// Whether its heavy lines part other regions than boxes.
    pub is_jigsaw: bool,
}

/// The lines that part columns, and those that part rows: by line, and then by the cell along it.
type Edges = [[[Edge; 9]; 8]; 2];

impl Mesh {
    /// The part of a lattice that is a whole 9×9, if there is one.
    pub(super) fn within(lattice: &Lattice, picture: &GrayImage) -> Option<Self> {
        let (left, top) = corner(lattice, picture)?;
        // What was found outside the grid is other print, and would pull its edge askew.
        let mut lattice = lattice.clone();
        let places = || (0..100).map(|index| (left + index % 10, top + index / 10));
        lattice.crossings.retain(|place, _| places().any(|it| it == *place));
        places().for_each(|place| _ = lattice.look_again(picture, place));
        let points: Vec<_> = places().map(|place| lattice.point(place)).collect::<Option<_>>()?;
        let found: Points = points.as_chunks().0.try_into().ok()?;
        // At a fold, the paper itself strays.
        let meshes = [found, without_strays(&found)].map(|it| Self::through(it, &lattice, picture));
        meshes.into_iter().flatten().max_by(|a, b| a.quality.total_cmp(&b.quality))
    }

    /// The mesh with these crossings, if enough lines run between them.
    fn through(points: Points, lattice: &Lattice, picture: &GrayImage) -> Option<Self> {
        let edge = |from: Point, to: Point| Edge::between(picture, from, to);
        let edges: Edges = [
            from_fn(|line| from_fn(|at| edge(points[at][line + 1], points[at + 1][line + 1]))),
            from_fn(|line| from_fn(|at| edge(points[line + 1][at], points[line + 1][at + 1]))),
        ];
        let shows = |edge: &&Edge| edge.contrast >= lattice.faintest;
        let shown = edges.as_flattened().as_flattened().iter().filter(shows).count();
        let is_parted = |lines: &[[Edge; 9]; 8]| {
            (0..9).all(|at| lines.iter().map(|it| &it[at]).filter(shows).count() >= LEAST_EDGES.1)
        };
        (shown >= LEAST_EDGES.0 && edges.iter().all(is_parted)).then(|| Self {
            points,
            quality: shown as f32 - roughness(&points),
            is_jigsaw: is_jigsaw(&edges),
        })
    }

    pub(super) fn is_clear(&self) -> bool {
        self.quality >= CLEAR
    }

    pub(super) fn scaled(self, scale: f32) -> Self {
        Self { points: self.points.map(|row| row.map(|point| point * scale)), ..self }
    }

    /// The point of the picture at so many cells from the upper left corner.
    pub fn at(&self, Point { x, y }: Point) -> Point {
        let (column, row) = ((x as usize).min(8), (y as usize).min(8));
        let [upper, lower] = [row, row + 1].map(|row| {
            self.points[row][column].towards(self.points[row][column + 1], x - column as f32)
        });
        upper.towards(lower, y - row as f32)
    }

    pub fn centre(&self) -> Point {
        self.at(Point::new(4.5, 4.5))
    }

    pub fn cell_side(&self) -> f32 {
        let [first, .., last] = self.points;
        ((last[9] - first[0]).length() + (last[0] - first[9]).length()) / 18.0 / 2_f32.sqrt()
    }

    /// Whether the picture's edge may hide a part of a digit in `cell`.
    pub fn is_cut_off(&self, cell: Cell, picture: &GrayImage) -> bool {
        let corner = Point::new(cell.column() as f32, cell.row() as f32);
        [(0.3, 0.25), (0.7, 0.25), (0.3, 0.75), (0.7, 0.75)].into_iter().any(|(x, y)| {
            let Point { x, y } = self.at(corner + Point::new(x, y));
            x < 0.0 || y < 0.0 || x > picture.width() as f32 || y > picture.height() as f32
        })
    }
}

/// The upper left corner of the 9×9 with most lines, unless its lines go on past it.
fn corner(lattice: &Lattice, picture: &GrayImage) -> Option<Place> {
    if lattice.crossings.len() < LEAST_CROSSINGS {
        return None;
    }
    let mut measured = BTreeMap::new();
    let mut shows = |from: Place, to: Place| -> bool {
        *measured.entry((from, to)).or_insert_with(|| {
            [from, to].iter().any(|end| lattice.crossings.contains_key(end))
                && lattice.point(from).zip(lattice.point(to)).is_some_and(|(from, to)| {
                    Edge::between(picture, from, to).contrast >= lattice.faintest
                })
        })
    };
    // How many of some lines show in row `at` of a grid, and how many in column `at`.
    let mut across = |(x, y): Place, at: i32, lines: std::ops::Range<i32>| {
        let in_row = lines.clone().filter(|it| shows((x + it, y + at), (x + it, y + at + 1)));
        let in_row = in_row.count();
        [in_row, lines.filter(|it| shows((x + at, y + it), (x + at + 1, y + it))).count()]
    };
    // Some apps draw no frame, so only the lines between cells count.
    let corners = (-8..=0).flat_map(|x| (-8..=0).map(move |y| (x, y)));
    let best =
        corners.max_by_key(|&it| (0..9).flat_map(|at| across(it, at, 1..9)).sum::<usize>())?;
    let going_on = [-1, 9].into_iter().flat_map(|at| across(best, at, 0..10)).max()?;
    (going_on < GOING_ON).then_some(best)
}

/// Whether many edges within boxes are far heavier than many of those between boxes.
fn is_jigsaw(edges: &Edges) -> bool {
    let [within, between] = [false, true].map(|parts_boxes| {
        let lines = edges.iter().flat_map(|lines| lines.iter().enumerate());
        let lines = lines.filter(|(line, _)| (line % 3 == 2) == parts_boxes);
        let mut weights: Vec<_> = lines.flat_map(|it| it.1).map(|edge| edge.weight).collect();
        weights.sort_by(f32::total_cmp);
        weights
    });
    let heavy = within[within.len() - 6];
    heavy > 1.7 * between[3] && heavy > 1.7 * within[within.len() / 3]
}
