//! Compares trails, and keeps the shortest proof of each result.

use super::Reach;
use super::proof::{Branch, Forcing, Form};
use super::trail::{Fact, Follower, Trail};
use crate::logic::board::classic::homes;
use crate::logic::board::{Board, ClassicBoard};
use crate::logic::length::length_surcharge;
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::step::Deduction;
use crate::logic::technique::Technique;
use crate::{Candidate, Cell, Digit, Stopped};

struct Finding {
    result: Fact,
    form: Form,
    suppositions: Vec<Fact>,
    length: usize,
}

struct Survey<'a> {
    board: &'a ClassicBoard,
    reach: Reach,
    follower: Follower<'a>,
    /// By supposition, each made when it is first needed.
    trails: Vec<Option<Box<Trail>>>,
    findings: Vec<Finding>,
    /// By result, its place in `findings`.
    best: Vec<Option<u16>>,
}

pub(super) fn conclude(
    board: &ClassicBoard,
    search: &mut Search,
    reach: Reach,
    technique: Technique,
    surcharge: u8,
) -> Flow {
    let follower = Follower::new(board, reach, search.budget);
    let trails = std::iter::repeat_with(|| None).take(Fact::COUNT).collect();
    let mut survey = Survey {
        board,
        reach,
        follower,
        trails,
        findings: Vec::new(),
        best: vec![None; Fact::COUNT],
    };
    let fewest = if reach == Reach::Static { 3 } else { 2 };
    let surveyed = search.budget.check().and_then(|()| {
        board
            .open()
            .iter()
            .filter(|&cell| board.size_of(cell) >= fewest)
            .try_for_each(|cell| survey.cell(cell))
    });
    search.unless_stopped(surveyed)?;

    let mut findings = std::mem::take(&mut survey.findings);
    findings.sort_by_key(|finding| (finding.length, finding.form.rank()));
    for finding in findings {
        let surcharge = surcharge + length_surcharge(finding.length);
        if search.takes(surcharge) {
            search.offer(survey.step(technique, finding).costing(surcharge))?;
        }
    }
    GO_ON
}

impl Survey<'_> {
    fn trail(&self, supposition: Fact) -> &Trail {
        self.trails[supposition.index()].as_ref().expect("a trail is followed before it is read")
    }

    fn follow(&mut self, supposition: Fact) -> Result<(), Stopped> {
        if self.trails[supposition.index()].is_none() {
            self.trails[supposition.index()] = Some(Box::new(self.follower.follow(supposition)?));
        }
        Ok(())
    }

    fn cell(&mut self, cell: Cell) -> Result<(), Stopped> {
        let digits = self.board.digits(cell);
        for digit in digits {
            let fact = Fact::new(cell, digit, true);
            if self.reach != Reach::Static {
                self.refute(fact)?;
                self.refute(fact.opposite())?;
            }
            if matches!(self.reach, Reach::Dynamic { .. }) && digits.len() > 2 {
                self.compare(Form::EitherWay, [fact, fact.opposite()].into_iter())?;
            }
            if self.reach != Reach::OneDigit {
                self.houses(cell, digit)?;
            }
        }
        if self.reach != Reach::OneDigit {
            self.compare(
                Form::Cell(cell),
                digits.iter().map(|digit| Fact::new(cell, digit, true)),
            )?;
        }
        Ok(())
    }

    /// Compares the places of `digit` in each house where `cell` is the first.
    fn houses(&mut self, cell: Cell, digit: Digit) -> Result<(), Stopped> {
        for &(house, _) in homes(cell) {
            let places = self.board.places(digit) & house.cells();
            if places.first() == Some(cell) && places.single().is_none() {
                self.compare(
                    Form::House(house, digit),
                    places.iter().map(|place| Fact::new(place, digit, true)),
                )?;
            }
        }
        Ok(())
    }

    fn refute(&mut self, supposition: Fact) -> Result<(), Stopped> {
        self.follow(supposition)?;
        let trail = self.trail(supposition);
        if let Some([a, b]) = trail.contradiction {
            let length = trail.length(a) + trail.length(b);
            self.note(
                supposition.opposite(),
                Form::Contradiction,
                [supposition].into_iter(),
                length,
            );
        }
        Ok(())
    }

    /// Notes what all of `suppositions` lead to.
    fn compare(
        &mut self,
        form: Form,
        suppositions: impl Iterator<Item = Fact> + Clone,
    ) -> Result<(), Stopped> {
        suppositions.clone().try_for_each(|supposition| self.follow(supposition))?;
        let mut trails = suppositions.clone().map(|supposition| &self.trail(supposition).facts);
        let mut common = trails.next().copied().unwrap_or_default();
        trails.for_each(|facts| common.retain(facts));
        for result in common.iter() {
            let trails = suppositions.clone().map(|supposition| self.trail(supposition));
            let length =
                trails.filter_map(|trail| Some(trail.length(trail.position(result)?))).sum();
            self.note(result, form, suppositions.clone(), length);
        }
        Ok(())
    }

    fn note(
        &mut self,
        result: Fact,
        form: Form,
        suppositions: impl Iterator<Item = Fact>,
        length: usize,
    ) {
        let finding = || Finding { result, form, suppositions: suppositions.collect(), length };
        match self.best[result.index()].map(|index| &mut self.findings[usize::from(index)]) {
            Some(best) if (best.length, best.form.rank()) <= (length, form.rank()) => {}
            Some(best) => *best = finding(),
            None => {
                self.best[result.index()] = Some(self.findings.len() as u16);
                self.findings.push(finding());
            }
        }
    }

    fn step(
        &self,
        technique: Technique,
        Finding { result, form, suppositions, length }: Finding,
    ) -> Deduction {
        let branch = |supposition| {
            let trail = self.trail(supposition);
            match trail.contradiction.filter(|_| form == Form::Contradiction) {
                Some(both) => Branch::new(trail, &both),
                None => Branch::new(trail, trail.position(result).as_slice()),
            }
        };
        let proof =
            Forcing { form, branches: suppositions.into_iter().map(branch).collect(), length };
        let Candidate { cell, digit } = result.candidate;
        if result.is_true {
            Deduction::forcing(technique, self.board, (cell, digit.get()), proof)
        } else {
            Deduction::removing(technique, vec![result.candidate], proof)
        }
    }
}
