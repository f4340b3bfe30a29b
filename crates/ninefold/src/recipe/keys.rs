//! What each key of a recipe does. Keys that others depend on come first.

use super::error::RecipeError;
use super::table::{Field, Keys};
use super::words::{read_words, wording};
use crate::logic::Rating;
use crate::print::{Answers, Booklet, Font, Section};
use crate::{AnyGenerator, Variant, parse_band};

pub const BOOK: &Keys<Booklet> = &[
    ("font", |book, field| field.items().iter().try_fold(book, with_font)),
    ("book", |book, field| Ok(book.book(field.flag()?))),
    ("paper", |book, field| Ok(book.page_size(field.parse()?))),
    ("margin", |book, field| Ok(book.margins(field.parse()?))),
    ("large-print", |book, field| Ok(book.large_print(field.flag()?))),
    ("title", |book, field| Ok(book.title(field.text()?))),
    ("subtitle", |book, field| Ok(book.subtitle(field.text()?))),
    ("author", |book, field| Ok(book.author(field.text()?))),
    ("imprint", |book, field| Ok(book.imprint(field.text()?))),
    ("per-page", |book, field| Ok(book.per_page(field.parse()?))),
    ("answers", |book, field| match field.flag() {
        Ok(has_answers) => {
            Ok(book.answers(if has_answers { Answers::After } else { Answers::None }))
        }
        Err(_) => Ok(book.answers(field.parse()?)),
    }),
    ("answers-per-page", |book, field| Ok(book.answers_per_page(field.number()?))),
    ("first-number", |book, field| Ok(book.first_number(field.number()?))),
    ("caption", |book, field| Ok(book.caption(field.text()?))),
    ("name-line", |book, field| Ok(book.name_line(field.flag()?))),
    ("marks", |book, field| Ok(book.pencil_marks(field.flag()?))),
    ("show-rules", |book, field| Ok(book.show_rules(field.flag()?))),
    ("words", |book, field| match field.table() {
        Ok(table) => Ok(book.wording(wording(&table)?)),
        Err(_) => Ok(book.wording(read_words(field.path()?).map_err(|error| field.error(error))?)),
    }),
];

pub const SECTION: &Keys<Section> = &[
    ("title", |section, field| Ok(section.title(field.text()?))),
    ("text", |section, field| Ok(section.text(field.text()?))),
    ("how-to-play", |section, field| Ok(section.how_to_play(field.flag()?))),
    ("per-page", |section, field| Ok(section.per_page(field.parse()?))),
    ("caption", |section, field| Ok(section.caption(field.text()?))),
];

pub const ORDER: &Keys<AnyGenerator> = &[
    ("size", |order, field| Ok(order.size(field.number()?))),
    ("rules", |order, field| Ok(order.rules(variants(field)?))),
    ("symmetry", |order, field| Ok(order.symmetry(field.parse()?))),
    ("level", |order, field| Ok(order.level(field.parse()?))),
    ("rating", |order, field| {
        let band = parse_band(field.text()?, Rating::from_tenths(0)..=Rating::from_tenths(u8::MAX));
        Ok(order.ratings(band.map_err(|error| field.error(error))?))
    }),
    ("technique", |order, field| Ok(order.technique(field.parse()?))),
    ("givens", |order, field| {
        let band = parse_band(field.text()?, 0..=usize::MAX);
        Ok(order.givens(band.map_err(|_| field.error("expected a band such as \"30..34\""))?))
    }),
    ("minimal", |order, field| Ok(order.minimal(field.flag()?))),
];

fn with_font(book: Booklet, field: &Field) -> Result<Booklet, RecipeError> {
    Ok(book.font(Font::open(field.path()?).map_err(|error| field.error(error))?))
}

/// From a list, or from names with commas between.
fn variants(field: &Field) -> Result<Vec<Variant>, RecipeError> {
    let mut variants = Vec::new();
    for item in field.items() {
        for name in item.text()?.split(',').map(str::trim).filter(|name| !name.is_empty()) {
            variants.push(name.parse().map_err(|error| item.error(error))?);
        }
    }
    Ok(variants)
}
