//! Patterns that leave a hidden single at once. They can be seen without pencil marks, so the
//! scale rates them low.

use super::intersection::{CLAIMING, Kinds, POINTING, visit_locked};
use super::set::visit_hidden;
use crate::CellSet;
use crate::logic::board::{Board, ClassicBoard, House, Node};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::{Deduction, Proof, Story, Words};
use crate::logic::technique::Technique;
use crate::variant::{Candidate, DigitSet};

#[derive(Debug)]
struct Direct {
    pattern: Deduction,
    /// Where the single appears.
    house: House,
}

/// The one place for `digit` in `house` once `cleared` has lost it, if that is news.
fn single_left(
    board: &impl Board<Area = CellSet>,
    house: House,
    digit: u8,
    cleared: CellSet,
) -> Option<(Candidate, House)> {
    let places = board.places(digit) & board.area(house);
    let cell = (places - cleared).single().filter(|_| places.intersects(cleared))?;
    Some((Candidate::new(cell, digit), house))
}

#[inline]
fn direct_locked(
    board: &ClassicBoard,
    search: &mut Search,
    kinds: Kinds,
    technique: Technique,
) -> Flow {
    visit_locked(board, kinds, &mut |locked| {
        let (Node { cells, digit }, kind) = (locked.places, locked.base.to_classic().kind());
        let cleared = (board.area(locked.cover) - cells) & Board::places(board, digit);
        let mut houses = cleared.iter().map(|cell| cell.house(kind).into());
        houses.find_map(|house| single_left(board, house, digit, cleared)).map_or(
            GO_ON,
            |(single, house)| {
                let proof = Direct { pattern: locked.into_step(board), house };
                search.offer(Deduction::placing(technique, single, proof))
            },
        )
    })
}

pub fn direct_pointing(board: &ClassicBoard, search: &mut Search) -> Flow {
    direct_locked(board, search, POINTING, Technique::DirectPointing)
}

pub fn direct_claiming(board: &ClassicBoard, search: &mut Search) -> Flow {
    direct_locked(board, search, CLAIMING, Technique::DirectClaiming)
}

pub fn direct_hidden_set<const SIZE: usize>(board: &ClassicBoard, search: &mut Search) -> Flow {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][SIZE - 2];
    visit_hidden(board, SIZE, &mut |set| {
        let mut others = (DigitSet::all(9) - set.digits).iter();
        let found = others.find_map(|digit| single_left(board, set.house, digit, set.cells));
        found.map_or(GO_ON, |(single, house)| {
            let proof = Direct { pattern: set.into_hidden_step(board), house };
            search.offer(Deduction::placing(technique, single, proof))
        })
    })
}

impl Proof for Direct {
    fn story(&self, step: &Deduction, words: Words) -> Story {
        let (digit, house) = (step.placed().digit, words.house(self.house));
        let mut story = self.pattern.story(words);
        story.sum_up(format!("That leaves one place for {digit} in {house}."));
        story
    }
}
