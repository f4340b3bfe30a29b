//! The ways to fill the cells of one clue: a small search that looks at nothing else.

use std::ops::ControlFlow;

use super::sum::Sum;
use super::tie::Tie;
use crate::logic::board::{Area, Cells, Map, bits};
use crate::variant::constraints::{Mask, Pattern};
use crate::variant::search::bits::{Set, is_open, lowest};
use crate::variant::search::filter::{Combinations, Equation, Filter};
use crate::variant::{Cell, DigitSet};

/// The choices of each of a clue's cells. Those past its last are 0.
pub type Masks = [Mask; Filler::MOST_CELLS];

/// A question about one clue gives up after so many guesses, since no player would go so far.
const MOST_GUESSES: u32 = 1000;

/// What a clue asks of its cells, which it knows by their places in its list.
pub struct Filler {
    /// For each cell, those that must differ from it.
    peers: Vec<u32>,
    ties: Vec<(usize, usize, Tie)>,
    filters: Vec<(Vec<usize>, Filter)>,
    table: &'static Combinations,
}

/// The search gave up.
pub struct TooMany;

impl Filler {
    pub const MOST_CELLS: usize = 32;

    pub fn new(
        cells: &[Cell],
        sums: &[Sum],
        ties: Vec<Tie>,
        patterns: Vec<(Vec<Cell>, Pattern)>,
        map: &Map,
    ) -> Self {
        let place = |cell: Cell| cells.iter().take_while(|&&other| other != cell).count();
        let local = |area: Cells| -> Set<1> {
            (0..cells.len()).filter(|&at| area.contains(cells[at])).collect()
        };
        let peers: Vec<_> = cells.iter().map(|&cell| local(*map.peers(cell))).collect();
        let equation = |sum: &Sum| {
            let mut groups: Vec<_> = sum.groups(map).iter().map(|it| (local(it.0), it.1)).collect();
            groups.sort_by_key(|&(_, weight)| (weight.abs(), -weight));
            let places = groups.iter().flat_map(|group| group.0.iter()).collect();
            (places, Filter::Sum(Equation::new(&groups, sum.total, &peers)))
        };
        let pattern = |(cells, pattern): (Vec<Cell>, Pattern)| {
            (cells.into_iter().map(place).collect(), Filter::Pattern(pattern))
        };
        Self {
            filters: patterns.into_iter().map(pattern).chain(sums.iter().map(equation)).collect(),
            peers: peers.iter().map(|set| set.iter().map(|at| 1 << at).sum()).collect(),
            ties: ties.into_iter().map(|tie| (place(tie.from), place(tie.to), tie)).collect(),
            table: Combinations::of_size(map.size()),
        }
    }

    /// The first constraint that is neither a sum nor between two cells, and the places that it has.
    pub fn pattern(&self) -> Option<(&[usize], &Pattern)> {
        match self.filters.first()? {
            (places, Filter::Pattern(pattern)) => Some((places, pattern)),
            _ => None,
        }
    }

    /// One look at the first constraint alone. It is `None` if that cannot hold.
    pub fn glance(&self, mut masks: Masks) -> Option<Masks> {
        self.filter(self.filters.first()?, &mut masks).then_some(masks)
    }

    fn filter(&self, (places, filter): &(Vec<usize>, Filter), masks: &mut Masks) -> bool {
        let own = &mut Masks::default()[..places.len()];
        own.iter_mut().zip(places).for_each(|(own, &at)| *own = masks[at]);
        let holds = !own.contains(&0) && filter.apply(own, self.table).is_ok();
        places.iter().zip(own).for_each(|(&at, mask)| masks[at] &= *mask);
        holds && places.iter().all(|&at| masks[at] != 0)
    }

    /// What follows with no guess. It is `None` if the clue cannot be filled.
    pub fn narrow(&self, mut masks: Masks) -> Option<Masks> {
        loop {
            let before = masks;
            for (at, &peers) in self.peers.iter().enumerate() {
                if let own = masks[at]
                    && !is_open(own)
                {
                    bits(peers).for_each(|peer| masks[peer] &= !own);
                }
            }
            for (from, to, tie) in &self.ties {
                masks[*to] &= tie.partners(DigitSet(masks[*from])).0;
            }
            let holds = !masks[..self.peers.len()].contains(&0)
                && self.filters.iter().all(|filter| self.filter(filter, &mut masks));
            if !holds || masks == before {
                return holds.then_some(masks);
            }
        }
    }

    /// Visits each filling until `visit` breaks. Digits in `stale` are tried last.
    fn search(
        &self,
        masks: Masks,
        stale: &Masks,
        guesses: &mut u32,
        visit: &mut impl FnMut(Masks) -> ControlFlow<()>,
    ) -> ControlFlow<Result<(), TooMany>> {
        let Some(mut masks) = self.narrow(masks) else { return ControlFlow::Continue(()) };
        let open = (0..self.peers.len()).filter(|&at| is_open(masks[at]));
        let Some(at) = open.min_by_key(|&at| masks[at].count_ones()) else {
            return visit(masks).map_break(Ok);
        };
        let mut left = masks[at];
        while left != 0 {
            *guesses += 1;
            if *guesses > MOST_GUESSES {
                return ControlFlow::Break(Err(TooMany));
            }
            masks[at] = lowest(if left & !stale[at] != 0 { left & !stale[at] } else { left });
            left &= !masks[at];
            self.search(masks, stale, guesses, visit)?;
        }
        ControlFlow::Continue(())
    }

    /// One filling, if there is any. `guesses` counts the work of all the calls for one question.
    pub fn find(
        &self,
        masks: Masks,
        stale: &Masks,
        guesses: &mut u32,
    ) -> Result<Option<Masks>, TooMany> {
        let mut found = None;
        let end = self.search(masks, stale, guesses, &mut |filling| {
            found = Some(filling);
            ControlFlow::Break(())
        });
        end.break_value().transpose().map(|_| found)
    }

    /// Every filling, unless there are more than `most`.
    pub fn all(&self, masks: Masks, most: usize) -> Option<Vec<Masks>> {
        let mut found = Vec::new();
        let end = self.search(masks, &Masks::default(), &mut 0, &mut |filling| {
            found.push(filling);
            if found.len() > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        found.sort_unstable();
        end.is_continue().then_some(found)
    }

    /// The choices that some filling uses, and any that there was no time to try.
    pub fn usable(&self, masks: Masks) -> Option<Masks> {
        let (mut masks, mut used, mut guesses) = (self.narrow(masks)?, Masks::default(), 0);
        for at in 0..self.peers.len() {
            while masks[at] & !used[at] != 0 && is_open(masks[at]) {
                let mut tried = masks;
                tried[at] &= !used[at];
                match self.find(tried, &used, &mut guesses) {
                    Ok(Some(found)) => used.iter_mut().zip(found).for_each(|(all, it)| *all |= it),
                    Ok(None) if used[at] == 0 => return None,
                    Ok(None) => masks[at] = used[at],
                    Err(TooMany) => return Some(masks),
                }
            }
        }
        Some(masks)
    }
}
