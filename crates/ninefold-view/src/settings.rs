use std::path::PathBuf;

use ninefold::logic::Level;
use ninefold::{Grid, Notation};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// What persists apart from games. A missing field takes its default, so fields can be added.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub zoom: f32,
    /// The name of the level to generate.
    pub level: String,
    pub conflict_shading: bool,
    pub highlight_digit: bool,
    pub show_timer: bool,
    /// Pick a digit, then click cells.
    pub digit_first: bool,
    /// Label cells as r6c8, not H-VI.
    pub numbered_labels: bool,
    /// Where the file chooser was last.
    pub folder: Option<String>,
    /// A puzzle that is half typed in, as a line. It is kept until it is played or cancelled.
    pub draft: Option<String>,
    /// Whether the board shows the draft.
    pub is_entering: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            zoom: 1.0,
            level: Level::Easy.name().into(),
            conflict_shading: true,
            highlight_digit: true,
            show_timer: true,
            digit_first: false,
            numbered_labels: false,
            folder: None,
            draft: None,
            is_entering: false,
        }
    }
}

impl Settings {
    pub fn level(&self) -> Level {
        self.level.parse().unwrap_or(Level::Easy)
    }

    pub fn notation(&self) -> Notation {
        if self.numbered_labels { Notation::RowColumn } else { Notation::Lettered }
    }

    pub fn draft(&self) -> Grid {
        self.draft.as_ref().and_then(|line| line.parse().ok()).unwrap_or_default()
    }

    pub fn set_zoom(&mut self, zoom: f32) {
        self.zoom = ((zoom * 10.0).round() / 10.0).clamp(0.7, 2.5);
    }

    pub fn folder(&self) -> PathBuf {
        self.folder
            .as_ref()
            .map_or_else(|| std::env::current_dir().unwrap_or_default(), PathBuf::from)
    }

    pub fn apply(&self, ctx: &egui::Context) {
        ctx.set_zoom_factor(self.zoom.clamp(0.7, 2.5));
        ctx.set_theme(match self.theme {
            Theme::System => egui::ThemePreference::System,
            Theme::Light => egui::ThemePreference::Light,
            Theme::Dark => egui::ThemePreference::Dark,
        });
    }
}
