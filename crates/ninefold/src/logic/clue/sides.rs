//! The law of leftovers: some lines and as many regions hold the same digits, and so do the parts
//! of each that the other leaves out.

use crate::logic::board::{Area, Cells, House, Map, Origin};
use crate::logic::step::Words;
use crate::logic::step::words::{agreeing, capitalised};

/// Longer sides seldom show anything.
const MOST_CELLS: usize = 8;

#[derive(Clone, Debug)]
pub struct Sides {
    pub lines: Vec<House>,
    pub regions: Vec<House>,
    /// The cells of the lines alone, and of the regions alone. With one region fewer than lines, as
    /// in Windoku, the second is empty and the first holds each digit once.
    pub cells: [Cells; 2],
}

impl Sides {
    /// All that have few cells, the smallest first.
    pub fn all(map: &Map) -> Vec<Self> {
        let (houses, size) = (Vec::from_iter(map.houses()), usize::from(map.size()));
        let (lines, others) = houses.split_at(2 * size);
        let (drawn, extra): (Vec<House>, _) =
            others.iter().partition(|&&house| matches!(map.house(house).origin, Origin::Layout(_)));
        // Boxes line up with their bands.
        let is_jigsaw = map.sudoku.layout().box_shape().is_none();
        let kinds =
            [(drawn, is_jigsaw), (extra, true)].into_iter().filter(|it| it.1 && it.0.len() > 2);
        let mut all: Vec<Self> = Vec::new();
        for (regions, _) in kinds {
            for run in (1..size)
                .flat_map(|length| lines.chunks(size).flat_map(move |it| it.windows(length)))
            {
                let found = Self::of(run, &regions, map);
                let is_new = |new: &Self| all.iter().all(|it| it.area() != new.area());
                all.extend(found.filter(is_new));
            }
        }
        all.sort_by_key(|sides| sides.area().len());
        all
    }

    fn of(lines: &[House], others: &[House], map: &Map) -> Option<Self> {
        let band: Cells = lines.iter().map(|&line| map.house(line).area).collect();
        let (mut regions, mut covered) = (Vec::new(), Cells::EMPTY);
        for &region in others {
            let facts = map.house(region);
            let inside = facts.cells.iter().filter(|&&cell| band.contains(cell)).count();
            if 2 * inside > facts.cells.len() && !covered.intersects(facts.area) {
                regions.push(region);
                covered = covered | facts.area;
            }
        }
        let cells = [band - covered, covered - band];
        let is_useful = match lines.len().checked_sub(regions.len())? {
            0 => (1..=MOST_CELLS).contains(&cells[0].len()),
            1 => cells[1].is_empty() && map.shared_houses(cells[0]).next().is_none(),
            _ => false,
        };
        is_useful.then(|| Self { lines: lines.into(), regions, cells })
    }

    pub fn area(&self) -> Cells {
        self.cells[0] | self.cells[1]
    }

    /// The sentences that show what the sides have in common.
    pub fn text(&self, words: Words) -> String {
        let (lines, regions) =
            (capitalised(&words.houses(&self.lines)), words.houses(&self.regions));
        let (hold, [inside, outside]) =
            (agreeing(self.lines.len(), "holds", "hold"), self.cells.map(|it| words.cells(it)));
        match self.cells[1].is_empty() {
            true => format!(
                "{lines} {hold} each digit once more than {regions}, so the rest of them holds each \
                 digit once: {inside}."
            ),
            false => format!(
                "{lines} {hold} the same digits as {regions}. Without the cells that they share, \
                 {inside} must hold the same digits as {outside}."
            ),
        }
    }
}
