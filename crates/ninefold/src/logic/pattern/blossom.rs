//! Death Blossom: each digit of one cell locks an almost locked set, and all of those hold one digit.

use super::almost_locked::AlmostLocked;
use crate::logic::board::{Area, Board, CellOf, Node};
use crate::logic::search::{Flow, Search};
use crate::logic::step::{Deduction, Proof, Role, Sketch, Story, Words};
use crate::logic::technique::Technique;

#[derive(Debug)]
struct Blossom<A> {
    stem: A,
    petals: Vec<Petal<A>>,
}

#[derive(Debug)]
struct Petal<A> {
    set: AlmostLocked<A>,
    /// What the stem may take from it, and what it must then hold.
    taken: Node<A>,
    held: Node<A>,
}

/// A set, and for each digit the candidates that see all its places there.
type Sighted<A> = (AlmostLocked<A>, Vec<A>);

pub fn death_blossom<B: Board>(board: &B, search: &mut Search) -> Flow {
    let sighted =
        |set: AlmostLocked<_>| (set, board.all_digits().map(|it| set.seeing(board, it)).collect());
    let sets: Vec<Sighted<_>> = AlmostLocked::all(board).into_iter().map(sighted).collect();
    let mut found = Vec::new();
    for stem in board.open().iter().filter(|&cell| board.digits(cell).len() > 1) {
        search.unless_stopped(search.budget.check())?;
        found.extend(blossoms(board, &sets, stem));
    }
    found.sort_by_key(|it| it.petals.iter().map(|petal| petal.set.cells.len()).sum::<usize>());
    search.offer_each(found.into_iter().map(|blossom| {
        let holders = blossom.holders();
        let removed = board.copies(board.common_peers(holders.cells), holders.digit);
        Deduction::removing(Technique::DeathBlossom, removed, blossom)
    }))
}

/// For each candidate that some blossom on this stem removes, the one with the smallest petals.
fn blossoms<B: Board>(
    board: &B,
    sets: &[Sighted<B::Area>],
    stem: CellOf<B>,
) -> Vec<Blossom<B::Area>> {
    let seen = |set: &Sighted<B::Area>, digit: u8| set.1[usize::from(digit) - 1];
    let lockable =
        |digit| (digit, Vec::from_iter(sets.iter().filter(|it| seen(it, digit).contains(stem))));
    let choices: Vec<_> = board.digits(stem).iter().map(lockable).collect();
    let mut found = Vec::new();
    for digit in board.all_digits().filter(|&it| !board.digits(stem).contains(it)) {
        let reach = choices.iter().map(|(_, sets)| sets.iter().map(|it| seen(it, digit)).collect());
        for victim in reach.fold(board.open(), |all, own: B::Area| all & own).iter() {
            let petals = choices.iter().filter_map(|(taken, sets)| {
                let set = sets.iter().find(|it| seen(it, digit).contains(victim))?.0;
                Some(Petal { set, taken: set.node(board, *taken), held: set.node(board, digit) })
            });
            let petals: Vec<_> = petals.collect();
            // With one petal for all, it is a naked set.
            if petals.iter().any(|petal| petal.set.cells != petals[0].set.cells) {
                found.push(Blossom { stem: stem.into(), petals });
            }
        }
    }
    found
}

impl<A: Area> Blossom<A> {
    fn holders(&self) -> Node<A> {
        Node::new(self.petals.iter().map(|it| it.held.cells).collect(), self.petals[0].held.digit)
    }
}

impl<A: Area> Proof for Blossom<A> {
    fn story(&self, _: &Deduction, words: Words) -> Story {
        let digits: crate::variant::DigitSet =
            self.petals.iter().map(|it| it.taken.digit).collect();
        let mut story = Story::listing();
        story.say(
            format!("{} is {}.", words.cells(self.stem), words.any_of(digits)),
            Sketch::default().framing(self.stem),
        );
        for &Petal { set, taken, held } in &self.petals {
            let stem = Node::new(self.stem, taken.digit);
            let text = format!(
                "If it is {}, then {}. But {} and can do without just one of those, so {}.",
                words.digit(taken.digit),
                words.is_not(taken),
                set.describe(words),
                words.is(held),
            );
            let sketch = Sketch::default().framing(set.cells).node(stem, Role::Other);
            story.case(
                text,
                sketch.node(taken, Role::Other).node(held, Role::Main).link(stem, taken, false),
            );
        }
        story.sum_up(format!(
            "In every case {}, and a cell that sees each of them cannot be.",
            words.is(self.holders())
        ));
        story
    }
}
