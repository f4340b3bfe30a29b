//! Cells that must hold one of a few sets of digits: cages and renban lines.

use std::sync::Arc;

use super::board::{Question, RuleBoard};
use crate::logic::board::{Area, Cells, Map};
use crate::logic::clue::Clue;
use crate::logic::search::{Flow, Search};
use crate::logic::step::words::{capitalised, number, some_of};
use crate::logic::step::{Deduction, ShortProof, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::variant::DigitSet;
use crate::variant::constraints::Pattern;
use crate::variant::search::filter::Combinations;

/// With more sets than this, those that do not fit are not listed.
const FEW_SETS: usize = 6;

#[derive(Debug)]
struct Sets(Arc<Clue>);

/// Whether the clue is a cage whose sets can be listed.
pub(super) fn has_combinations(clue: &Clue, map: &Map) -> bool {
    clue.is_cage && usize::from(map.size()) <= Combinations::LARGEST
}

pub fn cage_combinations(board: &RuleBoard, search: &mut Search) -> Flow {
    let map = &board.clues.map;
    let table = Combinations::of_size(map.size());
    board.ask(
        search,
        Question::Plain,
        board.stated(),
        |it| has_combinations(it, map),
        |clue| {
            let mut masks = clue.masks_on(&board.cells);
            let fits = table.filter(&mut masks[..clue.cells.len()], clue.sums[0].total);
            let removed = clue.all_but(&board.cells, masks);
            let step =
                Deduction::if_any(Technique::CageCombinations, removed, || Sets(clue.clone()));
            Vec::from_iter(step.filter(|_| fits.is_some_and(|fits| fits.is_ok())))
        },
    )
}

pub fn renban_runs(board: &RuleBoard, search: &mut Search) -> Flow {
    let is_renban = |clue: &Clue| {
        matches!(clue.filler(&board.clues.map).pattern(), Some((_, Pattern::OneOfSets(_))))
    };
    board.ask(search, Question::Plain, board.stated(), is_renban, |clue| {
        Vec::from_iter(board.glance(Technique::RenbanRuns, clue, || Sets(clue.clone())))
    })
}

/// The sentences that list the sets of a cage or a renban line, and those that fit its candidates.
pub(super) fn listed(clue: &Clue, words: Words) -> String {
    let at = words.at;
    let open: Cells = clue.area.iter().filter(|&cell| at.choices(cell).len() > 1).collect();
    let digits_in =
        |cells: Cells| cells.iter().flat_map(|it| at.choices(it).iter()).collect::<DigitSet>();
    let (settled, count) = (digits_in(clue.area - open), number(open.len()));
    // Each set is for the open cells alone.
    let (opening, sets): (_, Vec<_>) = match clue.filler(&at.map).pattern() {
        Some((_, Pattern::OneOfSets(runs))) => {
            let runs = runs.iter().map(|&run| DigitSet(run)).filter(|&run| settled.is_subset(run));
            let with = if settled.is_empty() {
                "Its".into()
            } else {
                format!("With {}, its", words.all_of(settled))
            };
            (format!("{with} run can be"), runs.map(|run| run - settled).collect())
        }
        _ => {
            let total = clue.sums[0].without(|cell| at.choices(cell).single()).total;
            let sets = Combinations::of_size(at.map.size()).get(open.len(), total).iter();
            let sets = sets.map(|&set| DigitSet(set));
            let sets = sets.filter(|&set| set.is_subset(DigitSet::all(at.map.size()) - settled));
            let opening = match settled.is_empty() {
                true => format!("{} different digits make {total} as", capitalised(&count)),
                false => {
                    format!("Besides {}, the other {count} make {total} as", words.all_of(settled))
                }
            };
            (opening, sets.collect())
        }
    };
    let name = |set: DigitSet| match clue.is_cage {
        true => Vec::from_iter(set.iter().map(|it| it.to_string())).join("+"),
        false => Vec::from_iter((set | settled).iter().map(|it| words.digit(it))).join("-"),
    };
    let fits = |set: &DigitSet| {
        set.is_subset(digits_in(open)) && open.iter().all(|it| !(at.choices(it) & *set).is_empty())
    };
    let named = |sets: &[DigitSet]| {
        let mut sets = sets.to_vec();
        sets.sort_by_key(|set| Vec::from_iter(set.iter()));
        some_of(sets.into_iter().map(name).collect())
    };
    let fitting: Vec<_> = sets.iter().copied().filter(fits).collect();
    match sets.len() {
        all if all == fitting.len() => format!("{opening} {}.", named(&sets)),
        ..=FEW_SETS => format!(
            "{opening} {}, and the candidates allow only {}.",
            named(&sets),
            named(&fitting)
        ),
        _ => format!("{opening} {}, as the candidates allow no other set.", named(&fitting)),
    }
}

impl ShortProof for Sets {
    fn text(&self, _: &Deduction, words: Words) -> String {
        format!("{} {}", self.0.statement(words), listed(&self.0, words))
    }

    fn sketch(&self, step: &Deduction, at: &Snapshot) -> Sketch {
        self.0.sketch().keeping(self.0.area, &step.eliminations, at)
    }
}
