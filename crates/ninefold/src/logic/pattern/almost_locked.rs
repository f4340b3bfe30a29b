//! Almost locked sets: cells of one house that have one digit more than they need.

use std::collections::HashSet;

use crate::logic::board::{Area, Board, Node, count};
use crate::logic::search::{Flow, GO_ON, Search, combinations, sized};
use crate::logic::step::words::agreeing;
use crate::logic::step::{Deduction, Role, ShortProof, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::variant::DigitSet;

#[derive(Clone, Copy, Debug)]
pub struct AlmostLocked<A> {
    pub cells: A,
    pub digits: DigitSet,
}

impl<A: Area> AlmostLocked<A> {
    /// Every such set, the smallest first. A large grid has too many, and gives only the small ones.
    pub fn all(board: &impl Board<Area = A>) -> Vec<Self> {
        let (mut sets, mut seen) = (Vec::new(), HashSet::new());
        for size in 1..=if board.size() <= 9 { 7 } else { 3 } {
            for house in board.houses() {
                let masks = board.digits_by_spot(house);
                let usable = sized(masks.as_ref(), 2, size + 1);
                let _ =
                    combinations(masks.as_ref(), usable, size, size + 1, &mut |spots, digits| {
                        let cells = board.cells_at(house, spots);
                        if count(digits) == size + 1 && seen.insert(cells) {
                            sets.push(Self { cells, digits: DigitSet(digits) });
                        }
                        GO_ON
                    });
            }
        }
        sets
    }

    /// The cells of the set that have `digit`.
    pub fn node(&self, board: &impl Board<Area = A>, digit: u8) -> Node<A> {
        Node::new(self.cells & board.places(digit), digit)
    }

    /// The candidates that see all of `digit` in the set, which are none if it has no such digit.
    pub fn seeing(&self, board: &impl Board<Area = A>, digit: u8) -> A {
        let seen = || board.common_peers(self.node(board, digit).cells) & board.places(digit);
        if self.digits.contains(digit) { seen() } else { A::default() }
    }

    /// `r1c1 and r1c2 hold only 1, 2 and 3`.
    pub fn describe(&self, words: Words) -> String {
        let verb = agreeing(self.cells.len(), "holds", "hold");
        format!("{} {verb} only {}", words.cells(self.cells), words.all_of(self.digits))
    }
}

/// Two sets, and the digits that they cannot both have.
#[derive(Debug)]
struct Pair<A> {
    sets: [AlmostLocked<A>; 2],
    restricted: DigitSet,
    /// The first restricted digit's places in each.
    bridge: [Node<A>; 2],
}

pub fn als_xz<B: Board>(board: &B, search: &mut Search) -> Flow {
    let sets = AlmostLocked::all(board);
    let each_digit =
        |set: &AlmostLocked<_>| board.all_digits().map(|it| set.seeing(board, it)).collect();
    let seen: Vec<Vec<B::Area>> = sets.iter().map(each_digit).collect();
    let mut found = Vec::new();
    for (i, a) in sets.iter().enumerate() {
        search.unless_stopped(search.budget.check())?;
        for (j, b) in sets[..i].iter().enumerate() {
            let seen = |set: usize, digit: u8| seen[set][usize::from(digit) - 1];
            let is_restricted = |&digit: &u8| b.node(board, digit).cells.is_subset(seen(i, digit));
            let restricted: DigitSet = (a.digits & b.digits).iter().filter(is_restricted).collect();
            let Some(first) = restricted.first().filter(|_| !a.cells.intersects(b.cells)) else {
                continue;
            };
            let victims = |digit: u8| match (restricted.len(), restricted.contains(digit)) {
                (1, true) => B::Area::default(),
                (1, false) | (_, true) => seen(i, digit) & seen(j, digit),
                // Each set lacks one of the two, so it holds all its other digits.
                (_, false) => seen(i, digit) | seen(j, digit),
            };
            let digits = (a.digits | b.digits).iter();
            let removed: Vec<_> = digits.flat_map(|it| board.copies(victims(it), it)).collect();
            if !removed.is_empty() {
                let bridge = [b, a].map(|set| set.node(board, first));
                found.push((removed, Pair { sets: [*b, *a], restricted, bridge }));
            }
        }
    }
    found.sort_by_key(|(_, pair)| (pair.sets[0].cells | pair.sets[1].cells).len());
    found.into_iter().try_for_each(|(removed, pair)| {
        search.offer(Deduction::removing(Technique::AlsXz, removed, pair))
    })
}

impl<A: Area> ShortProof for Pair<A> {
    fn text(&self, step: &Deduction, words: Words) -> String {
        let [a, b] = self.sets.map(|set| set.describe(words));
        let start = format!(
            "Take two groups: {a}; {b}. Each has one digit more than it has cells, so it can do \
             without only one."
        );
        let removed: DigitSet = step.eliminations.iter().map(|removed| removed.digit).collect();
        match self.restricted.single().map(|digit| words.digit(digit)) {
            Some(digit) => format!(
                "{start} Every {digit} in one group sees every {digit} in the other, so one group \
                 does without {digit}, and must hold {}. A cell that sees all the places for {} \
                 in both groups cannot hold it.",
                words.all_of(removed),
                removed.single().map_or("such a digit".into(), |digit| words.digit(digit))
            ),
            None => format!(
                "{start} For each of {}, all its places in the two groups see each other, so only \
                 one group can have it. Each group therefore gets one of those, and holds all its \
                 other digits. A cell that sees every place left for a digit cannot hold it.",
                words.all_of(self.restricted)
            ),
        }
    }

    fn sketch(&self, _: &Deduction, _: &Snapshot) -> Sketch {
        let [a, b] = self.sets;
        Sketch::default()
            .mark(a.cells, a.digits, Role::Main)
            .mark(b.cells, b.digits, Role::Other)
            .link(self.bridge[0], self.bridge[1], false)
    }
}
