//! The ways in which a game comes to the table.

use ninefold::format::AnyRecord;
use ninefold::game::{AnyGame, LoadError};
use ninefold::logic::Technique;
use ninefold::{Budget, Notation, Puzzle};
use serde::{Deserialize, Serialize};

use super::drill::Drill;
use crate::daily::Daily;
use crate::grade::Grade;
use crate::kind::GameKind;
use crate::model::{Place, Stored};
use crate::words::sentence;

/// The title of a puzzle from a link, unless it has its own.
pub const SHARED: &str = "Shared puzzle";

#[derive(Debug, Serialize, Deserialize)]
pub struct Deal {
    #[serde(with = "crate::wire")]
    pub game: AnyGame,
    pub origin: Origin,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Origin {
    Generated,
    Drill(Drill),
    Daily(Daily),
    /// A puzzle from a file, the clipboard or the editor.
    Puzzle,
    /// A puzzle from one of Ninefold's links.
    Shared,
    /// A saved game from a file or the clipboard.
    Exported,
    /// One of the kept games, and its place unless another window has that.
    Kept(Option<Place>),
}

impl Origin {
    /// The player may have a game of its puzzle already.
    pub fn is_from_outside(&self) -> bool {
        matches!(self, Self::Puzzle | Self::Shared | Self::Exported | Self::Daily(_))
    }
}

fn failure(cause: impl ToString) -> String {
    sentence(&cause.to_string())
}

pub fn generated(grade: Grade, seed: u64, budget: &Budget) -> Result<Deal, String> {
    Ok(fresh(grade, &grade.generate(seed, budget).map_err(failure)?))
}

pub fn of_kind(kind: &GameKind, seed: u64, budget: &Budget) -> Result<Deal, String> {
    let (sudoku, level) = kind.generate(seed, budget).map_err(failure)?;
    let mut game = AnyGame::new(sudoku, budget).map_err(failure)?;
    game.set_title(&format!("{} {}", level.title(), kind.title()));
    Ok(Deal { game, origin: Origin::Generated })
}

pub fn fresh(grade: Grade, puzzle: &Puzzle) -> Deal {
    let mut game = AnyGame::at(&(*puzzle.givens()).into());
    game.set_title(&format!("{} Sudoku", grade.title()));
    Deal { game, origin: Origin::Generated }
}

pub fn drill(
    technique: Technique,
    number: u32,
    notation: Notation,
    budget: &Budget,
) -> Result<Deal, String> {
    let (game, drill) =
        Drill::make(technique, number, notation, budget).ok_or("No such drill was found.")?;
    Ok(Deal { game, origin: Origin::Drill(drill) })
}

pub fn daily(daily: Daily, budget: &Budget) -> Result<Deal, String> {
    let mut game = AnyGame::new(daily.puzzle(), budget).map_err(failure)?;
    game.set_title(&daily.title());
    Ok(Deal { game, origin: Origin::Daily(daily) })
}

/// The game in one of Ninefold's own links, if that is sound.
pub fn linked(link: &str) -> Option<Deal> {
    let mut game: AnyGame = link.parse().ok()?;
    if game.title().is_empty() {
        game.set_title(SHARED);
    }
    let origin = if game.can_undo() { Origin::Exported } else { Origin::Shared };
    Some(Deal { game, origin })
}

/// It does without [`AnyGame::load`], whose other encodings a page would have to fetch.
pub fn read_kept(bytes: Result<Vec<u8>, String>) -> Result<AnyGame, String> {
    let text = String::from_utf8(bytes?).map_err(|error| error.to_string())?;
    text.parse().map_err(|error: LoadError| error.to_string())
}

pub fn name_as_copy(game: &mut AnyGame) {
    game.set_title(&format!("{} (copy)", game.title().trim_end_matches(" (copy)")));
}

pub fn kept(Stored { place, bytes, is_taken }: Stored) -> Result<Deal, String> {
    let mut game =
        read_kept(bytes).map_err(|why| format!("A kept game was left as it is: {why}."))?;
    if is_taken {
        name_as_copy(&mut game);
    }
    Ok(Deal { game, origin: Origin::Kept(Some(place).filter(|_| !is_taken)) })
}

/// A puzzle's own title comes before `title`.
pub fn opened(record: &AnyRecord, title: &str, budget: &Budget) -> Result<Deal, String> {
    let mut game = AnyGame::of_record(record, budget).map_err(failure)?;
    let own = record.notes().map(|notes| notes.title.trim()).filter(|own| !own.is_empty());
    game.set_title(&crate::words::name(own.unwrap_or(title)));
    Ok(Deal { game, origin: Origin::Puzzle })
}
