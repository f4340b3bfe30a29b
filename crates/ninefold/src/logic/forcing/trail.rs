//! All that follows from one supposition, breadth first.

use super::{Reach, at_depth, dynamic, multiple};
use crate::logic::board::classic::{cells_of, homes};
use crate::logic::board::{ClassicBoard, bits, count};
use crate::logic::search::{self, Finder, Flow, Search, Want};
use crate::logic::step::Deduction;
use crate::logic::{chain, pattern};
use crate::{Budget, Candidate, Cell, CellSet, Digit, DigitSet, House, Stopped};

/// The patterns that a nested forcing chain tries first, in order.
const INNER_PATTERNS: [Finder<ClassicBoard>; 4] = [
    pattern::locked_candidates,
    pattern::hidden_set::<2>,
    pattern::naked_set::<2>,
    pattern::fish::<2>,
];

/// A candidate is true, or is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fact {
    pub candidate: Candidate,
    pub is_true: bool,
}

impl Fact {
    pub const COUNT: usize = 2 * 729;

    pub fn new(cell: Cell, digit: Digit, is_true: bool) -> Self {
        Self { candidate: Candidate::new(cell, digit), is_true }
    }

    pub fn opposite(self) -> Self {
        Self { is_true: !self.is_true, ..self }
    }

    pub fn index(self) -> usize {
        (self.candidate.cell.index() * 9 + self.candidate.digit.index()) * 2
            + usize::from(self.is_true)
    }
}

/// A set of facts: the cells, by truth and digit.
#[derive(Clone, Copy, Default)]
pub(super) struct Facts([[CellSet; 9]; 2]);

impl Facts {
    fn cells(&self, digit: Digit, is_true: bool) -> CellSet {
        self.0[usize::from(is_true)][digit.index()]
    }

    fn contains(&self, fact: Fact) -> bool {
        self.cells(fact.candidate.digit, fact.is_true).contains(fact.candidate.cell)
    }

    pub fn retain(&mut self, other: &Self) {
        self.0
            .as_flattened_mut()
            .iter_mut()
            .zip(other.0.as_flattened())
            .for_each(|(cells, &other)| *cells &= other);
    }

    pub fn iter(&self) -> impl Iterator<Item = Fact> {
        let kinds = [true, false]
            .into_iter()
            .flat_map(|is_true| Digit::all().map(move |digit| (digit, is_true)));
        kinds.flat_map(|(digit, is_true)| {
            self.cells(digit, is_true).iter().map(move |cell| Fact::new(cell, digit, is_true))
        })
    }
}

/// Why a fact follows from its parents.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reason {
    Supposed,
    /// A true candidate shares its cell, or its digit and a house.
    Excluded,
    LastInCell,
    LastIn(House),
    /// The trail's inner step with this number.
    Inner(u16),
}

pub(super) struct Entry {
    pub fact: Fact,
    pub reason: Reason,
    /// Where this entry's parents end in `Trail::parents`.
    parents_end: u32,
}

/// Each fact keeps its first derivation.
#[derive(Default)]
pub(super) struct Trail {
    pub entries: Vec<Entry>,
    pub facts: Facts,
    pub inner: Vec<Deduction>,
    /// Two entries that deny each other. The trail ends there.
    pub contradiction: Option<[usize; 2]>,
    parents: Vec<u16>,
}

impl Trail {
    pub fn position(&self, fact: Fact) -> Option<usize> {
        self.entries.iter().position(|entry| entry.fact == fact)
    }

    /// The entries that entry `index` follows from, the one that set it off first.
    pub fn parents(&self, index: usize) -> impl Iterator<Item = usize> {
        let start = index.checked_sub(1).map_or(0, |before| self.entries[before].parents_end);
        self.parents[start as usize..self.entries[index].parents_end as usize]
            .iter()
            .map(|&parent| parent.into())
    }

    /// Visits entry `last` and all that it rests on, from the latest back.
    pub fn visit_ancestors(&self, last: usize, mut visit: impl FnMut(usize)) {
        // A trail holds each candidate once, but for a last contradicting entry.
        let mut pending = [0u64; 730usize.div_ceil(64)];
        pending[last / 64] = 1 << (last % 64);
        for word in (0..=last / 64).rev() {
            while pending[word] != 0 {
                let index = word * 64 + pending[word].ilog2() as usize;
                pending[word] ^= 1 << (index % 64);
                visit(index);
                self.parents(index).for_each(|parent| pending[parent / 64] |= 1 << (parent % 64));
            }
        }
    }

    /// The length, on the rating scale, of the chain up to entry `last`.
    pub fn length(&self, last: usize) -> usize {
        let (mut length, mut counted) = (0, None);
        self.visit_ancestors(last, |index| {
            length += 1;
            // The entries of one inner step are neighbours.
            if let Reason::Inner(number) = self.entries[index].reason
                && counted.replace(number) != Some(number)
            {
                length += self.inner[usize::from(number)].proof.length();
            }
        });
        length
    }
}

/// Makes trails, and keeps its buffers between them.
pub(super) struct Follower<'a> {
    start: &'a ClassicBoard,
    reach: Reach,
    budget: &'a Budget,
    /// `start`, less what the trail has removed.
    board: ClassicBoard,
    trail: Trail,
    /// The entry of each fact in the trail.
    positions: [u16; Fact::COUNT],
    /// The entries, false and true, and how many of each have been followed.
    queues: [(Vec<u16>, usize); 2],
}

impl<'a> Follower<'a> {
    pub fn new(start: &'a ClassicBoard, reach: Reach, budget: &'a Budget) -> Self {
        Self {
            start,
            reach,
            budget,
            board: start.clone(),
            trail: Trail::default(),
            positions: [0; Fact::COUNT],
            queues: Default::default(),
        }
    }

    pub fn follow(&mut self, supposition: Fact) -> Result<Trail, Stopped> {
        self.board.clone_from(self.start);
        self.trail = Trail {
            entries: Vec::with_capacity(64),
            parents: Vec::with_capacity(96),
            ..Trail::default()
        };
        for (queue, followed) in &mut self.queues {
            queue.clear();
            *followed = 0;
        }
        self.add(supposition, Reason::Supposed, []);
        while self.trail.contradiction.is_none() {
            if let Some(index) = self.next(true) {
                self.follow_true(index);
            } else if let Some(index) = self.next(false) {
                self.follow_false(index);
            } else if !self.use_inner_steps()? {
                break;
            }
        }
        Ok(std::mem::take(&mut self.trail))
    }

    fn next(&mut self, is_true: bool) -> Option<u16> {
        let (queue, followed) = &mut self.queues[usize::from(is_true)];
        queue.get(*followed).copied().inspect(|_| *followed += 1)
    }

    fn is_news(&self, fact: Fact) -> bool {
        !self.trail.facts.contains(fact) && self.trail.contradiction.is_none()
    }

    fn add(&mut self, fact: Fact, reason: Reason, parents: impl IntoIterator<Item = Fact>) {
        if !self.is_news(fact) {
            return;
        }
        let trail = &mut self.trail;
        trail.parents.extend(parents.into_iter().map(|parent| self.positions[parent.index()]));
        let index = trail.entries.len();
        trail.entries.push(Entry { fact, reason, parents_end: trail.parents.len() as u32 });
        if trail.facts.contains(fact.opposite()) {
            trail.contradiction = Some([self.positions[fact.opposite().index()].into(), index]);
            return;
        }
        trail.facts.0[usize::from(fact.is_true)][fact.candidate.digit.index()]
            .insert(fact.candidate.cell);
        self.positions[fact.index()] = index as u16;
        self.queues[usize::from(fact.is_true)].0.push(index as u16);
    }

    fn follow_true(&mut self, index: u16) {
        let cause = self.trail.entries[usize::from(index)].fact;
        let Candidate { cell, digit } = cause.candidate;
        if self.reach != Reach::OneDigit {
            for other in self.board.digits(cell) - digit {
                self.add(Fact::new(cell, other, false), Reason::Excluded, [cause]);
            }
        }
        let peers =
            (cell.peers() & self.board.places(digit)) - self.trail.facts.cells(digit, false);
        let square = homes(cell)[0].0.cells();
        for peer in (peers & square).iter().chain(peers - square) {
            self.add(Fact::new(peer, digit, false), Reason::Excluded, [cause]);
        }
    }

    fn follow_false(&mut self, index: u16) {
        let cause = self.trail.entries[usize::from(index)].fact;
        let Candidate { cell, digit } = cause.candidate;
        if self.reach != Reach::OneDigit
            && let Some(last) = (self.board.digits(cell) - digit).single()
        {
            let gone = (self.start.digits(cell) - self.board.digits(cell))
                .iter()
                .map(|gone| Fact::new(cell, gone, false));
            self.add(
                Fact::new(cell, last, true),
                Reason::LastInCell,
                [cause].into_iter().chain(gone),
            );
        }
        for &(house, spot) in homes(cell) {
            let spots = self.board.spots(house)[digit.index()];
            if count(spots) == 2 {
                let last = cells_of(house)[(spots & !(1 << spot)).trailing_zeros() as usize];
                let gone = bits(self.start.spots(house)[digit.index()] & !spots);
                let gone = gone.map(|spot| Fact::new(cells_of(house)[spot], digit, false));
                self.add(
                    Fact::new(last, digit, true),
                    Reason::LastIn(house),
                    [cause].into_iter().chain(gone),
                );
            }
        }
        if self.reach != Reach::Static {
            self.board.remove(cause.candidate);
        }
    }

    /// Adds the removals of the first inner finder that has any, and returns whether one had.
    fn use_inner_steps(&mut self) -> Result<bool, Stopped> {
        let Reach::Dynamic { depth: depth @ 1.. } = self.reach else { return Ok(false) };
        self.budget.check()?;
        let deeper = |board: &ClassicBoard, search: &mut Search| at_depth(board, search, depth - 3);
        type InnerFinder<'a> = &'a dyn Fn(&ClassicBoard, &mut Search) -> Flow;
        let chains: [InnerFinder; 4] = [&chain::rated, &multiple, &dynamic, &deeper];
        let patterns = INNER_PATTERNS.iter().map(|finder| finder as InnerFinder);
        let before = self.trail.entries.len();
        for finder in patterns.chain(chains.into_iter().take(usize::from(depth) - 1)) {
            for step in search::run(finder, &self.board, Want::All, self.budget)? {
                self.add_inner(step);
            }
            if self.trail.entries.len() > before {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn add_inner(&mut self, step: Deduction) {
        let removals = || {
            step.eliminations.iter().map(|it| Fact { candidate: it.to_classic(), is_true: false })
        };
        if !removals().any(|fact| self.is_news(fact)) {
            return;
        }
        let gone = |(cells, digits): (CellSet, DigitSet)| {
            self.start
                .candidates(cells, digits)
                .into_iter()
                .filter(|&candidate| !self.board.has(candidate))
        };
        let parents: Vec<_> = step
            .proof
            .premises()
            .into_iter()
            .flat_map(gone)
            .map(|candidate| Fact { candidate, is_true: false })
            .collect();
        // A step that needs nothing from the supposition is no part of this chain.
        if !parents.is_empty() {
            let reason = Reason::Inner(self.trail.inner.len() as u16);
            removals().for_each(|fact| self.add(fact, reason, parents.iter().copied()));
            self.trail.inner.push(step);
        }
    }
}
