//! Ways to fill a clue that would at once leave nothing for a cell, a house or another clue.

use std::sync::Arc;

use super::board::RuleBoard;
use super::look::{Look, Sight};
use super::ways::{open_cells, opening, spelt};
use crate::logic::board::{Area, Board, Node, VariantBoard};
use crate::logic::clue::{Clue, Clues, Masks};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::words::list;
use crate::logic::step::{Deduction, ShortProof, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::variant::{Candidate, Cell, DigitSet};

/// A clue with more ways than this is not tried.
const MOST_WAYS: usize = 60;
/// Nor is a sum that no rule states, if it has more empty cells than this.
const MOST_DERIVED: usize = 3;
/// A candidate goes only if it is in this few, so that all of them can be shown.
const MOST_SHOWN: usize = 12;

#[derive(Debug)]
struct Crowded {
    clues: Arc<Clues>,
    clue: Arc<Clue>,
    /// Every way that has a removed candidate, with the look that shows what it breaks.
    ways: Vec<(Masks, Look)>,
}

pub fn crowded_clues(board: &RuleBoard, search: &mut Search) -> Flow {
    let is_small = |&(index, clue): &(usize, &Arc<Clue>)| {
        let most = if index < board.clues.stated { usize::MAX } else { MOST_DERIVED };
        (2..=most).contains(&board.open_cells(clue))
    };
    for (_, clue) in board.clues.groups.iter().enumerate().filter(is_small) {
        search.unless_stopped(search.budget.check())?;
        search.offer_each(step(board, clue))?;
    }
    GO_ON
}

fn step(board: &RuleBoard, clue: &Arc<Clue>) -> Option<Deduction> {
    let ways = clue.filler(&board.clues.map).all(clue.masks_on(&board.cells), MOST_WAYS)?;
    let (mut used, mut broken) = (Masks::default(), Vec::new());
    for way in ways {
        // A way that brings no new candidate cannot change the result.
        if way.iter().zip(used).any(|(mask, used)| mask & !used != 0) {
            match what_breaks(board, clue, &way) {
                Some(look) => broken.push((way, look)),
                None => used.iter_mut().zip(way).for_each(|(used, mask)| *used |= mask),
            }
        }
    }
    let has = |way: &Masks, it: &Candidate| candidates(clue, way).any(|own| own == *it);
    let (mut removed, mut shown) = (Vec::new(), Vec::new());
    for candidate in clue.all_but(&board.cells, used) {
        let new = broken.iter().filter(|it| has(&it.0, &candidate) && !shown.contains(*it));
        let new: Vec<_> = new.copied().collect();
        if shown.len() + new.len() <= MOST_SHOWN && shown.len() + new.len() > 0 {
            removed.push(candidate);
            shown.extend(new);
        }
    }
    let proof = || Crowded { clues: board.clues.clone(), clue: clue.clone(), ways: shown };
    Deduction::if_any(Technique::CrowdedClues, removed, proof)
}

fn candidates(clue: &Clue, way: &Masks) -> impl Iterator<Item = Candidate> {
    let digits = clue.cells.iter().zip(way.map(DigitSet));
    digits.filter_map(|(&cell, digits)| Some(Candidate { cell, digit: digits.single()? }))
}

fn what_breaks(board: &RuleBoard, clue: &Clue, way: &Masks) -> Option<Look> {
    let (clues, before, mut after) = (&*board.clues, &board.cells, board.cells.clone());
    candidates(clue, way).for_each(|candidate| after.place(candidate));
    let has_changed = |&cell: &Cell| after.digits(cell) != before.digits(cell);
    let changed: Vec<_> = before.open().iter().filter(has_changed).collect();
    let lost = |cell: Cell| before.digits(cell) - after.digits(cell);
    let no_place = changed.iter().flat_map(|&cell| {
        after.homes(cell).flat_map(move |house| lost(cell).iter().map(move |digit| (house, digit)))
    });
    let no_place = no_place.filter(|&(house, digit)| after.has_no_place(house, digit));
    let watchers = || changed.iter().map(|&cell| clues.watchers(cell));
    let mut others: Vec<_> =
        watchers().flat_map(|it| &it.groups).filter(|&&it| it < clues.stated).collect();
    others.sort_unstable();
    others.dedup();
    let is_stuck = |after: &VariantBoard, it: &Clue| {
        it.filler(&clues.map).narrow(it.masks_on(after)).is_none()
    };
    let ties = watchers().flat_map(|it| &it.ties).map(|&tie| Look::Tie(tie));
    (changed.iter().filter(|&&cell| after.choices(cell).is_empty()).map(|&cell| Look::Cell(cell)))
        .chain(no_place.map(|(house, digit)| Look::Places(house, digit)))
        .chain(ties.filter(|tie| matches!(tie.take(&after, clues), Sight::Broken)))
        .chain(
            others
                .into_iter()
                .filter(|&&it| is_stuck(&after, &clues.groups[it]))
                .map(|&it| Look::Clue(it)),
        )
        .next()
}

impl ShortProof for Crowded {
    fn text(&self, step: &Deduction, words: Words) -> String {
        let supposed = list(step.eliminations.iter().map(|&it| words.is(Node::of(it))), "or");
        let (opening, cells) = (opening(&self.clue, words), open_cells(&self.clue, words));
        let mut lines =
            vec![format!("{opening} Every way to fill {cells} in which {supposed} fails:")];
        let mut ways = self.ways.clone();
        while let Some(&(_, look)) = ways.first() {
            let alike = ways.extract_if(.., |way| way.1 == look);
            let alike = list(alike.map(|(way, _)| spelt(&self.clue, &way, words)), "or");
            lines.push(format!("  {alike} would leave {}.", look.fault(&self.clues, words)));
        }
        lines.join("\n")
    }

    fn sketch(&self, step: &Deduction, at: &Snapshot) -> Sketch {
        let mut sketch = self.clue.sketch().keeping(self.clue.area, &step.eliminations, at);
        self.ways.iter().for_each(|(_, look)| look.draw_fault(&mut sketch, &self.clues));
        sketch
    }
}
