//! What is kept apart from games. `docs/save-format.md` lists the fields.

use ninefold::{Digit, Grid, Notation};
use serde::{Deserialize, Serialize};

use crate::grade::Grade;
use crate::kind::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// How cells are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Naming {
    /// `H-VI`, but `r6c8` while a hint is open.
    Mixed,
    Lettered,
    Numbered,
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Switch {
    ConflictShading,
    ShadePeers,
    HighlightDigit,
    TidyNotes,
    CountDigits,
    Combinations,
    CheckAsYouType,
    ReadMarks,
    ShowTechnique,
    Timer,
    DigitFirst,
}

impl Switch {
    pub(crate) const ALL: [(Self, &str); 11] = [
        (Self::ConflictShading, "Conflict shading: show repeats and broken rules"),
        (Self::ShadePeers, "Shade the cells that the selected one sees"),
        (Self::HighlightDigit, "Highlight the selected digit everywhere"),
        (Self::TidyNotes, "Hide the notes that a digit rules out"),
        (Self::CountDigits, "Count the digits that are left"),
        (Self::Combinations, "List the selected cage's combinations"),
        (Self::CheckAsYouType, "Check digits as I type (each catch counts as a hint)"),
        (Self::ReadMarks, "Hints and Check take my notes as full lists"),
        (Self::ShowTechnique, "Say which technique a puzzle needs"),
        (Self::Timer, "Show the timer"),
        (Self::DigitFirst, "Digit first: pick a digit, then its cells"),
    ];
}

/// A missing field takes its default, so fields can be added.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// It will rise only if a field changes its meaning.
    version: u64,
    pub theme: Theme,
    pub zoom: f32,
    /// The first release's choice of difficulty, which counts until a grade is chosen.
    level: String,
    pub grade: Option<Grade>,
    /// The size and variant of a new game.
    pub kind: GameKind,
    /// Whether a new game starts with automatic candidates.
    pub candidates: bool,
    /// Whether a draft shows the digits that its solutions have in each cell.
    pub true_candidates: bool,
    pub conflict_shading: bool,
    pub shade_peers: bool,
    pub highlight_digit: bool,
    pub tidy_notes: bool,
    pub count_digits: bool,
    pub combinations: bool,
    pub check_as_you_type: bool,
    pub read_marks: bool,
    pub show_technique: bool,
    pub show_timer: bool,
    pub digit_first: bool,
    numbered_labels: bool,
    lettered_hints: bool,
    /// Where the file chooser was last.
    pub folder: Option<String>,
    /// The first release's half-typed puzzle, as a line. It moves to a draft of its own.
    draft: Option<String>,
    /// Whether the board shows a draft.
    pub is_entering: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: 1,
            theme: Theme::System,
            zoom: 1.0,
            level: String::new(),
            grade: None,
            kind: GameKind::default(),
            candidates: false,
            true_candidates: false,
            conflict_shading: true,
            shade_peers: true,
            highlight_digit: true,
            tidy_notes: true,
            count_digits: true,
            combinations: true,
            check_as_you_type: false,
            read_marks: true,
            show_technique: true,
            show_timer: true,
            digit_first: false,
            numbered_labels: false,
            lettered_hints: false,
            folder: None,
            draft: None,
            is_entering: false,
        }
    }
}

impl Settings {
    /// The stored settings, or else the defaults. A phone has no room for labels round the board,
    /// so a browser starts with the names that need none, and with no jargon under the title.
    pub fn read(bytes: &[u8], is_browser: bool) -> Self {
        let defaults = |_| Self {
            numbered_labels: is_browser,
            show_technique: !is_browser,
            ..Self::default()
        };
        let mut settings =
            serde_json::from_str(&String::from_utf8_lossy(bytes)).unwrap_or_else(defaults);
        settings.zoom_by(0.0);
        settings
    }

    pub fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("plain data serialises")
    }

    pub fn take_draft(&mut self) -> Option<Grid> {
        let line: Vec<_> = self.draft.take()?.chars().map(Digit::from_char).collect();
        (line.len() == 81).then(|| Grid::from_fn(|cell| line[cell.index()]))
    }

    pub fn grade(&self) -> Grade {
        self.grade.unwrap_or_else(|| self.level.parse().map_or(Grade::Beginner, Grade::near))
    }

    pub fn zoom_by(&mut self, step: f32) {
        self.zoom = (((self.zoom + step) * 10.0).round() / 10.0).clamp(0.7, 2.5);
    }

    pub fn switch(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::ConflictShading => &mut self.conflict_shading,
            Switch::ShadePeers => &mut self.shade_peers,
            Switch::HighlightDigit => &mut self.highlight_digit,
            Switch::TidyNotes => &mut self.tidy_notes,
            Switch::CountDigits => &mut self.count_digits,
            Switch::Combinations => &mut self.combinations,
            Switch::CheckAsYouType => &mut self.check_as_you_type,
            Switch::ReadMarks => &mut self.read_marks,
            Switch::ShowTechnique => &mut self.show_technique,
            Switch::Timer => &mut self.show_timer,
            Switch::DigitFirst => &mut self.digit_first,
        }
    }

    pub fn naming(&self) -> Naming {
        match (self.numbered_labels, self.lettered_hints) {
            (true, _) => Naming::Numbered,
            (false, true) => Naming::Lettered,
            (false, false) => Naming::Mixed,
        }
    }

    pub fn set_naming(&mut self, naming: Naming) {
        self.numbered_labels = naming == Naming::Numbered;
        self.lettered_hints = naming == Naming::Lettered;
    }

    pub fn notation(&self, is_teaching: bool) -> Notation {
        match (self.naming(), is_teaching) {
            (Naming::Numbered, _) | (Naming::Mixed, true) => Notation::RowColumn,
            (Naming::Lettered, _) | (Naming::Mixed, false) => Notation::Lettered,
        }
    }
}
