//! Fish whose houses are not all parallel lines.
//!
//! There are far too many to try blindly, so the search starts from a candidate that no template uses.
//! If that were true, some houses would need more copies of the digit than their other places can give.

use super::fish::Fish;
use super::template::Templates;
use crate::logic::board::{Board, ClassicBoard, House, Node, bits};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::Deduction;
use crate::logic::technique::Technique;
use crate::{Cell, CellSet};

/// Houses, a bit for each.
type Houses = u32;

const ROWS: Houses = 0x1FF;
const COLUMNS: Houses = ROWS << 9;
const BOXES: Houses = ROWS << 18;

/// The houses that a kind of fish may have as its bases, and as its covers.
type Shapes = &'static [(Houses, Houses)];

const BASIC: Shapes = &[(ROWS, COLUMNS), (COLUMNS, ROWS)];
const FRANKEN: Shapes = &[(ROWS | BOXES, COLUMNS | BOXES), (COLUMNS | BOXES, ROWS | BOXES)];
const MUTANT: Shapes = &[(ROWS | COLUMNS | BOXES, ROWS | COLUMNS | BOXES)];

pub fn franken_fish(board: &ClassicBoard, search: &mut Search) -> Flow {
    find(board, search, Technique::FrankenFish, [FRANKEN, BASIC], 4)
}

pub fn mutant_fish(board: &ClassicBoard, search: &mut Search) -> Flow {
    find(board, search, Technique::MutantFish, [MUTANT, FRANKEN], 6)
}

/// Offers a smallest fish for each candidate that has one: of `shapes`, and not of `simpler`.
fn find(
    board: &ClassicBoard,
    search: &mut Search,
    technique: Technique,
    [shapes, simpler]: [Shapes; 2],
    largest: usize,
) -> Flow {
    let unused = |digit| Templates::of(board, digit).unused().iter().map(move |it| (it, digit));
    let mut victims: Vec<_> = board.all_digits().flat_map(unused).collect();
    for size in 2..=largest {
        for (victim, digit) in std::mem::take(&mut victims) {
            search.unless_stopped(search.budget.check())?;
            let fish = shapes.iter().find_map(|&(bases, covers)| {
                let hunt = Hunt { board, victim, digit, size, covers, simpler };
                hunt.with_bases(0, bases & !hunt.homes(victim), CellSet::EMPTY)
            });
            match fish {
                Some(fish) => search.offer(step(board, technique, digit, fish))?,
                None => victims.push((victim, digit)),
            }
        }
    }
    GO_ON
}

fn listed(houses: Houses) -> impl Iterator<Item = House> {
    bits(houses).map(|index| House(index as u8))
}

fn step(board: &ClassicBoard, technique: Technique, digit: u8, fish: [Houses; 2]) -> Deduction {
    let places = Board::places(board, digit);
    let (mut inside, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for area in listed(fish[0]).map(|base| board.area(base) & places) {
        (inside, twice) = (inside | area, twice | inside & area);
    }
    let covered: CellSet = listed(fish[1]).map(|cover| board.area(cover)).collect();
    // One digit in two bases would serve both, so such a cell counts as a fin.
    let fins = (inside - covered) | twice;
    let removed = board.copies((covered - inside) & board.common_peers(fins), digit);
    let [bases, covers] = fish.map(|houses| listed(houses).collect());
    let body = Node::new(inside - fins, digit);
    Deduction::removing(technique, removed, Fish { bases, covers, body, fins })
}

/// The search for a fish of one size that removes one candidate.
struct Hunt<'a> {
    board: &'a ClassicBoard,
    victim: Cell,
    digit: u8,
    size: usize,
    /// The houses that may be covers.
    covers: Houses,
    simpler: Shapes,
}

impl Hunt<'_> {
    fn homes(&self, cell: Cell) -> Houses {
        self.board.homes(cell).map(|house| 1 << house.0).sum()
    }

    fn places(&self, house: House) -> CellSet {
        self.board.area(house) & Board::places(self.board, self.digit)
    }

    /// `far` is the places of the bases so far that do not see the victim.
    fn with_bases(&self, bases: Houses, rest: Houses, far: CellSet) -> Option<[Houses; 2]> {
        if bases.count_ones() as usize == self.size {
            return self.with_covers(bases, 0, far);
        }
        listed(rest).find_map(|base| {
            let own = self.places(base) - self.victim.peers();
            let later = rest & !((2 << base.0) - 1);
            let is_apart = !own.is_empty() && !own.intersects(far);
            is_apart.then(|| self.with_bases(bases | 1 << base.0, later, far | own))?
        })
    }

    /// All covers but one take in the `far` places, and the last has the victim.
    fn with_covers(&self, bases: Houses, covers: Houses, far: CellSet) -> Option<[Houses; 2]> {
        let missing = self.size - covers.count_ones() as usize;
        let usable = |cell| listed(self.homes(cell) & self.covers & !bases & !covers);
        match far.first() {
            Some(cell) if missing > 1 => usable(cell).find_map(|cover| {
                self.with_covers(bases, covers | 1 << cover.0, far - self.places(cover))
            }),
            None if missing == 1 => {
                let inside: CellSet = listed(bases).map(|base| self.places(base)).collect();
                let is_simpler = |covers: Houses| {
                    self.simpler.iter().any(|shape| bases & !shape.0 == 0 && covers & !shape.1 == 0)
                };
                let lasts = usable(self.victim).filter(|last| !is_simpler(covers | 1 << last.0));
                let share = |&last: &House| (self.places(last) & inside).len();
                let last = lasts.filter(|last| share(last) > 0).max_by_key(share)?;
                Some([bases, covers | 1 << last.0])
            }
            _ => None,
        }
    }
}
