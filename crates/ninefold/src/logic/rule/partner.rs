//! Two cells that a rule ties: a digit of one goes if no digit of the other goes with it.

use std::collections::BTreeMap;

use super::board::RuleBoard;
use crate::logic::board::{Area, Board, Cells};
use crate::logic::clue::Tie;
use crate::logic::search::{Flow, Search};
use crate::logic::step::words::agreeing;
use crate::logic::step::{Deduction, Role, ShortProof, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::variant::DigitSet;

/// A digit with more partners than this is explained from the other side.
const FEW_PARTNERS: usize = 4;

/// Ties of one rule that are all seen from one cell, or else that all allow the same digits whatever
/// that cell holds.
#[derive(Debug)]
struct Partners(Vec<Tie>);

pub fn no_partner(board: &RuleBoard, search: &mut Search) -> Flow {
    let (cells, all) = (&board.cells, DigitSet::all(board.clues.map.size()));
    let step = |ties: &[Tie], choices: &dyn Fn(&Tie) -> DigitSet| {
        let is_open = |tie: &&Tie| tie.order.is_none() && !cells.digits(tie.to).is_empty();
        let lost = |tie: &Tie| cells.all_but(tie.to, tie.partners(choices(tie)));
        let used = ties.iter().filter(is_open).filter(|tie| lost(tie).next().is_some());
        let removed: Vec<_> = used.clone().flat_map(lost).collect();
        Deduction::if_any(Technique::NoPartner, removed, || Partners(used.cloned().collect()))
    };
    let mut steps = Vec::new();
    for rule in board.clues.ties.chunk_by(|a, b| a.rule == b.rule) {
        let by_cell = rule.chunk_by(|a, b| a.from == b.from);
        let first = steps.len();
        steps.extend(by_cell.filter_map(|ties| {
            let choices = cells.choices(ties[0].from);
            Some((choices.len(), step(ties, &|_| choices)?))
        }));
        // What never has a partner goes from the whole line at once, and first.
        if steps.len() > first
            && let Some(step) = step(rule, &|_| all)
        {
            steps.insert(first, (0, step));
        }
    }
    steps.sort_by_key(|&(choices, _)| choices);
    search.offer_each(steps.into_iter().map(|(_, step)| step))
}

impl Partners {
    fn cells(&self) -> Cells {
        self.0.iter().flat_map(|tie| [tie.from, tie.to]).collect()
    }

    fn reason(&self, step: &Deduction, words: Words) -> String {
        let (tie, from) = (&self.0[0], words.cell(self.0[0].from));
        let (choices, lost) =
            (words.at.choices(tie.from), step.eliminations.iter().map(|it| it.digit));
        let lost: DigitSet = lost.collect();
        // The cells that lose a digit, by what that digit would need in `from`.
        let mut needs = BTreeMap::<(u8, u32), Cells>::new();
        for gone in &step.eliminations {
            let ties = self.0.iter().filter(|tie| tie.to == gone.cell);
            let needed = ties.map(|tie| tie.needed_for(gone.digit));
            let needed = needed.filter(|&it| (it & choices).is_empty()).min_by_key(|it| it.len());
            needs.entry((gone.digit, needed.unwrap_or_default().0)).or_default().insert(gone.cell);
        }
        let needs = needs.into_iter().map(|((digit, mask), cells)| (digit, DigitSet(mask), cells));
        let needs: Vec<_> = needs.collect();
        if needs.iter().all(|(_, needed, _)| needed.is_empty()) {
            return format!("There, no digit at all goes with {}.", words.any_of(lost));
        }
        let is = format!("{from} is {}", words.any_of(choices));
        let allowed =
            self.0.iter().flat_map(|tie| tie.partners(choices).iter()).collect::<DigitSet>();
        if choices.len() <= lost.len()
            && allowed.len() <= FEW_PARTNERS + 1
            && (allowed & lost).is_empty()
        {
            let verb = agreeing(self.0.len(), "is", "are each");
            return format!(
                "{is}, so {} {verb} {}.",
                words.cells(step.cleared()),
                words.any_of(allowed)
            );
        }
        if needs.iter().any(|(_, needed, _)| needed.len() > FEW_PARTNERS) {
            return format!("{is}, which leaves no partner for {}.", words.any_of(lost));
        }
        let case = |&(digit, needed, _): &(u8, DigitSet, Cells)| match needed.is_empty() {
            true => format!("{} has no partner at all", words.digit(digit)),
            false => {
                format!("{} would need {} in {from}", words.digit(digit), words.any_of(needed))
            }
        };
        let sentences = needs.chunk_by(|a, b| a.2 == b.2).map(|alike| {
            let cases = Vec::from_iter(alike.iter().map(case)).join("; ");
            format!(" In {}, {cases}.", words.any_cell(alike[0].2))
        });
        format!("{is}.{}", String::from_iter(sentences))
    }
}

impl ShortProof for Partners {
    fn text(&self, step: &Deduction, words: Words) -> String {
        let rule = self.0[0].rule;
        format!(
            "{} Take {}. {}",
            words.statement(rule),
            words.label(rule),
            self.reason(step, words)
        )
    }

    fn sketch(&self, step: &Deduction, at: &Snapshot) -> Sketch {
        let sources: Cells = self.0.iter().map(|tie| tie.from).collect();
        let start = Sketch::default().by_rule(self.0[0].rule, self.cells());
        let start = start.keeping(step.cleared(), &step.eliminations, at);
        sources
            .single()
            .into_iter()
            .fold(start, |it, cell| it.mark(cell, at.choices(cell), Role::Other))
    }
}
