//! A forcing chain in words and on the board.

use super::trail::{Fact, Reason, Trail};
use crate::logic::board::Node;
use crate::logic::step::words::list;
use crate::logic::step::{Deduction, Proof, Role, Sketch, Story, Words};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House};

/// Why the suppositions settle anything.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    /// A candidate is true or false.
    EitherWay,
    /// A cell is one of its candidates.
    Cell(Cell),
    /// A digit is in one of its places.
    House(House, Digit),
    Contradiction,
}

impl Form {
    /// Which to prefer among chains of one length.
    pub fn rank(self) -> u8 {
        match self {
            Self::EitherWay => 0,
            Self::Cell(_) => 1,
            Self::House(..) => 2,
            Self::Contradiction => 3,
        }
    }
}

#[derive(Debug)]
pub(super) struct Forcing {
    pub form: Form,
    pub branches: Vec<Branch>,
    pub length: usize,
}

/// The part of a trail that a result rests on, from the supposition on.
#[derive(Debug)]
pub(super) struct Branch(Vec<Inference>);

#[derive(Debug)]
struct Inference {
    fact: Fact,
    reason: Reason,
    /// The fact that set it off.
    cause: Option<Fact>,
    inner: Option<Deduction>,
}

impl Branch {
    pub fn new(trail: &Trail, ends: &[usize]) -> Self {
        let mut indices = Vec::new();
        ends.iter().for_each(|&end| trail.visit_ancestors(end, |index| indices.push(index)));
        indices.sort_unstable();
        indices.dedup();
        let inference = |index: usize| {
            let (fact, reason) = (trail.entries[index].fact, trail.entries[index].reason);
            let inner = if let Reason::Inner(number) = reason {
                Some(trail.inner[usize::from(number)].clone())
            } else {
                None
            };
            Inference {
                fact,
                reason,
                cause: trail.parents(index).next().map(|parent| trail.entries[parent].fact),
                inner,
            }
        };
        Self(indices.into_iter().map(inference).collect())
    }

    /// Tells the supposition, and a link for each run of inferences that have one cause.
    fn tell(&self, story: &mut Story, words: Words) {
        let say = move |fact: Fact| {
            if fact.is_true {
                words.is(Node::of(fact.candidate))
            } else {
                words.is_not(Node::of(fact.candidate))
            }
        };
        let go_together = |a: &Inference, b: &Inference| {
            !a.fact.is_true && (a.reason, a.cause) == (b.reason, b.cause)
        };
        for run in self.0.chunk_by(go_together) {
            let facts = list(run.iter().map(|inference| say(inference.fact)), "and");
            let sketch = run.iter().fold(Sketch::default(), |sketch, it| it.drawn_on(sketch));
            let text = match (run[0].reason, run[0].cause, &run[0].inner) {
                (_, _, Some(inner)) => {
                    let reasoning = inner.story(words).text().replace('\n', "\n    ");
                    format!("{facts}, by {}:\n    {reasoning}", inner.technique.title())
                }
                (Reason::Excluded, Some(cause), _) => {
                    format!("{}, so {}.", say(cause), exclusions(cause.candidate, run, words))
                }
                (Reason::LastInCell, ..) => format!("{facts}, its last candidate."),
                (Reason::LastIn(house), ..) => {
                    format!("{facts}, the last place for it in {}.", words.house(house))
                }
                _ => {
                    let starts = vec![Node::of(run[0].fact.candidate)];
                    story.case(format!("Suppose {facts}."), Sketch { starts, ..sketch });
                    continue;
                }
            };
            story.link(text, sketch);
        }
    }
}

impl Inference {
    fn drawn_on(&self, sketch: Sketch) -> Sketch {
        let (node, is_true) = (Node::of(self.fact.candidate), self.fact.is_true);
        let sketch = sketch.node(node, if is_true { Role::Main } else { Role::Other });
        self.cause
            .iter()
            .fold(sketch, |sketch, it| sketch.link(Node::of(it.candidate), node, is_true))
    }
}

/// `it is not 2 or 6, and r3c1 and r4c1 are not 8`: what a true `cause` rules out in a `run`.
fn exclusions(cause: Candidate, run: &[Inference], words: Words) -> String {
    let excluded = || run.iter().map(|inference| inference.fact.candidate);
    let digits: DigitSet = excluded().map(|candidate| candidate.digit).collect();
    let cells: CellSet = excluded().map(|candidate| candidate.cell).collect();
    let (digits, cells) = (digits - cause.digit, cells - cause.cell);
    let clauses = [
        (!digits.is_empty()).then(|| format!("it is not {}", words.any_of(digits))),
        (!cells.is_empty()).then(|| words.is_not(Node { cells, digit: cause.digit.get() })),
    ];
    clauses.into_iter().flatten().collect::<Vec<_>>().join(", and ")
}

impl Forcing {
    fn inferences(&self) -> impl Iterator<Item = &Inference> {
        self.branches.iter().flat_map(|branch| &branch.0)
    }
}

impl Proof for Forcing {
    fn story(&self, _: &Deduction, words: Words) -> Story {
        let supposed = || self.branches.iter().map(|branch| branch.0[0].fact.candidate);
        let opening = match self.form {
            Form::Cell(cell) => Some(format!(
                "{} is {}.",
                words.cell(cell),
                words.any_of(supposed().map(|supposed| supposed.digit).collect::<DigitSet>())
            )),
            Form::House(house, digit) => Some(format!(
                "In {}, {digit} is in {}.",
                words.house(house),
                words.any_cell(supposed().map(|supposed| supposed.cell).collect::<CellSet>())
            )),
            Form::EitherWay | Form::Contradiction => None,
        };
        let closing = match self.inferences().last().map(|last| last.fact.candidate) {
            Some(last) if self.form == Form::Contradiction => format!(
                "Now {} is both {1} and not {1}, so the supposition is wrong.",
                words.cell(last.cell),
                last.digit
            ),
            _ => "Every case ends the same way.".into(),
        };
        let house = if let Form::House(house, _) = self.form { Some(house) } else { None };
        let mut story = Story::listing();
        if let Some(opening) = opening {
            let cells: CellSet = supposed().map(|supposed| supposed.cell).collect();
            story.say(opening, Sketch::in_houses(house).framing(cells));
        }
        self.branches.iter().for_each(|branch| branch.tell(&mut story, words));
        story.sum_up(closing);
        story
    }

    fn premises(&self) -> Vec<(CellSet, DigitSet)> {
        let mut premises = match self.form {
            Form::Cell(cell) => vec![(cell.into(), DigitSet::ALL)],
            Form::House(house, digit) => vec![(house.cells(), digit.into())],
            Form::EitherWay | Form::Contradiction => Vec::new(),
        };
        for Inference { fact, reason, inner, .. } in self.inferences() {
            match *reason {
                Reason::LastInCell => premises.push((fact.candidate.cell.into(), DigitSet::ALL)),
                Reason::LastIn(house) => {
                    premises.push((house.cells(), fact.candidate.digit.into()))
                }
                _ => premises.extend(inner.iter().flat_map(|inner| inner.proof.premises())),
            }
        }
        premises
    }

    fn length(&self) -> usize {
        self.length
    }
}
