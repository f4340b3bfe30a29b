//! The dialogs that offer a list of grids: a file's puzzles, and recent games.

use std::fs::File;
use std::path::PathBuf;
use std::time::SystemTime;

use egui::{Button, Rect, ScrollArea, Ui, Vec2, vec2};
use ninefold::Grid;
use ninefold::game::{Game, Status};

use super::{Next, focus_by_default, footer};
use crate::app::App;
use crate::files::{PuzzleList, file_name};
use crate::store::Shelf;
use crate::{board, clock};

/// Older games stay in the folder, and Import opens them.
const MAX_RECENT: usize = 100;
const ROW_HEIGHT: f32 = 48.0;

#[derive(Clone)]
struct Row {
    text: String,
    givens: Grid,
    grid: Grid,
}

pub struct RecentGame {
    path: PathBuf,
    row: Row,
}

/// Reads the kept games. This is slow.
pub fn recent_games(shelf: &Shelf) -> Vec<RecentGame> {
    shelf.flush();
    let read = |(path, played): (PathBuf, SystemTime)| {
        let row = match File::open(&path).map_err(Into::into).and_then(Game::load) {
            Ok(game) => {
                Row { text: describe(&game, played), givens: *game.givens(), grid: game.grid() }
            }
            Err(_) => Row {
                text: format!("{}\nCannot be opened", file_name(&path)),
                givens: Grid::EMPTY,
                grid: Grid::EMPTY,
            },
        };
        RecentGame { path, row }
    };
    shelf.games().into_iter().take(MAX_RECENT).map(read).collect()
}

fn describe(game: &Game, played: SystemTime) -> String {
    let progress = match game.status() {
        Status::Won => "Solved".into(),
        Status::Playing => format!("{} of 81 filled", game.grid().filled().len()),
        _ => "Solution shown".into(),
    };
    let when = match played.elapsed().unwrap_or_default().as_secs() / 60 {
        ..2 => "just now".into(),
        minutes @ ..120 => format!("{minutes} minutes ago"),
        minutes @ ..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    };
    let title: String =
        game.title().chars().filter(|character| !character.is_control()).take(50).collect();
    format!("{title}\n{progress} · {} · {when}", clock::text(game.elapsed()))
}

pub(super) fn recent(ui: &mut Ui, app: &mut App, games: &[RecentGame], height: f32) -> Next {
    ui.heading("Recent games");
    if let Some(index) = list(ui, games.len(), height, |index| games[index].row.clone()) {
        app.open_recent(games[index].path.clone());
        return Next::Close;
    }
    footer(ui, "Cancel", |_| Next::Stay)
}

pub(super) fn puzzles(ui: &mut Ui, app: &mut App, file: &PuzzleList, height: f32) -> Next {
    ui.heading(format!("{}: choose a puzzle", file.name));
    if let Some(remark) = &file.remark {
        ui.weak(remark);
    }
    let row = |index: usize| {
        let (givens, grid) = (*file.puzzles[index].givens(), file.puzzles[index].grid());
        Row {
            text: format!(
                "Puzzle {} of {}\n{} givens",
                index + 1,
                file.puzzles.len(),
                givens.filled().len()
            ),
            givens,
            grid,
        }
    };
    if let Some(index) = list(ui, file.puzzles.len(), height, row) {
        app.open_position(&format!("{}, no. {}", file.name, index + 1), &file.puzzles[index]);
        return Next::Close;
    }
    footer(ui, "Cancel", |_| Next::Stay)
}

/// Shows the rows that are in view, and returns the one chosen.
fn list(ui: &mut Ui, count: usize, height: f32, row: impl Fn(usize) -> Row) -> Option<usize> {
    let mut chosen = None;
    let area = ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true]);
    area.show_rows(ui, ROW_HEIGHT, count, |ui, visible| {
        for index in visible {
            let Row { text, givens, grid } = row(index);
            let response = ui.add(
                Button::new(text).right_text("").min_size(vec2(ui.available_width(), ROW_HEIGHT)),
            );
            let centre = response.rect.right_center() - vec2(ROW_HEIGHT / 2.0, 0.0);
            board::thumbnail(
                ui,
                Rect::from_center_size(centre.round(), Vec2::splat(36.0)),
                &givens,
                &grid,
            );
            focus_by_default(ui, &response);
            if response.gained_focus() {
                // Bring the next row into view as well, or the arrows could not reach it.
                ui.scroll_to_rect(response.rect.expand2(vec2(0.0, ROW_HEIGHT)), None);
            }
            if response.clicked() {
                chosen = Some(index);
            }
        }
    });
    chosen
}
