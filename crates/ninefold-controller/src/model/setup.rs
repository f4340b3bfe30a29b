//! Changes to a draft as a whole: its size, its regions and its rules for the whole grid.

use ninefold::variant::rules::{DotKind, Negative};
use ninefold::variant::{Cell, Grid, GridRule, Invalid, Layout, Rule, Sudoku};

/// A rule for the whole grid, which is on or off.
pub struct GridSwitch {
    pub name: &'static str,
    stands_for: StandsFor,
}

enum StandsFor {
    Named(GridRule),
    Negatives(&'static [DotKind]),
}

const fn named(name: &'static str, rule: GridRule) -> GridSwitch {
    GridSwitch { name, stands_for: StandsFor::Named(rule) }
}

const fn negative(name: &'static str, kinds: &'static [DotKind]) -> GridSwitch {
    GridSwitch { name, stands_for: StandsFor::Negatives(kinds) }
}

pub static GRID_SWITCHES: [GridSwitch; 9] = [
    named("Falling diagonal", GridRule::FallingDiagonal),
    named("Rising diagonal", GridRule::RisingDiagonal),
    named("Windoku", GridRule::Windoku),
    named("Anti-knight", GridRule::AntiKnight),
    named("Anti-king", GridRule::AntiKing),
    named("Disjoint groups", GridRule::DisjointGroups),
    named("Non-consecutive, except at dots", GridRule::NonConsecutive),
    negative("All black dots are given", &[DotKind::Ratio(2)]),
    negative("All X and V are given", &[DotKind::X, DotKind::V]),
];

impl GridSwitch {
    /// It fails if the layout does not suit them.
    pub fn rules(&self, layout: &Layout) -> Result<Vec<Rule>, Invalid> {
        match self.stands_for {
            StandsFor::Named(rule) => Ok(empty(layout.clone())?.with(rule)?.rules().into()),
            StandsFor::Negatives(kinds) => {
                Ok(kinds.iter().map(|&kind| Negative { kind }.into()).collect())
            }
        }
    }

    pub fn is_on(&self, sudoku: &Sudoku) -> bool {
        let rules = self.rules(sudoku.layout());
        rules.is_ok_and(|rules| rules.iter().all(|rule| sudoku.rules().contains(rule)))
    }

    pub fn toggled(&self, sudoku: &Sudoku) -> Result<Sudoku, Invalid> {
        let (own, mut rules) = (self.rules(sudoku.layout())?, sudoku.rules().to_vec());
        rules.retain(|rule| !own.contains(rule));
        if !self.is_on(sudoku) {
            rules.extend(own);
        }
        rebuilt(sudoku, sudoku.layout().clone(), rules)
    }
}

fn empty(layout: Layout) -> Result<Sudoku, Invalid> {
    let givens = Grid::empty(layout.size())?;
    Sudoku::new(layout, givens, Vec::new())
}

/// The same givens and notes under other rules.
pub fn rebuilt(sudoku: &Sudoku, layout: Layout, rules: Vec<Rule>) -> Result<Sudoku, Invalid> {
    let mut other = Sudoku::new(layout, sudoku.givens().clone(), rules)?;
    other.notes = sudoku.notes.clone();
    Ok(other)
}

/// An empty grid, with those of the rules for the whole grid that suit it.
pub fn resized(sudoku: &Sudoku, size: u8) -> Result<Sudoku, Invalid> {
    if size == sudoku.size() {
        return Ok(sudoku.clone());
    }
    let switches = GRID_SWITCHES.iter().filter(|switch| switch.is_on(sudoku));
    Ok(switches
        .fold(empty(Layout::standard(size)?)?, |it, switch| switch.toggled(&it).unwrap_or(it)))
}

/// With boxes of `height` rows. Boxes one high are rows, and so no boxes at all.
pub fn boxed(sudoku: &Sudoku, height: u8) -> Result<Sudoku, Invalid> {
    let width = sudoku.size().checked_div(height).unwrap_or(0);
    rebuilt(sudoku, Layout::boxes(height, width)?, sudoku.rules().into())
}

/// With `cells` taken from their regions, to make a new one.
pub fn with_region(sudoku: &Sudoku, cells: &[Cell]) -> Result<Sudoku, Invalid> {
    let (layout, size) = (sudoku.layout(), usize::from(sudoku.size()));
    let has_regions = !matches!(layout.box_shape(), Some((1, _)));
    let label = |cell| match cells.contains(&cell) {
        true => Some(u16::MAX),
        false => layout.region_of(cell).filter(|_| has_regions).map(u16::from),
    };
    let mut labels: Vec<_> = Cell::all(layout.size()).map(label).collect();
    let is_whole = |label: Option<u16>| {
        label.is_some() && labels.iter().filter(|&&other| other == label).count() == size
    };
    // If the scraps make just one region, the setter need not draw it.
    let scraps: Vec<_> = (0..labels.len()).filter(|&index| !is_whole(labels[index])).collect();
    if cells.len() == size && scraps.len() == size {
        scraps.into_iter().for_each(|index| labels[index] = Some(u16::MAX - 1));
    }
    rebuilt(sudoku, Layout::irregular(layout.size(), &labels)?, sudoku.rules().into())
}
