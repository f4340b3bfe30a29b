//! What goes into a file, which the extension of its name has the last word on.

use std::error::Error;
use std::path::Path;

use ninefold::Budget;
use ninefold::format::{Format, WriteError, Writer};
use ninefold::game::AnyGame;
use ninefold::print::{Entry, Picture, Printed, Section};
use ninefold::variant::Sudoku;
use serde::{Deserialize, Serialize};

use super::print::PrintOptions;
use crate::grade::Grade;
use crate::words::sentence;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Game,
    /// All the digits on the board.
    Board(#[serde(with = "crate::wire")] Format),
    Puzzle(#[serde(with = "crate::wire")] Format),
    Pages(PrintOptions),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Order {
    pub kind: Kind,
    #[serde(with = "crate::wire")]
    pub puzzle: Sudoku,
    /// A draft has none.
    #[serde(with = "crate::wire")]
    pub game: Option<AnyGame>,
    pub seed: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Product {
    pub bytes: Vec<u8>,
    /// What the file lacks.
    pub warnings: Vec<String>,
}

impl Kind {
    /// The kinds that can hold `puzzle`.
    pub fn all_for(puzzle: &Sudoku) -> Vec<Self> {
        let formats = Format::ALL.iter().copied().filter(|&format| holds(format, puzzle));
        [Self::Game, Self::Board(Format::Grid)]
            .into_iter()
            .chain(formats.map(Self::Puzzle))
            .collect()
    }

    pub fn extension(&self) -> &'static str {
        match self {
            Self::Game => "ninefold",
            Self::Board(format) | Self::Puzzle(format) => format.extension(),
            Self::Pages(_) => "pdf",
        }
    }

    /// The kind that a file with this extension should be, if the player asked for `self`.
    fn as_named(&self, extension: &str, puzzle: &Sudoku) -> Self {
        let format = match Format::for_path(format!("name.{extension}")) {
            Some(Format::Json) if !holds(Format::Json, puzzle) => Some(Format::Fpuzzles),
            format => format,
        };
        match (self, extension, format) {
            (Self::Pages(_), ..) => self.clone(),
            _ if extension == self.extension() => self.clone(),
            (_, "ninefold", _) => Self::Game,
            (_, "pdf" | "svg" | "png", _) => {
                Self::Pages(PrintOptions { answers: false, ..PrintOptions::new(Grade::Beginner) })
            }
            (Self::Board(_), _, Some(format)) => Self::Board(format),
            (_, _, Some(format)) => Self::Puzzle(format),
            (Self::Game, "txt", None) => Self::Board(Format::Grid),
            _ => self.clone(),
        }
    }
}

fn holds(format: Format, puzzle: &Sudoku) -> bool {
    Writer::new(std::io::sink(), format).write_sudoku(puzzle).is_ok()
}

fn one_line(format: Format, puzzle: &Sudoku) -> Option<String> {
    let Product { bytes, .. } = text(format, |writer| writer.write_sudoku(puzzle)).ok()?;
    Some(String::from_utf8_lossy(&bytes).trim_end().into())
}

/// A line if one can hold the board, and else a link, which holds the rules too.
pub fn clipboard_text(board: &Sudoku) -> Result<String, String> {
    let line = one_line(Format::Line, board).or_else(|| one_line(Format::Link, board));
    line.ok_or("No line or link can hold these rules. Export the game instead.".into())
}

/// A window has no page of its own to link to, so its links lead to SudokuPad.
pub fn link(puzzle: Sudoku, page: Option<String>, budget: &Budget) -> Option<String> {
    match page {
        Some(page) => AnyGame::new(puzzle, budget).ok()?.link(&page),
        None => one_line(Format::Link, &puzzle),
    }
}

impl Order {
    pub fn make(self, name: &str, budget: &Budget) -> Result<Product, String> {
        let extension = Path::new(name).extension().unwrap_or_default().to_string_lossy();
        let made = self.product(&extension.to_lowercase(), budget);
        made.map_err(|cause| {
            format!("Nothing was written to {name}. {}", sentence(&cause.to_string()))
        })
    }

    fn product(self, extension: &str, budget: &Budget) -> Result<Product, Box<dyn Error>> {
        let Self { kind, puzzle, game, seed } = self;
        let position = game.as_ref().and_then(AnyGame::position);
        match kind.as_named(extension, &puzzle) {
            Kind::Game => {
                Ok(saved(&game.map_or_else(|| AnyGame::new(puzzle, budget), Ok)?, extension))
            }
            Kind::Pages(options) => {
                pages(&options, options.entries(&puzzle, seed, budget)?, extension)
            }
            Kind::Board(Format::Marks) | Kind::Puzzle(Format::Marks)
                if let Some(position) = position =>
            {
                text(Format::Marks, |writer| Ok(writer.write_position(&position)?))
            }
            Kind::Board(format) => {
                let grid = game.map_or_else(|| puzzle.givens().clone(), |game| game.grid());
                text(format, |writer| writer.write_solution(&puzzle, &grid))
            }
            Kind::Puzzle(format) => text(format, |writer| writer.write_sudoku(&puzzle)),
        }
    }
}

fn saved(game: &AnyGame, extension: &str) -> Product {
    let is_named_oddly = !["", Kind::Game.extension()].contains(&extension);
    let warning = is_named_oddly.then(|| "it is a saved game, whatever its name says".into());
    Product { bytes: game.save().into(), warnings: Vec::from_iter(warning) }
}

fn text(
    format: Format,
    write: impl FnOnce(&mut Writer<Vec<u8>>) -> Result<(), WriteError>,
) -> Result<Product, Box<dyn Error>> {
    let mut writer = Writer::new(Vec::new(), format);
    write(&mut writer)?;
    Ok(Product { warnings: Vec::from_iter(writer.warning()), bytes: writer.finish()? })
}

fn pages(
    options: &PrintOptions,
    entries: Vec<Entry>,
    extension: &str,
) -> Result<Product, Box<dyn Error>> {
    let Printed { bytes, warnings, .. } = match (Picture::for_extension(extension), &entries[..]) {
        (Some(picture), [entry]) => options.booklet().picture(entry, picture)?,
        (Some(_), _) => return Err("a picture holds one puzzle; for more, write a PDF".into()),
        (None, _) => options.booklet().print(&[Section::new(entries)])?,
    };
    Ok(Product { bytes, warnings: warnings.into_iter().map(|warning| warning.text).collect() })
}
