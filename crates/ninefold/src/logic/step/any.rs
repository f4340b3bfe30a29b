//! A step of any size and rules.

use std::fmt;
use std::sync::Arc;

use super::deduction::Deduction;
use super::diagram::AnyDiagram;
use super::sketch::{Role, Sketch};
use super::snapshot::Snapshot;
use super::words::{Words, list, one};
use crate::Notation;
use crate::logic::board::{Area, Cells, Node};
use crate::logic::technique::Technique;
use crate::variant::{Candidate, Cell, DigitSet, Grid};

/// One deduction in a puzzle of any size and rules, with the position that it starts from.
///
/// Its [text](Self::text) and its [diagram](Self::diagram) are two views of one proof.
#[derive(Clone, Debug)]
pub struct AnyStep {
    pub(in crate::logic) deduction: Deduction,
    pub(in crate::logic) at: Arc<Snapshot>,
}

/// One sentence of a proof, with what to draw while it is read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// A case, or a link of a chain.
    pub text: String,
    /// That case alone, or the chain so far.
    pub diagram: AnyDiagram,
}

impl AnyStep {
    /// The kind of deduction.
    pub fn technique(&self) -> Technique {
        self.deduction.technique
    }

    /// The digits that it places.
    pub fn placements(&self) -> &[Candidate] {
        self.deduction.placement.as_slice()
    }

    /// The candidates that it removes, in reading order. Those that go just because a placed digit
    /// sees them are left out.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.deduction.eliminations
    }

    /// The digits on the board before it.
    pub fn grid(&self) -> &Grid {
        &self.at.grid
    }

    /// Each cell's candidates before it, in reading order. A filled cell has none.
    pub fn candidates(&self) -> &[DigitSet] {
        &self.at.candidates
    }

    /// The deduction in plain sentences. A long chain has a line for each link.
    pub fn text(&self, notation: Notation) -> String {
        let reasoning = self.deduction.story(self.words(notation)).text();
        let gap = if reasoning.contains('\n') { '\n' } else { ' ' };
        format!("{reasoning}{gap}{}", self.conclusion(notation))
    }

    /// The last sentence of the text: what to place or remove.
    pub fn conclusion(&self, notation: Notation) -> String {
        let words = self.words(notation);
        match self.deduction.placement {
            Some(placed) => format!("So {}.", words.is(Node::of(placed))),
            None => format!("So remove {}.", words.removals(self.eliminations())),
        }
    }

    /// A sentence that says what to look for, but not where.
    pub fn nudge(&self) -> String {
        let (Sketch { houses, rules, nodes, .. }, words) =
            (self.sketch(), self.words(Notation::RowColumn));
        let main = nodes.iter().filter(|node| node.1 == Role::Main).map(|node| node.0.digit);
        let result = self.placements().iter().chain(self.eliminations()).map(|it| it.digit);
        let gaps = [
            ("digit", words.all_of(result.take(1).collect::<DigitSet>())),
            ("digits", words.all_of(main.collect::<DigitSet>())),
            ("house", houses.first().map_or("house", |&house| words.kind(house)).into()),
            ("clue", rules.first().map_or("clue", |rule| words.rule(rule.0).name()).into()),
        ];
        gaps.iter().fold(self.technique().nudge().into(), |text: String, (gap, word)| {
            text.replace(&format!("{{{gap}}}"), word).replace(&format!("{{a {gap}}}"), &one(word))
        })
    }

    /// A sentence that says where to look, and no more.
    pub fn clue(&self, notation: Notation) -> String {
        let (Sketch { houses, rules, cells, nodes, .. }, words) =
            (self.sketch(), self.words(notation));
        let digits: DigitSet = nodes.iter().map(|(node, _)| node.digit).collect();
        let rule = |&(rule, cells): &(usize, Cells)| {
            let is_everywhere = words.rule(rule).cells(self.at.map.sudoku.layout()).is_empty();
            let place = cells.first().filter(|_| is_everywhere).map(|it| words.cell(it));
            words.label(rule) + &place.map_or(String::new(), |cell| format!(" around {cell}"))
        };
        let place = match digits.single() {
            _ if (1..=4).contains(&houses.len()) => words.houses(&houses),
            _ if (1..=2).contains(&rules.len()) => list(rules.iter().map(rule), "and"),
            Some(digit) if cells.len() > 1 => format!("where {} can go", words.digit(digit)),
            _ if cells.len() <= 4 => words.cells(cells),
            _ => {
                let start = nodes.first().map_or(cells, |(node, _)| node.cells);
                return format!("Start from {}.", words.cells(start));
            }
        };
        format!("Look at {place}.")
    }

    /// What to draw on the board, besides the placements and eliminations.
    pub fn diagram(&self) -> AnyDiagram {
        AnyDiagram::of(self.sketch(), &self.at.map)
    }

    /// The cells that the proof rests on, in reading order: its pattern, its chains and the digits
    /// that block a single.
    pub fn cells(&self) -> Vec<Cell> {
        let Sketch { cells, nodes, blockers, rules, .. } = self.sketch();
        let parts = nodes.iter().map(|(node, _)| node.cells).chain(rules.iter().map(|it| it.1));
        let blockers: Cells = blockers.iter().map(|&(cell, _)| cell).collect();
        parts.fold(cells | blockers, |all, part| all | part).iter().collect()
    }

    /// The text up to the conclusion, a case or a link at a time. A short proof is one part.
    pub fn parts(&self, notation: Notation) -> Vec<Part> {
        let part = |(text, sketch): (&str, _)| Part {
            text: text.into(),
            diagram: AnyDiagram::of(sketch, &self.at.map),
        };
        self.deduction.story(self.words(notation)).parts().map(part).collect()
    }

    pub(super) fn sketch(&self) -> Sketch {
        self.deduction.story(self.words(Notation::RowColumn)).sketch()
    }

    fn words(&self, notation: Notation) -> Words<'_> {
        Words { notation, at: &self.at }
    }
}

/// The technique's title and the text.
impl fmt::Display for AnyStep {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.technique().title(), self.text(Notation::RowColumn))
    }
}
