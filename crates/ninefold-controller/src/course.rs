//! The course: its chapters, and the position in a puzzle where a technique is practised.

use ninefold::Budget;
use ninefold::logic::Technique::{self, *};
use ninefold::logic::{AnyExplainer, AnyStep};
use ninefold::variant::Sudoku;

use crate::grade::rank;

/// A technique is a lesson. Its words are in `data/lessons.md`, and its puzzles in `data/drills.txt`.
#[rustfmt::skip]
pub const CHAPTERS: [(&str, &[Technique]); 9] = [
    ("First steps", &[FullHouse, HiddenSingle, NakedSingle, Pointing, Claiming]),
    ("Pairs and triples", &[NakedPair, LockedPair, HiddenPair, NakedTriple, LockedTriple, HiddenTriple, NakedQuad, HiddenQuad]),
    ("Killer", &[LastInSum, CageCombinations, RuleOf45, NeededDigit, WaysToFill, InniesAndOuties, InnieOutieDifference]),
    ("One digit", &[XWing, Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle, Swordfish, Jellyfish, FinnedXWing, FinnedSwordfish, FinnedJellyfish]),
    ("Wings", &[XyWing, XyzWing, WWing, WxyzWing]),
    ("One solution", &[UniqueRectangle, HiddenRectangle, AvoidableRectangle, UniqueLoop, Bug]),
    ("Colours and chains", &[RemotePair, SimpleColouring, MultiColouring, XChain, XyChain, Medusa, Aic]),
    ("Almost locked sets", &[SueDeCoq, AlsXz, AlsXyWing, AlsChain, DeathBlossom]),
    ("Last resorts", &[FrankenFish, MutantFish, Template, AlignedPairExclusion, Nishio, ForcingChain]),
];

/// Nobody wants to strike out more candidates than this.
pub(crate) const MOST_REMOVALS: usize = 6;

/// Every lesson, in order.
pub fn lessons() -> impl Iterator<Item = Technique> {
    CHAPTERS.iter().flat_map(|chapter| chapter.1).copied()
}

pub fn title(lesson: Technique) -> &'static str {
    if lesson == FullHouse { "The Rules" } else { lesson.title() }
}

/// Every step of `technique` in one position of `sudoku`, the plainest first. That is the first position
/// where it is the hint. Failing that, it is the first where it applies and no everyday technique does.
pub fn exercise(sudoku: &Sudoku, technique: Technique, budget: &Budget) -> Option<Vec<AnyStep>> {
    let (mut explainer, mut second_best) = (AnyExplainer::new(sudoku, budget).ok()?, None);
    while let Some(hint) = explainer.hint(budget).ok()? {
        let is_next = hint.technique() == technique;
        if is_next || second_best.is_none() && rank(hint.technique()) > rank(HiddenTriple) {
            let mut steps = explainer.steps_of(technique, budget).ok()?;
            if let Some(first) =
                steps.iter().position(|it| it.eliminations().len() <= MOST_REMOVALS)
            {
                steps.swap(0, first);
                if is_next {
                    return Some(steps);
                }
                second_best = Some(steps);
            }
        }
        explainer.apply(&hint);
    }
    second_best
}
