//! Almost locked sets: cells of one house that have one digit more than they need.

use std::collections::HashSet;

use crate::logic::board::{Board, cells_at, cells_of, common_peers, count};
use crate::logic::search::{Flow, GO_ON, Search, combinations, sized};
use crate::logic::step::Proof;
use crate::logic::words::{Words, all_of};
use crate::logic::{Diagram, Node, Role, Step, Technique};
use crate::{Candidate, CellSet, Digit, DigitSet, House};

#[derive(Clone, Copy, Debug)]
pub struct AlmostLocked {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl AlmostLocked {
    /// Every such set, the smallest first.
    pub fn all(board: &Board) -> Vec<Self> {
        let (mut sets, mut seen) = (Vec::new(), HashSet::new());
        for (size, house) in (1..8).flat_map(|size| House::all().map(move |house| (size, house))) {
            let masks = cells_of(house).map(|cell| board.digits(cell).bits());
            let _ = combinations(
                &masks,
                sized(&masks, 2, size + 1),
                size,
                size + 1,
                &mut |spots, digits| {
                    if count(digits) == size + 1 && seen.insert(cells_at(house, spots)) {
                        sets.push(Self {
                            cells: cells_at(house, spots),
                            digits: DigitSet::from_bits(digits),
                        });
                    }
                    GO_ON
                },
            );
        }
        sets
    }

    /// `r1c1 and r1c2 hold only 1, 2 and 3`.
    pub fn describe(&self, words: Words) -> String {
        let verb = if self.cells.len() == 1 { "holds" } else { "hold" };
        format!("{} {verb} only {}", words.cells(self.cells), all_of(self.digits))
    }
}

/// Two sets, and the digits that they cannot both have.
#[derive(Debug)]
struct Pair {
    sets: [AlmostLocked; 2],
    restricted: DigitSet,
    /// The first restricted digit's places in each.
    bridge: [Node; 2],
}

pub fn als_xz(board: &Board, search: &mut Search) -> Flow {
    let sets = AlmostLocked::all(board);
    let places = |set: &AlmostLocked, digit: Digit| set.cells & board.places(digit);
    // For each set and digit, the candidates that see all of that digit in the set.
    let seen_by = |set, digit| common_peers(places(set, digit)) & board.places(digit);
    let seen: Vec<[CellSet; 9]> = sets
        .iter()
        .map(|set| std::array::from_fn(|index| seen_by(set, Digit::from_index(index))))
        .collect();
    let mut found = Vec::new();
    for (i, a) in sets.iter().enumerate() {
        for (j, b) in sets.iter().enumerate().take(i).filter(|(_, b)| !b.cells.intersects(a.cells))
        {
            let shared = a.digits & b.digits;
            let restricted: DigitSet = shared
                .iter()
                .filter(|&digit| places(b, digit).is_subset(seen[i][digit.index()]))
                .collect();
            let Some(first) = restricted.first() else { continue };
            let victims = |digit: Digit| {
                let [by_a, by_b] = [(a, i), (b, j)].map(|(set, index)| {
                    if set.digits.contains(digit) {
                        seen[index][digit.index()]
                    } else {
                        CellSet::EMPTY
                    }
                });
                match (restricted.len(), restricted.contains(digit)) {
                    (1, true) => CellSet::EMPTY,
                    (1, false) | (_, true) => by_a & by_b,
                    // Each set lacks one of the two, so it holds all its other digits.
                    (_, false) => by_a | by_b,
                }
            };
            let removed: Vec<_> = Digit::all()
                .flat_map(|digit| {
                    victims(digit).iter().map(move |cell| Candidate::new(cell, digit))
                })
                .collect();
            if !removed.is_empty() {
                let bridge = [b, a].map(|set| Node::new(places(set, first), first));
                found.push((removed, Pair { sets: [*b, *a], restricted, bridge }));
            }
        }
    }
    found.sort_by_key(|(_, pair)| (pair.sets[0].cells | pair.sets[1].cells).len());
    found.into_iter().try_for_each(|(removed, pair)| {
        search.offer(Step::removing(Technique::AlsXz, removed, pair))
    })
}

impl Proof for Pair {
    fn text(&self, step: &Step, words: Words) -> String {
        let [a, b] = self.sets.map(|set| set.describe(words));
        let start = format!(
            "Take two groups: {a}; {b}. Each has one digit more than it has cells, so it can do \
             without only one."
        );
        let removed: DigitSet = step.eliminations.iter().map(|removed| removed.digit).collect();
        match self.restricted.single() {
            Some(digit) => format!(
                "{start} Every {digit} in one group sees every {digit} in the other, so one group \
                 does without {digit}, and must hold {}. A cell that sees all the places for {} \
                 in both groups cannot hold it.",
                all_of(removed),
                removed.single().map_or("such a digit".into(), |digit| digit.to_string())
            ),
            None => format!(
                "{start} For each of {}, all its places in the two groups see each other, so only \
                 one group can have it. Each group therefore gets one of those, and holds all its \
                 other digits. A cell that sees every place left for a digit cannot hold it.",
                all_of(self.restricted)
            ),
        }
    }

    fn diagram(&self, _: &Step) -> Diagram {
        let [a, b] = self.sets;
        Diagram::default()
            .mark(a.cells, a.digits, Role::Main)
            .mark(b.cells, b.digits, Role::Other)
            .link(self.bridge[0], self.bridge[1], false)
    }
}
