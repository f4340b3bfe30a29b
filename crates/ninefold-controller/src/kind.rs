//! What a new game is, besides classic 9×9: a size, perhaps a variant, and a level.

use ninefold::logic::Level;
use ninefold::variant::Sudoku;
use ninefold::{AnyGenerator, Budget, GenerateError, Variant};
use serde::{Deserialize, Serialize};

/// The sizes on offer, each with the highest level that is soon made there.
pub const SIZES: [(u8, Level); 6] = [
    (4, Level::Easy),
    (6, Level::Hard),
    (8, Level::Expert),
    (9, Level::Extreme),
    (12, Level::Expert),
    (16, Level::Expert),
];

/// The variant and the level are kept by name, so that one from a newer Ninefold does no harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameKind {
    size: u8,
    variant: String,
    level: String,
}

impl Default for GameKind {
    fn default() -> Self {
        Self { size: 9, variant: String::new(), level: String::new() }
    }
}

/// What a level asks of a variant's player.
pub fn level_summary(level: Level) -> &'static str {
    match level {
        Level::Easy => "Singles, and one clue at a time",
        Level::Medium => "What a box or a clue must hold",
        Level::Hard => "Pairs, triples and wings; notes help",
        Level::Expert => "Clues against each other, and chains",
        _ => "Long chains",
    }
}

fn title(size: u8, variant: Option<&str>) -> String {
    match size {
        9 => variant.unwrap_or("Classic").into(),
        _ => format!("{size}×{size} {}", variant.unwrap_or("Sudoku")),
    }
}

/// As [`GameKind::title`], for any puzzle.
pub fn title_of(sudoku: &Sudoku) -> String {
    let variant = match Variant::all_in(sudoku).as_deref() {
        Some([]) => None,
        Some([only]) => Some(only.title()),
        _ => Some("Variant"),
    };
    title(sudoku.size(), variant)
}

impl GameKind {
    pub fn size(&self) -> u8 {
        SIZES.iter().map(|it| it.0).find(|&size| size == self.size).unwrap_or(9)
    }

    pub fn variant(&self) -> Option<Variant> {
        self.variant.parse().ok().filter(|it: &Variant| it.fits(self.size()))
    }

    /// The levels on offer.
    pub fn levels(&self) -> impl DoubleEndedIterator<Item = Level> + use<> {
        let highest = SIZES.iter().find(|it| it.0 == self.size()).map(|it| it.1);
        Level::ALL.iter().copied().filter(move |&level| Some(level) <= highest)
    }

    pub fn level(&self) -> Level {
        let wanted = self.level.parse().unwrap_or(Level::Easy);
        self.levels().rfind(|&level| level <= wanted).unwrap_or(Level::Easy)
    }

    /// A classic game has a [`Grade`](crate::Grade) in place of a level.
    pub fn is_classic(&self) -> bool {
        self.size() == 9 && self.variant().is_none()
    }

    pub fn set_size(&mut self, size: u8) {
        self.size = size;
    }

    pub fn set_variant(&mut self, variant: Option<Variant>) {
        self.variant = variant.map_or("", Variant::name).into();
    }

    pub fn set_level(&mut self, level: Level) {
        self.level = level.name().into();
    }

    /// Such as `Killer`, `6×6 Killer` or `6×6 Sudoku`.
    pub fn title(&self) -> String {
        title(self.size(), self.variant().map(Variant::title))
    }

    /// A puzzle and its level, which is lower than was asked if a small grid has none so hard.
    pub fn generate(&self, seed: u64, budget: &Budget) -> Result<(Sudoku, Level), GenerateError> {
        let generator = AnyGenerator::new(seed).size(self.size()).rules(self.variant());
        let at = |level| generator.clone().level(level).puzzle(0, budget).map(|it| (it, level));
        let lower = self.levels().rev().filter(|&level| level < self.level());
        lower.fold(at(self.level()), |made, level| match made {
            Err(GenerateError::NotFound { .. }) => at(level),
            made => made,
        })
    }
}
