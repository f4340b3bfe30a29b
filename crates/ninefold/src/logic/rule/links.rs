//! What each candidate implies by itself, through sight and through each rule.

use std::collections::VecDeque;

use super::look::{Look, Sight};
use crate::logic::board::{Area, Board, House, VariantBoard};
use crate::logic::clue::Clues;
use crate::variant::{Candidate, Cell, DigitSet};

/// A link may list the ways to fill a clue that has no more empty cells than this.
const MOST_OPEN: usize = 3;

/// A candidate that is ruled out: by this look, or else by sight.
pub type Clash = (Candidate, Option<Look>);

/// Some candidates go, and that may leave one as the last of its cell, or of a house.
#[derive(Clone, Debug)]
pub struct Link {
    pub gone: Vec<Clash>,
    pub left: Option<(Candidate, Option<House>)>,
}

pub struct Links<'a> {
    board: &'a VariantBoard,
    /// For each candidate, those that it rules out, and the links that make another true.
    clashes: Vec<Vec<Clash>>,
    implied: Vec<Vec<Link>>,
}

/// All that one supposition leads to.
pub struct Reach<'a> {
    links: &'a Links<'a>,
    /// For each candidate that it makes true, the one before it and the link between them.
    before: Vec<Option<(Candidate, &'a Link)>>,
    /// For each that it rules out, the number of links, and the true one that does so.
    ruled_out: Vec<Option<(u8, Candidate)>>,
}

impl<'a> Links<'a> {
    pub fn new(board: &'a VariantBoard, clues: &Clues) -> Self {
        let slots = board.size().pow(3);
        let mut links =
            Self { board, clashes: vec![Vec::new(); slots], implied: vec![Vec::new(); slots] };
        let all = board.candidates(board.open(), board.digits_in(board.open()));
        for &own in &all {
            let others = board.all_but(own.cell, DigitSet::only(own.digit));
            others
                .chain(board.copies(board.peers(own.cell), own.digit))
                .for_each(|it| links.add(own, (it, None)));
        }
        for &own in &all {
            let (watchers, mut after) = (clues.watchers(own.cell), board.clone());
            after.place(own);
            let is_small = |it: usize| (clues.groups[it].area & after.open()).len() <= MOST_OPEN;
            let groups = watchers.groups.iter().filter_map(|&it| match is_small(it) {
                true => Some(Look::Ways(it)),
                false => (it < clues.stated).then_some(Look::Clue(it)),
            });
            for look in watchers.ties.iter().map(|&tie| Look::Tie(tie)).chain(groups) {
                let Sight::Removed(removed) = look.take(&after, clues) else { continue };
                for other in removed {
                    links.add(own, (other, Some(look)));
                    links.add(other, (own, Some(look)));
                }
            }
        }
        for own in all {
            let slot = links.slot(own);
            links.implied[slot] = links.left_by(own);
        }
        links
    }

    fn slot(&self, Candidate { cell, digit }: Candidate) -> usize {
        self.board.index(cell) * self.board.size() + usize::from(digit) - 1
    }

    fn add(&mut self, own: Candidate, clash: Clash) {
        let slot = self.slot(own);
        if self.clashes[slot].iter().all(|known| known.0 != clash.0) {
            self.clashes[slot].push(clash);
        }
    }

    /// The links to each candidate that is left alone in its cell or a house, once `own` is true.
    fn left_by(&self, own: Candidate) -> Vec<Link> {
        let (board, clashes) = (self.board, &self.clashes[self.slot(own)]);
        let (mut after, mut links) = (board.clone(), Vec::<Link>::new());
        clashes.iter().for_each(|clash| after.remove(clash.0));
        let mut add = |left: Candidate, house: Option<House>| {
            let is_rival = |it: Candidate| match house {
                Some(house) => it.digit == left.digit && board.area(house).contains(it.cell),
                None => it.cell == left.cell,
            };
            if left != own && links.iter().all(|link| link.left.is_some_and(|it| it.0 != left)) {
                let gone = clashes.iter().copied().filter(|clash| is_rival(clash.0)).collect();
                links.push(Link { gone, left: Some((left, house)) });
            }
        };
        for &(Candidate { cell, digit }, _) in clashes {
            after
                .digits(cell)
                .single()
                .into_iter()
                .for_each(|digit| add(Candidate { cell, digit }, None));
            for house in board.homes(cell) {
                if let spots = after.spots(house)[usize::from(digit) - 1]
                    && spots.is_power_of_two()
                {
                    let cell: Cell = board.cells_of(house)[spots.ilog2() as usize];
                    add(Candidate { cell, digit }, Some(house));
                }
            }
        }
        links
    }

    /// Follows up to `most` links from `start`, the shortest ways first.
    pub fn follow(&self, start: Candidate, most: u8) -> Reach<'_> {
        let slots = self.clashes.len();
        let (mut before, mut ruled_out) = (vec![None; slots], vec![None; slots]);
        let mut queue = VecDeque::from([(start, 1)]);
        while let Some((own, length)) = queue.pop_front() {
            for &(gone, _) in &self.clashes[self.slot(own)] {
                ruled_out[self.slot(gone)].get_or_insert((length, own));
            }
            for link in self.implied[self.slot(own)].iter().filter(|_| length < most) {
                if let Some((left, _)) = link.left
                    && left != start
                    && before[self.slot(left)].is_none()
                {
                    before[self.slot(left)] = Some((own, link));
                    queue.push_back((left, length + 1));
                }
            }
        }
        Reach { links: self, before, ruled_out }
    }
}

impl Reach<'_> {
    /// How many links it takes to rule out `candidate`.
    pub fn length(&self, candidate: Candidate) -> Option<u8> {
        self.ruled_out[self.links.slot(candidate)].map(|(length, _)| length)
    }

    /// Those links in order.
    pub fn way_to(&self, candidate: Candidate) -> Vec<Link> {
        let Some((_, mut own)) = self.ruled_out[self.links.slot(candidate)] else {
            return Vec::new();
        };
        let clashes = self.links.clashes[self.links.slot(own)].iter().copied();
        let mut way =
            vec![Link { gone: clashes.filter(|it| it.0 == candidate).collect(), left: None }];
        while let Some((earlier, link)) = self.before[self.links.slot(own)] {
            way.insert(0, link.clone());
            own = earlier;
        }
        way
    }
}
