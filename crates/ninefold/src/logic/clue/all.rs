//! Everything that a puzzle's rules say, and what follows from several at once.

use std::sync::{Arc, OnceLock};

use super::group::{Clue, Source};
use super::joined::crowds;
use super::sides::Sides;
use super::sum::Sum;
use super::tie::Tie;
use super::totals::Totals;
use crate::logic::board::Map;
use crate::variant::{Cell, DigitSet, Sudoku};

#[derive(Debug)]
pub struct Clues {
    pub map: Arc<Map>,
    /// Each rule that limits a cell by itself, with that cell and its digits.
    pub limits: Vec<(usize, Cell, DigitSet)>,
    /// In the order of their rules, and then of the cell that they are seen from.
    pub ties: Vec<Tie>,
    /// Those that the rules state, and then the sums that follow from several.
    pub groups: Vec<Arc<Clue>>,
    pub stated: usize,
    sides: OnceLock<Vec<Sides>>,
    watchers: OnceLock<Vec<Watchers>>,
}

/// What bears on one cell, by index.
#[derive(Clone, Debug, Default)]
pub struct Watchers {
    /// The ties that are seen from it.
    pub ties: Vec<usize>,
    pub groups: Vec<usize>,
}

impl Clues {
    pub fn new(sudoku: &Sudoku) -> Self {
        let rules: Vec<_> = sudoku.constraints_of_each().collect();
        let (map, all) = (Map::new(sudoku, &rules), DigitSet::all(sudoku.size()));
        let (mut limits, mut ties, mut groups) = (Vec::new(), Vec::new(), Vec::new());
        for (index, rule) in rules.into_iter().enumerate() {
            let limited = rule.candidates.iter().enumerate().filter(|it| *it.1 != all.0);
            limits.extend(
                limited.map(|(at, &it)| (index, Cell::at_index(at, rule.size), DigitSet(it))),
            );
            let first = ties.len();
            ties.extend(rule.relations.iter().flat_map(|it| Tie::all(index, it, &map)));
            ties[first..].sort_by_key(|tie| tie.from);
            groups.extend(Clue::of_rule(index, rule, &ties[first..], &map));
        }
        let stated = groups.len();
        groups.extend(derived(&groups, &map));
        let groups = groups.into_iter().map(Arc::new).collect();
        let (sides, watchers) = Default::default();
        Self { map: Arc::new(map), limits, ties, groups, stated, sides, watchers }
    }

    pub fn sides(&self) -> &[Sides] {
        self.sides.get_or_init(|| Sides::all(&self.map))
    }

    pub fn watchers(&self, cell: Cell) -> &Watchers {
        let size = self.map.size();
        let all = self.watchers.get_or_init(|| {
            let mut all = vec![Watchers::default(); usize::from(size).pow(2)];
            for (index, tie) in self.ties.iter().enumerate() {
                all[tie.from.index(size)].ties.push(index);
            }
            for (index, clue) in self.groups.iter().enumerate() {
                clue.cells.iter().for_each(|cell| all[cell.index(size)].groups.push(index));
            }
            all
        });
        &all[cell.index(size)]
    }
}

/// The sums that follow from those of several `stated` clues.
fn derived(stated: &[Clue], map: &Map) -> Vec<Clue> {
    let with_rules = stated.iter().flat_map(|clue| match clue.source {
        Source::Rule(rule) => Some(clue.sums.iter().map(move |sum| (rule, sum.clone()))),
        _ => None,
    });
    let (rules, sums): (Vec<_>, Vec<_>) = with_rules.flatten().unzip();
    let sums = Arc::from(sums);
    let totals =
        Totals::all(&sums, map).into_iter().map(|it| (it.sum(map.size()), Source::Totals(it)));
    let joined = crowds(&sums, map).into_iter().map(|crowd| {
        let mut sum = Sum::default();
        crowd.iter().for_each(|&index| sum.add(&sums[index], 1));
        let mut rules: Vec<_> = crowd.into_iter().map(|index| rules[index]).collect();
        rules.dedup();
        (sum, Source::Joined(rules))
    });
    totals.chain(joined).filter_map(|(sum, source)| Clue::derived(source, sum, map)).collect()
}
