//! A candidate that each of a digit's places in a house would rule out: by sight, as with a knight's
//! move, or through a rule between two cells.

use super::board::RuleBoard;
use crate::logic::board::{Area, Board, House, Node, VariantBoard, count};
use crate::logic::clue::Clues;
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::words::list;
use crate::logic::step::{Deduction, Role, ShortProof, Sketch, Snapshot, Words};
use crate::logic::technique::Technique;
use crate::variant::{Candidate, Cell, DigitSet};

/// More places than this seldom have a peer in common, unless they lie in one house.
const MOST_PLACES: usize = 5;

#[derive(Debug)]
struct CommonPeer {
    house: House,
    places: Node,
    /// The rules between two cells that it needs.
    rules: Vec<usize>,
}

pub fn common_peer(board: &RuleBoard, search: &mut Search) -> Flow {
    let (cells, clues) = (&board.cells, &*board.clues);
    for house in cells.houses().rev() {
        for (digit, spots) in cells.spots_by_digit(house) {
            if (2..=MOST_PLACES).contains(&count(spots)) {
                let places = Node::new(cells.cells_at(house, spots), digit);
                let removed = victims(cells, clues, places);
                let proof = || CommonPeer { house, places, rules: rules(clues, places, &removed) };
                search.offer_removal(Technique::CommonPeer, removed.clone(), proof)?;
            }
        }
    }
    GO_ON
}

/// The candidates that would leave a digit none of these places.
pub(super) fn victims(board: &VariantBoard, clues: &Clues, places: Node) -> Vec<Candidate> {
    let mut removed = board.copies(board.common_peers(places.cells), places.digit);
    if clues.ties.is_empty() {
        return removed;
    }
    let ties = |cell: Cell| clues.watchers(cell).ties.iter().map(|&tie| &clues.ties[tie]);
    // What the digit in `place` leaves to `cell`.
    let allowed = |place: Cell, cell: Cell| {
        let own = match board.map.peers(place).contains(cell) {
            _ if place == cell => places.digits(),
            true => board.digits(cell) - places.digits(),
            false => board.digits(cell),
        };
        ties(place)
            .filter(|tie| tie.to == cell)
            .fold(own, |all, tie| all & tie.partners(places.digits()))
    };
    for tie in places.cells.iter().flat_map(ties) {
        if !board.digits(tie.to).is_subset(tie.partners(places.digits())) {
            let kept = places.cells.iter().map(|place| allowed(place, tie.to));
            removed
                .extend(board.all_but(tie.to, kept.fold(DigitSet::default(), |all, it| all | it)));
        }
    }
    removed
}

/// The rules, other than houses, through which `places` rule out `removed`.
fn rules(clues: &Clues, places: Node, removed: &[Candidate]) -> Vec<usize> {
    let pairs = places.cells.iter().flat_map(|place| removed.iter().map(move |&it| (place, it)));
    let rule = |(place, victim): (Cell, Candidate)| {
        let mut shared = clues.map.shared_houses(Node::of(victim).cells.with(place));
        if place == victim.cell || victim.digit == places.digit && shared.next().is_some() {
            return None;
        }
        let mut ties = clues.watchers(place).ties.iter().map(|&tie| &clues.ties[tie]);
        let tie = ties.find(|it| {
            it.to == victim.cell && !it.partners(places.digits()).contains(victim.digit)
        });
        tie.map(|tie| tie.rule).or_else(|| clues.map.between(place, victim.cell)?.rule())
    };
    let mut rules: Vec<_> = pairs.filter_map(rule).collect();
    rules.sort_unstable();
    rules.dedup();
    rules
}

impl ShortProof for CommonPeer {
    fn text(&self, step: &Deduction, words: Words) -> String {
        let by = match self.rules.is_empty() {
            true => String::new(),
            false => {
                format!(", given {}", list(self.rules.iter().map(|&it| words.label(it)), "and"))
            }
        };
        format!(
            "In {}, {} can go only in {}. Whichever it is, that removes {}{by}.",
            words.house(self.house),
            words.digit(self.places.digit),
            words.any_cell(self.places.cells),
            words.removals(&step.eliminations),
        )
    }

    fn sketch(&self, step: &Deduction, _: &Snapshot) -> Sketch {
        let start = Sketch::in_houses([self.house]).node(self.places, Role::Main);
        let victim = Node::of(step.eliminations[0]);
        let from = self.places.cells.iter().map(|place| Node::new(place.into(), self.places.digit));
        from.fold(start, |sketch, from| sketch.link(from, victim, false))
    }
}
