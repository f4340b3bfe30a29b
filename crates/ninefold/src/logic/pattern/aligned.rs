//! Aligned exclusion: try every way to fill two or three cells, and drop those that would empty a
//! cell that they all see.

use crate::logic::board::{Board, ClassicBoard, Node};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::words::{list, number};
use crate::logic::step::{Deduction, Role, ShortProof, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::{Candidate, Cell, CellSet, DigitSet};

#[derive(Debug)]
struct Aligned {
    cells: CellSet,
    /// The small cells that see all of them.
    excluders: Vec<(Cell, DigitSet)>,
}

pub fn aligned_exclusion<const SIZE: usize>(board: &ClassicBoard, search: &mut Search) -> Flow {
    let small: CellSet = (2..=SIZE).map(|size| board.cells_of_size(size)).collect();
    let has_two = |cells: CellSet| !cells.is_empty() && cells.single().is_none();
    let mut firsts = board.open().iter();
    while let Some(a) = firsts.next() {
        for b in firsts.clone().filter(|b| has_two(small & a.peers() & b.peers())) {
            if SIZE == 2 {
                exclude(board, search, &[a, b], small)?;
                continue;
            }
            // The scale asks that the third cell be an excluder of one of the others.
            for c in (small & (a.peers() | b.peers())) - a - b {
                if has_two(small & a.peers() & b.peers() & c.peers()) {
                    exclude(board, search, &[a, b, c], small)?;
                }
            }
        }
    }
    GO_ON
}

fn exclude(board: &ClassicBoard, search: &mut Search, cells: &[Cell], small: CellSet) -> Flow {
    let all: CellSet = cells.iter().copied().collect();
    let reach = board.digits_in(all).to_classic();
    let excluders = (small & board.common_peers(all)).iter().map(|cell| (cell, board.digits(cell)));
    let excluders: Vec<_> = excluders.filter(|(_, digits)| digits.is_subset(reach)).collect();
    if excluders.is_empty() {
        return GO_ON;
    }
    let mut possible = [DigitSet::EMPTY; 3];
    fill(board, cells, &excluders, &mut [DigitSet::EMPTY; 3], 0, &mut possible);
    let lost = cells.iter().zip(possible).flat_map(|(&cell, kept)| {
        (board.digits(cell) - kept).iter().map(move |digit| Candidate::new(cell, digit))
    });
    let technique =
        [Technique::AlignedPairExclusion, Technique::AlignedTripletExclusion][cells.len() - 2];
    search.offer_removal(technique, lost.collect(), || Aligned { cells: all, excluders })
}

/// Tries each digit in cell number `next`, and adds the fillings that work to `possible`.
fn fill(
    board: &ClassicBoard,
    cells: &[Cell],
    excluders: &[(Cell, DigitSet)],
    chosen: &mut [DigitSet; 3],
    next: usize,
    possible: &mut [DigitSet; 3],
) {
    let used: DigitSet = chosen[..next].iter().copied().collect();
    let cell = cells[next];
    let seen: DigitSet = (0..next)
        .filter(|&index| cell.peers().contains(cells[index]))
        .map(|index| chosen[index])
        .collect();
    let last_hopes: DigitSet =
        excluders.iter().filter_map(|&(_, digits)| (digits - used).single()).collect();
    let allowed = board.digits(cell) - seen - last_hopes;
    if next + 1 < cells.len() {
        for digit in allowed {
            chosen[next] = digit.into();
            fill(board, cells, excluders, chosen, next + 1, possible);
        }
    } else if !allowed.is_empty() {
        chosen[next] = allowed;
        possible.iter_mut().zip(*chosen).for_each(|(possible, chosen)| *possible |= chosen);
    }
}

impl ShortProof for Aligned {
    fn text(&self, step: &Deduction, words: Words) -> String {
        let excluders = list(
            self.excluders
                .iter()
                .map(|&(cell, digits)| format!("{} ({})", words.cell(cell), words.any_of(digits))),
            "and",
        );
        let tried = step.eliminations.iter().map(|&removed| words.is(Node::of(removed)));
        format!(
            "Each of {} sees {excluders}. Suppose {}. Then every way to fill the {} cells either \
             repeats a digit in a house, or leaves one of those that they see with no candidate.",
            words.cells(self.cells),
            list(tried, "or"),
            number(self.cells.len())
        )
    }

    fn sketch(&self, _: &Deduction, _: &Snapshot) -> Sketch {
        let start = Sketch::default().mark(self.cells, DigitSet::ALL, Role::Main);
        self.excluders
            .iter()
            .fold(start, |sketch, &(cell, digits)| sketch.mark(cell, digits, Role::Other))
    }
}
