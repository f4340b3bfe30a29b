//! Templates: the ways to place all nine copies of one digit.

use super::placings;
use crate::logic::board::{Board, Cells, ClassicBoard, Node};
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::{Deduction, Proof, Role, Sketch, Story, Words};
use crate::logic::technique::Technique;
use crate::plural::counted;
use crate::variant::Candidate;
use crate::{CellSet, HouseKind};

/// What the templates of a digit have in common.
#[derive(Clone, Debug)]
pub(super) struct Templates {
    digit: u8,
    /// The digit's places in each row that lacks it.
    rows: Vec<CellSet>,
    count: usize,
    in_some: CellSet,
    in_all: CellSet,
    /// The places that were left out, since another digit needs them.
    taken: CellSet,
}

impl Templates {
    pub fn of(board: &ClassicBoard, digit: u8) -> Self {
        Self::without(board, digit, CellSet::EMPTY)
    }

    fn without(board: &ClassicBoard, digit: u8, taken: CellSet) -> Self {
        let places = Board::places(board, digit);
        let rows = board.houses_of(HouseKind::Row).map(|row| board.area(row) & places);
        let (rows, taken) = (rows.filter(|it| !it.is_empty()).collect(), taken & places);
        let mut all =
            Self { digit, rows, count: 0, in_some: CellSet::EMPTY, in_all: CellSet::ALL, taken };
        all.extend(0, CellSet::EMPTY, !taken);
        all
    }

    fn extend(&mut self, row: usize, taken: CellSet, free: CellSet) {
        match self.rows.get(row) {
            Some(&places) => (places & free)
                .iter()
                .for_each(|cell| self.extend(row + 1, taken | cell, free - cell.peers())),
            None => {
                (self.count, self.in_some, self.in_all) =
                    (self.count + 1, self.in_some | taken, self.in_all & taken);
            }
        }
    }

    fn offer(&self, board: &ClassicBoard, search: &mut Search) -> Flow {
        let removed = board.copies(self.unused(), self.digit);
        search.offer_removal(Technique::Template, removed, || self.clone())?;
        let placed = self.in_all.iter().map(|cell| Candidate::new(cell, self.digit));
        search
            .offer_each(placed.map(|it| Deduction::placing(Technique::Template, it, self.clone())))
    }

    /// The places that no template uses. No argument about one digit can remove any other.
    pub fn unused(&self) -> CellSet {
        self.rows.iter().copied().collect::<CellSet>() - self.in_some
    }
}

pub fn template(board: &ClassicBoard, search: &mut Search) -> Flow {
    let mut digits: Vec<_> = board.all_digits().map(|digit| Templates::of(board, digit)).collect();
    digits.iter().try_for_each(|all| all.offer(board, search))?;
    // A cell that is in all of one digit's templates is in none of another's, and so on round.
    loop {
        let needed: CellSet = digits.iter().map(|all| all.in_all).collect();
        let Some(all) = digits.iter_mut().find(|all| (all.in_some - all.in_all).intersects(needed))
        else {
            return GO_ON;
        };
        *all = Templates::without(board, all.digit, needed - all.in_all);
        all.offer(board, search)?;
    }
}

impl Proof for Templates {
    fn story(&self, step: &Deduction, words: Words) -> Story {
        let (digit, mut story) = (words.digit(self.digit), Story::prose());
        let ways = counted(self.count, "way");
        if !self.taken.is_empty() {
            let text =
                format!("By their own templates, other digits need {}.", words.cells(self.taken));
            story.say(text, Sketch::default().node(Node::new(self.taken, self.digit), Role::Other));
        }
        story.say(
            format!("The missing {digit}s can be placed, one to each row, column and box, in only {ways}."),
            Sketch::default().framing(self.in_some),
        );
        let rows = Vec::from_iter(self.rows.iter().map(|&it| Cells::from(it - self.taken)));
        if !placings::tell(&mut story, &placings::few_ways(&rows, &words.at.map), self.digit, words)
        {
            story.say(
                format!("Between them they use {}.", words.cells(self.in_some)),
                Sketch::default().node(Node::new(self.in_some, self.digit), Role::Main),
            );
        }
        story.sum_up(match step.placement {
            Some(placed) => format!("Every way uses {}.", words.cell(placed.cell)),
            None => format!("No other cell can be {digit}."),
        });
        story
    }
}
