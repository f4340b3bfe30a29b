//! Plain arithmetic on a sum: its last cell, and the least and the most that its cells can make.

use std::ops::Range;
use std::sync::Arc;

use super::board::{Question, RuleBoard};
use super::sets::has_combinations;
use crate::logic::board::{Area, Board, Cells, Node, VariantBoard};
use crate::logic::clue::{Clue, Source, Sum, added};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::words::list;
use crate::logic::step::{Deduction, Role, ShortProof, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::variant::{Candidate, Cell};

/// A clue, and which of its sums.
#[derive(Debug)]
struct LastCell(Arc<Clue>, usize);

pub fn last_cell(board: &RuleBoard, search: &mut Search) -> Flow {
    last_cells(board, search, Technique::LastInSum, board.stated())
}

pub fn rule_of_45(board: &RuleBoard, search: &mut Search) -> Flow {
    last_cells(board, search, Technique::RuleOf45, board.derived())
}

fn last_cells(
    board: &RuleBoard,
    search: &mut Search,
    technique: Technique,
    clues: Range<usize>,
) -> Flow {
    let (cells, grid) = (&board.cells, board.cells.grid());
    for clue in
        board.clues.groups[clues].iter().filter(|it| !matches!(it.source, Source::Joined(_)))
    {
        for (index, sum) in clue.sums.iter().enumerate() {
            let mut open = sum.terms.iter().filter(|term| !cells.digits(term.0).is_empty());
            let (Some(&(cell, weight)), None) = (open.next(), open.next()) else { continue };
            let rest = sum.without(|cell| grid.get(cell)).total;
            if let Some(digit) =
                cells.digits(cell).iter().find(|&it| weight * i32::from(it) == rest)
            {
                let proof = LastCell(clue.clone(), index);
                search.offer(Deduction::placing(technique, Candidate { cell, digit }, proof))?;
            }
        }
    }
    GO_ON
}

/// What the clue asks, ending with one of its sums.
fn statement(clue: &Clue, index: usize, words: Words) -> String {
    match clue.sums.len() {
        1 => clue.statement(words),
        _ => format!("{} There, {}.", clue.statement(words), clue.sums[index].text(words)),
    }
}

impl ShortProof for LastCell {
    fn text(&self, _: &Deduction, words: Words) -> String {
        let (sum, statement) = (&self.0.sums[self.1], statement(&self.0, self.1, words));
        match sum.terms.len() {
            1 => statement,
            _ => format!("{statement} With the digits so far, {}.", sum.text_so_far(words)),
        }
    }

    fn sketch(&self, step: &Deduction, _: &Snapshot) -> Sketch {
        self.0.sketch().node(Node::of(step.placed()), Role::Main)
    }
}

#[derive(Debug)]
struct Bounds {
    clue: Arc<Clue>,
    sum: usize,
    /// Each with the cells that it holds for.
    limits: Vec<(Limit, Cells)>,
}

/// `weight` times a cell is `total` and the other side, less the rest of its own side.
#[derive(Debug, PartialEq)]
struct Limit {
    is_upper: bool,
    /// That of the cell's term.
    sign: i32,
    weight: i32,
    total: i32,
    /// What each cell there gives in the extreme case.
    other_side: Vec<i32>,
    own_side: Vec<i32>,
}

impl Limit {
    fn new(
        groups: &[(Cells, i32)],
        total: i32,
        own: (Cell, i32),
        is_upper: bool,
        board: &VariantBoard,
    ) -> Self {
        let side = |sign: i32, is_least: bool| {
            let groups = groups.iter().filter(|group| group.1.signum() == sign);
            extreme(groups.map(|it| (it.0.without(own.0), it.1)), board, is_least)
        };
        let sign = own.1.signum();
        let (other_side, own_side) = (side(-sign, !is_upper), side(sign, is_upper));
        Self { is_upper, sign, weight: own.1.abs(), total: sign * total, other_side, own_side }
    }

    fn value(&self) -> i32 {
        self.total + self.other_side.iter().sum::<i32>() - self.own_side.iter().sum::<i32>()
    }

    fn allows(&self, digit: u8) -> bool {
        let value = self.weight * i32::from(digit);
        if self.is_upper { value <= self.value() } else { value >= self.value() }
    }

    fn text(&self, sum: &Sum, cells: Cells, words: Words) -> String {
        let [near, far] = if self.is_upper { ["most", "least"] } else { ["least", "most"] };
        let side = |name: &str, limit: &str, parts: &[i32]| {
            (!parts.is_empty())
                .then(|| format!("{name} is at {limit} {}", added(parts.iter().copied())))
        };
        let own =
            if self.other_side.is_empty() { "the rest of the sum" } else { "the rest of its side" };
        let other = Sum { total: 0, ..sum.clone() }.side(-self.sign, |cell| words.cell(cell));
        let reasons = [side(&other, near, &self.other_side), side(own, far, &self.own_side)];
        let mut reasons = list(reasons.into_iter().flatten(), "and");
        reasons += if reasons.is_empty() { "" } else { ", so " };
        let [other, own] = [&self.other_side, &self.own_side].map(|side| side.iter().sum::<i32>());
        let difference =
            if own == 0 { String::new() } else { format!("{} − {own} = ", self.total + other) };
        let it = if self.weight == 1 { "it".into() } else { format!("{} times it", self.weight) };
        let each = if cells.len() == 1 { "" } else { "each of " };
        format!(
            "For {each}{}, {reasons}{it} is at {near} {difference}{}.",
            words.cells(cells),
            self.value()
        )
    }
}

/// What each term gives when the sum is at its least, or at its most. Of cells that must differ, each
/// takes the first free digit from its own extreme.
fn extreme(
    groups: impl Iterator<Item = (Cells, i32)>,
    board: &VariantBoard,
    is_least: bool,
) -> Vec<i32> {
    let mut parts = Vec::new();
    for (cells, weight) in groups {
        let first = parts.len();
        for digits in cells.iter().map(|cell| board.choices(cell)) {
            let (start, step) = if is_least { (digits.first(), 1) } else { (digits.last(), -1) };
            let mut part = i32::from(start.unwrap_or(0)) * weight.abs();
            while parts[first..].contains(&part) {
                part += step * weight.abs();
            }
            parts.push(part);
        }
    }
    parts.sort_unstable();
    parts
}

pub fn bounds(board: &RuleBoard, search: &mut Search) -> Flow {
    let suits = |clue: &Clue| !clue.sums.is_empty() && !has_combinations(clue, &board.clues.map);
    board.ask(search, Question::Plain, board.stated(), suits, |clue| {
        (0..clue.sums.len())
            .filter_map(|index| bounds_of(Technique::SumBounds, board, clue, index))
            .collect()
    })
}

pub fn added_sums(board: &RuleBoard, search: &mut Search) -> Flow {
    let find = |clue: &_| Vec::from_iter(bounds_of(Technique::AddedSums, board, clue, 0));
    board.ask(search, Question::Plain, board.derived(), |_| true, find)
}

fn bounds_of(
    technique: Technique,
    board: &RuleBoard,
    clue: &Arc<Clue>,
    index: usize,
) -> Option<Deduction> {
    // Most sums have room to spare, which the solver's own filter sees far sooner.
    let masks = clue.masks_on(&board.cells);
    if clue.filler(&board.clues.map).narrow(masks) == Some(masks) {
        return None;
    }
    let groups = clue.sums[index].groups(&board.clues.map);
    let (sum, mut removed, mut limits) =
        (&clue.sums[index], Vec::new(), Vec::<(Limit, Cells)>::new());
    let open = sum.terms.iter().filter(|term| !board.cells.digits(term.0).is_empty());
    for (is_upper, &term) in
        [false, true].into_iter().flat_map(|it| open.clone().map(move |term| (it, term)))
    {
        let (cell, limit) = (term.0, Limit::new(&groups, sum.total, term, is_upper, &board.cells));
        let kept = board.cells.digits(cell).iter().filter(|&digit| limit.allows(digit)).collect();
        if kept != board.cells.digits(cell) {
            removed.extend(board.cells.all_but(cell, kept));
            match limits.iter_mut().find(|it| it.0 == limit) {
                Some((_, cells)) => cells.insert(cell),
                None => limits.push((limit, cell.into())),
            }
        }
    }
    Deduction::if_any(technique, removed, || Bounds { clue: clue.clone(), sum: index, limits })
}

impl ShortProof for Bounds {
    fn text(&self, _: &Deduction, words: Words) -> String {
        let limits = self
            .limits
            .iter()
            .map(|(limit, cells)| limit.text(&self.clue.sums[self.sum], *cells, words));
        let lines: Vec<_> =
            [statement(&self.clue, self.sum, words)].into_iter().chain(limits).collect();
        lines.join(if lines.len() > 2 { "\n" } else { " " })
    }

    fn sketch(&self, step: &Deduction, at: &Snapshot) -> Sketch {
        self.clue.sketch().keeping(self.clue.sums[self.sum].cells(), &step.eliminations, at)
    }
}
