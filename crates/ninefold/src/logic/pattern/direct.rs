//! Patterns that leave a hidden single at once. They can be seen without pencil marks, so the
//! scale rates them low.

use super::intersection::{CLAIMING, Kinds, POINTING, visit_locked};
use super::set::visit_hidden;
use crate::logic::board::Board;
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::Proof;
use crate::logic::words::Words;
use crate::logic::{Diagram, Step, Technique};
use crate::{Candidate, CellSet, Digit, House};

#[derive(Debug)]
struct Direct {
    pattern: Step,
    /// Where the single appears.
    house: House,
}

/// The one place for `digit` in `house` once `cleared` has lost it, if that is news.
fn single_left(
    board: &Board,
    house: House,
    digit: Digit,
    cleared: CellSet,
) -> Option<(Candidate, House)> {
    let places = board.places(digit) & house.cells();
    let cell = (places - cleared).single().filter(|_| places.intersects(cleared))?;
    Some((Candidate::new(cell, digit), house))
}

fn direct_locked(board: &Board, search: &mut Search, kinds: Kinds, technique: Technique) -> Flow {
    visit_locked(board, kinds, &mut |locked| {
        let cleared = (locked.cover.cells() - locked.cells) & board.places(locked.digit);
        let mut houses = cleared.iter().map(|cell| cell.house(locked.base.kind()));
        match houses.find_map(|house| single_left(board, house, locked.digit, cleared)) {
            Some((single, house)) => search.offer(Step::placing(
                technique,
                single,
                Direct { pattern: locked.into_step(board), house },
            )),
            None => GO_ON,
        }
    })
}

pub fn direct_pointing(board: &Board, search: &mut Search) -> Flow {
    direct_locked(board, search, POINTING, Technique::DirectPointing)
}

pub fn direct_claiming(board: &Board, search: &mut Search) -> Flow {
    direct_locked(board, search, CLAIMING, Technique::DirectClaiming)
}

pub fn direct_hidden_set<const SIZE: usize>(board: &Board, search: &mut Search) -> Flow {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][SIZE - 2];
    visit_hidden(board, SIZE, &mut |set| match (!set.digits)
        .iter()
        .find_map(|digit| single_left(board, set.house, digit, set.cells))
    {
        Some((single, house)) => search.offer(Step::placing(
            technique,
            single,
            Direct { pattern: set.into_hidden_step(board), house },
        )),
        None => GO_ON,
    })
}

impl Proof for Direct {
    fn text(&self, step: &Step, words: Words) -> String {
        let pattern = self.pattern.proof.text(&self.pattern, words);
        format!(
            "{pattern} That leaves one place for {} in {}.",
            step.placements[0].digit,
            words.house(self.house)
        )
    }

    fn diagram(&self, _: &Step) -> Diagram {
        self.pattern.diagram()
    }
}
