use super::alphabet::Alphabet;
use super::cell::Cell;
use super::constraints::{Constraints, bit};
use super::grid::Grid;
use super::invalid::{Invalid, MAX_RULE_CELLS, MAX_RULES};
use super::layout::Layout;
use super::rules::{GridRule, Rule};

/// A layout, givens and rules that fit together. It may have any number of solutions.
///
/// With serde it has the form that a saved game holds, which keeps all of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    layout: Layout,
    givens: Grid,
    rules: Vec<Rule>,
    /// What its file said of it.
    pub notes: Notes,
}

/// What a file says about a puzzle. None of it changes the solutions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// The puzzle's name.
    pub title: String,
    /// Its setter.
    pub author: String,
    /// The rules in the setter's words, which may hold more than the puzzle's [`Rule`]s.
    pub prose: String,
    /// Whether the file has shapes, text or colours that are not kept, and may stand for rules.
    pub has_paint: bool,
    /// Whether its setter hid clues in fog, so that showing them all spoils it for a player.
    pub has_fog: bool,
    /// The solution that the file gives. It is there to be checked, and is never used.
    pub stated_solution: Option<Grid>,
    /// How the file spells digits.
    pub alphabet: Alphabet,
}

impl Notes {
    /// Whether the puzzle may have rules that only a person can see.
    pub fn may_hide_rules(&self) -> bool {
        self.has_paint || !self.prose.trim().is_empty()
    }
}

impl Sudoku {
    /// Checks that the givens have the layout's size, and that each rule lies in the grid and has
    /// the shape that it needs.
    pub fn new(layout: Layout, givens: Grid, rules: Vec<Rule>) -> Result<Self, Invalid> {
        let size = layout.size();
        if givens.size() != size {
            return Err(Invalid::new(format!("givens of size {}", givens.size()), size));
        }
        if rules.len() > MAX_RULES {
            return Err(Invalid::new(
                format!("{} rules", rules.len()),
                format!("up to {MAX_RULES}"),
            ));
        }
        let cells = rules.iter().map(|rule| rule.validate(&layout)).sum::<Result<usize, _>>()?;
        if cells > MAX_RULE_CELLS {
            return Err(Invalid::new(
                format!("rules on {cells} cells"),
                format!("up to {MAX_RULE_CELLS}"),
            ));
        }
        Ok(Self { layout, givens, rules, notes: Notes::default() })
    }

    /// The same puzzle with a rule for the whole grid, unless it has that already.
    pub fn with(self, rule: GridRule) -> Result<Self, Invalid> {
        let Self { layout, givens, mut rules, notes } = self;
        let mut added = rule.rules(&layout)?;
        added.retain(|rule| !rules.contains(rule));
        rules.extend(added);
        Ok(Self { notes, ..Self::new(layout, givens, rules)? })
    }

    /// The same puzzle with other givens, such as all the digits on a player's board.
    pub fn with_givens(&self, givens: Grid) -> Result<Self, Invalid> {
        let same = Self::new(self.layout.clone(), givens, self.rules.clone())?;
        Ok(Self { notes: self.notes.clone(), ..same })
    }

    /// The number of cells along a side.
    pub fn size(&self) -> u8 {
        self.layout.size()
    }

    /// The regions.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The digits that the player starts with.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The rules beyond rows, columns and regions.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// The givens, if this is a plain 9×9 puzzle.
    pub fn as_classic(&self) -> Option<crate::Grid> {
        let is_plain = || self.rules.is_empty() && self.layout.box_shape() == Some((3, 3));
        self.givens.as_classic().filter(|_| is_plain())
    }

    /// All its rules in words, the basic one first and each kind once.
    pub fn rules_in_words(&self) -> Vec<String> {
        let houses = match self.layout.box_shape() {
            _ if self.layout.regions_are_lines() => "row and column",
            Some(_) => "row, column and box",
            None if self.layout.is_complete() => "row, column and outlined region",
            None => "row and column",
        };
        let [first, last] = [1, self.size()].map(|digit| self.notes.alphabet.symbol(digit));
        let mut sentences = vec![format!("Put {first} to {last} once in each {houses}.")];
        if !self.layout.is_complete() && !self.layout.regions().is_empty() {
            sentences.push("No digit repeats in an outlined region.".into());
        }
        if !self.rules.is_empty() && last != self.size().to_string() {
            sentences.push(format!("{first} to {last} count as 1 to {}.", self.size()));
        }
        for sentence in self.rules.iter().map(|rule| rule.words(&self.layout)) {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences
    }

    /// A copy with one cell changed, and no notes.
    pub(super) fn with_given(&self, cell: Cell, digit: Option<u8>) -> Self {
        let mut copy = self.without_notes();
        copy.givens.set(cell, digit);
        copy
    }

    /// A copy with one rule removed or replaced by one of its rewrites, and no notes.
    pub(super) fn with_rule(&self, index: usize, rule: Option<Rule>) -> Self {
        let mut copy = self.without_notes();
        copy.rules.splice(index..=index, rule);
        copy
    }

    fn without_notes(&self) -> Self {
        let (layout, givens, rules) =
            (self.layout.clone(), self.givens.clone(), self.rules.clone());
        Self { layout, givens, rules, notes: Notes::default() }
    }

    /// What its houses, givens and rules ask.
    pub(crate) fn constraints(&self) -> Constraints<'_> {
        let mut constraints = self.constraints_of(self.rules(), &self.givens);
        constraints.add_houses();
        constraints
    }

    /// What each rule asks by itself, in the order of the rules.
    pub(crate) fn constraints_of_each(&self) -> impl Iterator<Item = Constraints<'_>> {
        let marks: Vec<_> = self.rules.iter().filter_map(Rule::mark).collect();
        self.rules.iter().map(move |rule| {
            // Only a rule for the whole grid looks at the marks, and a puzzle may have hundreds.
            let is_global = rule.cells(&self.layout).is_empty();
            let marks = if is_global { marks.clone() } else { Vec::new() };
            let mut constraints = Constraints::new(&self.layout, marks);
            rule.constrain(&mut constraints);
            constraints
        })
    }

    /// What `rules` ask of a grid that holds `digits`, without the houses. A negative rule spares
    /// the edges that any of the puzzle's rules mark.
    pub(super) fn constraints_of<'a>(
        &self,
        rules: impl IntoIterator<Item = &'a Rule>,
        digits: &Grid,
    ) -> Constraints<'_> {
        let marks = self.rules.iter().filter_map(Rule::mark).collect();
        let mut constraints = Constraints::new(&self.layout, marks);
        digits.digits().for_each(|(cell, digit)| constraints.limit(cell, bit(digit)));
        rules.into_iter().for_each(|rule| rule.constrain(&mut constraints));
        constraints
    }
}

impl From<crate::Grid> for Sudoku {
    fn from(givens: crate::Grid) -> Self {
        let layout = Layout::standard(9).expect("9 is a size");
        Self { layout, givens: givens.into(), rules: Vec::new(), notes: Notes::default() }
    }
}
