//! A whole book from a small TOML file, which `docs/books.md` describes. The module is absent from
//! WebAssembly builds.
//!
//! ```
//! use ninefold::Budget;
//! use ninefold::recipe::Recipe;
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("gift.toml");
//! std::fs::write(&path, "title = 'For Ada'\npaper = 'a5'\n[[section]]\nlevel = 'easy'\ncount = 8")?;
//! let first = Recipe::open(&path)?.build(&Budget::unlimited(), || ())?;
//! // The puzzles are kept beside the recipe.
//! let second = Recipe::open(&path)?.build(&Budget::unlimited(), || ())?;
//! assert_eq!(first.bytes, second.bytes);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each imports only those before it.
mod error;
mod table;
mod words;

mod keys;
mod stock;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

pub use error::RecipeError;
pub use words::{list_words, read_words};

use crate::print::{Booklet, Entry, MAX_PUZZLES, PrintError, Printed, Section};
use crate::{AnyGenerator, Budget};
use error::Place;
use stock::Stock;
use table::{Field, Source, Table, names};

/// A recipe that has been read, and has no mistake that can be found without its puzzles.
#[derive(Debug)]
pub struct Recipe {
    path: PathBuf,
    booklet: Booklet,
    chapters: Vec<Chapter>,
}

/// A section, before it has its puzzles.
#[derive(Debug)]
struct Chapter {
    section: Section,
    stock: Stock,
    is_rising: bool,
}

impl Recipe {
    /// Reads the recipe at `path`, and the fonts and words that it names.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, RecipeError> {
        let (path, source) = (path.as_ref(), Source::read(path.as_ref())?);
        let table = source.table()?;
        table.expect("a book", &Vec::from_iter(names(keys::BOOK).chain(["seed", "section"])))?;
        let booklet = table.apply(Booklet::new().book(true), keys::BOOK, Booklet::check)?;
        // The standard library seeds each `RandomState` from the operating system.
        let seed = table.get("seed").map_or(Ok(RandomState::new().hash_one(())), Field::number)?;

        let (mut recipe, mut total) =
            (Self { path: path.into(), booklet, chapters: Vec::new() }, 0);
        for field in table.get("section").map(Field::items).unwrap_or_default() {
            let chapter = recipe.chapter(&field, seed)?;
            total = chapter.stock.count.unwrap_or(1).saturating_add(total);
            if total > MAX_PUZZLES {
                return Err(field.place().error(PrintError::PuzzleCount));
            }
            recipe.chapters.push(chapter);
        }
        match total {
            0 => Err(Place::new(path, None).error("there is no [[section]], and so no puzzle")),
            _ => Ok(recipe),
        }
    }

    fn chapter(&self, field: &Field, seed: u64) -> Result<Chapter, RecipeError> {
        let table = field.table()?;
        let known =
            names(keys::SECTION).chain(["rising", "file", "count"]).chain(names(keys::ORDER));
        table.expect("a section", &Vec::from_iter(known))?;
        let check = |section: &Section| self.booklet.check_section(section);
        Ok(Chapter {
            section: table.apply(Section::new(Vec::new()), keys::SECTION, check)?,
            stock: self.stock(&table, field.place(), seed)?,
            is_rising: table.get("rising").map_or(Ok(false), Field::flag)?,
        })
    }

    fn stock(&self, table: &Table, place: Place, seed: u64) -> Result<Stock, RecipeError> {
        let count = |field: &Field| match field.number()? {
            0 => Err(field.error("a section holds one puzzle or more")),
            count => Ok(count),
        };
        let count = table.get("count").map(count).transpose()?;
        if let Some(file) = table.get("file") {
            return match names(keys::ORDER).find_map(|key| table.get(key)) {
                Some(other) => Err(other.error("a section names a file or an order, and not both")),
                None => Ok(Stock { place: file.place(), path: file.path()?, count, order: None }),
            };
        }
        if count.is_none() {
            return Err(place.error("a section needs a file, or a count of puzzles to make"));
        }
        let order = table.apply(AnyGenerator::new(seed), keys::ORDER, AnyGenerator::check)?;
        // Named by its order, a file stays with its section when others are added or moved.
        let (name, extension) = (order.name(), stock::format(&order).extension());
        let others = self.chapters.iter().flat_map(|chapter| &chapter.stock.order);
        let file = match others.filter(|other| other.name() == name).count() {
            0 => format!("{name}.{extension}"),
            earlier => format!("{name}.{}.{extension}", earlier + 1),
        };
        Ok(Stock {
            place,
            path: self.path.with_extension("puzzles").join(file),
            count,
            order: Some(order),
        })
    }

    /// Makes the puzzles that are not yet kept in the folder `NAME.puzzles` beside the recipe, and
    /// then the PDF. `progress` is called for each puzzle that is made or solved.
    pub fn build(
        &self,
        budget: &Budget,
        mut progress: impl FnMut(),
    ) -> Result<Printed, RecipeError> {
        let entries = self.chapters.iter().map(|it| it.stock.entries(budget, &mut progress));
        let entries = entries.collect::<Result<Vec<_>, _>>()?;
        let mut seen = HashSet::from_iter(entries.iter().flatten().filter_map(Entry::fingerprint));
        let mut sections = Vec::new();
        for (Chapter { section, stock, is_rising }, mut entries) in
            self.chapters.iter().zip(entries)
        {
            if stock.count.is_some_and(|count| entries.len() < count) {
                stock.top_up(&mut seen, budget, &mut progress)?;
                // The first edition is made from the file too, so that the next cannot differ.
                entries = stock.entries(budget, &mut || ())?;
            }
            if *is_rising || self.booklet.shows_ratings(section) {
                entries = entries.into_iter().map(|entry| entry.rated(budget)).collect();
                budget.check().map_err(|stopped| stock.place.unmet(stopped))?;
            }
            let section = section.clone().entries(entries);
            sections.push(if *is_rising { section.rising() } else { section });
        }
        self.booklet.print(&sections).map_err(|error| Place::new(&self.path, None).error(error))
    }
}
