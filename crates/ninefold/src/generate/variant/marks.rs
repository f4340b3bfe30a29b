//! Marks in cells, on edges and in the margin, that a solution bears out.

use rand::Rng;
use rand::seq::SliceRandom;

use super::canvas::{Canvas, between, orbits};
use crate::variant::rules::{Dot, DotKind, GreaterThan, LittleKiller, Parity, Sandwich};
use crate::variant::{Cell, Direction, Lane, Rule};

/// Puts a mark on so many hundredths of the free edges that could bear one.
fn mark_edges(
    canvas: &mut Canvas,
    hundredths: usize,
    rng: &mut impl Rng,
    mark: impl Fn(&Canvas, [Cell; 2]) -> Option<Rule>,
) {
    let free = Cell::edges(canvas.size()).filter(|&[a, b]| canvas.is_free(a, b));
    let mut marks: Vec<_> = free.filter_map(|edge| Some((edge, mark(canvas, edge)?))).collect();
    marks.shuffle(rng);
    marks.truncate(canvas.share(marks.len() * hundredths / 100));
    marks.sort_by_key(|&(edge, _)| edge);
    for ([a, b], rule) in marks {
        canvas.taken.insert(between(a, b));
        canvas.rules.push(rule);
    }
}

/// The first of `kinds` that holds goes on an edge.
pub fn dots(canvas: &mut Canvas, kinds: [DotKind; 2], hundredths: usize, rng: &mut impl Rng) {
    mark_edges(canvas, hundredths, rng, |canvas, cells| {
        let [a, b] = cells.map(|cell| canvas.digit(cell));
        Some(Dot { cells, kind: kinds.into_iter().find(|kind| kind.holds(a, b))? }.into())
    });
}

/// As in the newspapers, no sign stands on a thick border.
pub fn signs(canvas: &mut Canvas, rng: &mut impl Rng) {
    mark_edges(canvas, 100, rng, |canvas, mut cells| {
        cells.sort_by_key(|&cell| canvas.digit(cell));
        let ([less, greater], layout) = (cells, canvas.layout);
        (layout.region_of(less) == layout.region_of(greater))
            .then(|| GreaterThan { greater, less }.into())
    });
}

pub fn parities(canvas: &mut Canvas, rng: &mut impl Rng) {
    let orbits = orbits(canvas.size(), canvas.symmetry, rng);
    let wanted = canvas.share(orbits.len() * 2 / 5);
    let free = orbits.iter().filter(|orbit| orbit.iter().all(|&cell| canvas.is_free(cell, cell)));
    for cell in Vec::from_iter(free.take(wanted).flatten().copied()) {
        canvas.taken.insert(between(cell, cell));
        canvas.rules.push(Parity { cell, is_odd: canvas.digit(cell) % 2 == 1 }.into());
    }
}

/// Takes the place in the margin where a lane's clue stands, unless another has it.
fn take_margin(canvas: &mut Canvas, Lane { start, direction }: Lane) -> bool {
    let ((row, column), (down, right)) = (between(start, start), direction.step());
    canvas.taken.insert((row - 2 * down, column - 2 * right))
}

/// Clues above and to the left.
pub fn sandwiches(canvas: &mut Canvas, rng: &mut impl Rng) {
    let size = canvas.size();
    let both = |at| [(Cell::new(0, at), Direction::Down), (Cell::new(at, 0), Direction::Right)];
    let mut lanes: Vec<_> =
        (0..size).flat_map(both).map(|(start, direction)| Lane { start, direction }).collect();
    lanes.shuffle(rng);
    lanes.truncate(canvas.share(lanes.len()));
    for lane in lanes {
        let cells = lane.cells(size);
        let filling = cells.split(|&cell| [1, size].contains(&canvas.digit(cell))).nth(1);
        let sum = canvas.sum(filling.unwrap_or_default());
        if take_margin(canvas, lane) {
            canvas.rules.push(Sandwich { lane, sum }.into());
        }
    }
}

/// The same diagonals from each of the four sides, like a pinwheel.
pub fn little_killers(canvas: &mut Canvas, rng: &mut impl Rng) {
    use Direction::{DownLeft, DownRight, UpLeft, UpRight};
    let (size, last) = (canvas.size(), canvas.size() - 1);
    // A long diagonal's sum says little.
    let mut places = Vec::from_iter(1..=(size / 2 + 1).min(last - 1));
    places.shuffle(rng);
    for &at in &places[..canvas.share(usize::from(size) / 3)] {
        let starts = [(0, at), (at, last), (last, last - at), (last - at, 0)];
        for ((row, column), direction) in
            starts.into_iter().zip([DownLeft, UpLeft, UpRight, DownRight])
        {
            let lane = Lane { start: Cell::new(row, column), direction };
            if take_margin(canvas, lane) {
                canvas.rules.push(LittleKiller { lane, sum: canvas.sum(&lane.cells(size)) }.into());
            }
        }
    }
}
