//! A few cells that a player reasons about together.

use std::fmt;
use std::sync::OnceLock;

use super::filling::{Filler, Masks};
use super::sum::Sum;
use super::tie::Tie;
use super::totals::Totals;
use crate::logic::board::{Area, Cells, Map, VariantBoard};
use crate::logic::step::words::{capitalised, list};
use crate::logic::step::{Sketch, Snapshot, Words};
use crate::variant::constraints::Constraints;
use crate::variant::{Candidate, Cell, DigitSet};

#[derive(Debug)]
pub enum Source {
    /// The rule with this index.
    Rule(usize),
    Totals(Totals),
    /// The sums of the rules with these indices, added together.
    Joined(Vec<usize>),
}

/// A cage, line or other rule, or a sum that follows from several.
pub struct Clue {
    pub source: Source,
    pub cells: Vec<Cell>,
    pub area: Cells,
    pub sums: Vec<Sum>,
    /// Whether all that it says is a sum of different digits.
    pub is_cage: bool,
    /// Most derived sums never need one.
    filler: OnceLock<Filler>,
}

impl Clue {
    /// It is `None` if the rule only keeps digits apart, or has too many cells to think of at once.
    pub fn of_rule(index: usize, rule: Constraints, ties: &[Tie], map: &Map) -> Option<Self> {
        let cell = |index: usize| Cell::at_index(index, map.size());
        let sum = |it: &crate::variant::constraints::Sum| Sum {
            terms: it.terms.iter().map(|&(index, weight)| (cell(index), weight)).collect(),
            total: it.total,
        };
        let sums: Vec<_> = rule.sums.iter().map(sum).collect();
        let patterns = rule.patterns.into_iter();
        let patterns: Vec<(Vec<_>, _)> =
            patterns.map(|(cells, it)| (cells.into_iter().map(cell).collect(), it)).collect();
        let listed = patterns.iter().flat_map(|it| it.0.iter().copied());
        let listed: Cells = listed.chain(ties.iter().map(|tie| tie.from)).collect();
        let area = listed | sums.iter().map(Sum::cells).collect();
        // Ways to fill a line read best along it.
        let mut cells = Vec::new();
        for cell in map.sudoku.rules()[index].cells(rule.layout).into_iter().chain(area.iter()) {
            if area.contains(cell) && !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        let longest = patterns.iter().map(|it| it.0.len()).fold(cells.len(), usize::max);
        (1..=Filler::MOST_CELLS).contains(&longest).then(|| Self {
            is_cage: listed.is_empty() && matches!(&sums[..], [sum] if sum.is_cage(map)),
            filler: Filler::new(&cells, &sums, ties.into(), patterns, map).into(),
            source: Source::Rule(index),
            cells,
            area,
            sums,
        })
    }

    /// It is `None` if the sum has no cells left, or too many.
    pub fn derived(source: Source, sum: Sum, map: &Map) -> Option<Self> {
        (1..=Filler::MOST_CELLS).contains(&sum.terms.len()).then(|| Self {
            cells: sum.terms.iter().map(|term| term.0).collect(),
            area: sum.cells(),
            is_cage: sum.is_cage(map),
            sums: vec![sum],
            source,
            filler: OnceLock::new(),
        })
    }

    pub fn filler(&self, map: &Map) -> &Filler {
        self.filler
            .get_or_init(|| Filler::new(&self.cells, &self.sums, Vec::new(), Vec::new(), map))
    }

    pub fn masks(&self, choices: impl Fn(Cell) -> DigitSet) -> Masks {
        let mut masks = Masks::default();
        masks.iter_mut().zip(&self.cells).for_each(|(mask, &cell)| *mask = choices(cell).0);
        masks
    }

    pub fn masks_on(&self, board: &VariantBoard) -> Masks {
        self.masks(|cell| board.choices(cell))
    }

    pub fn masks_at(&self, at: &Snapshot) -> Masks {
        self.masks(|cell| at.choices(cell))
    }

    /// Its candidates on `board` that are not among `kept`.
    pub fn all_but(&self, board: &VariantBoard, kept: Masks) -> Vec<Candidate> {
        let cells = self.cells.iter().zip(kept);
        cells.flat_map(|(&cell, kept)| board.all_but(cell, DigitSet(kept))).collect()
    }

    /// `the arrow from r1c1 to r1c3`, or `the total of box 1`.
    pub fn label(&self, words: Words) -> String {
        match &self.source {
            Source::Rule(index) => words.label(*index),
            Source::Totals(totals) => format!("the total of {}", words.houses(&totals.houses)),
            Source::Joined(rules) => list(rules.iter().map(|&rule| words.label(rule)), "and"),
        }
    }

    /// The same, followed by its sum with the digits so far, if it has one.
    pub fn label_and_sum(&self, words: Words) -> String {
        match &self.sums[..] {
            [sum] => format!("{} ({})", self.label(words), sum.text_so_far(words)),
            _ => self.label(words),
        }
    }

    /// The sentences that say what it asks.
    pub fn statement(&self, words: Words) -> String {
        let label = capitalised(&self.label(words));
        match (&self.source, &self.sums[..]) {
            (Source::Totals(totals), _) => totals.text(words),
            (Source::Joined(_), sums) => {
                format!("{label}, added together, say that {}.", sums[0].text(words))
            }
            (Source::Rule(_), [sum]) => format!("{label} says that {}.", sum.text(words)),
            (Source::Rule(index), _) => {
                format!("{} Take {}.", words.statement(*index), self.label(words))
            }
        }
    }

    pub fn sketch(&self) -> Sketch {
        match &self.source {
            Source::Rule(index) => Sketch::default().by_rule(*index, self.area),
            Source::Joined(_) => Sketch { cells: self.area, ..Sketch::default() },
            Source::Totals(totals) => {
                Sketch { cells: self.area, ..Sketch::in_houses(totals.houses.iter().copied()) }
            }
        }
    }
}

impl fmt::Debug for Clue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Clue").field(&self.source).field(&self.cells).finish()
    }
}
