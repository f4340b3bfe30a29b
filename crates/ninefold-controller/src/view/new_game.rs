//! Choosing a new game: its size and variant, and then how hard it is.

use ninefold::Variant;

use super::control::Control;
use super::form::{Dialog, Entry, Row, list};
use crate::grade::Grade;
use crate::input::{Action, Command};
use crate::kind::{GameKind, SIZES, level_summary};
use crate::picture::Picture;
use crate::settings::Settings;

fn summary(variant: Option<Variant>) -> &'static str {
    variant.map_or("Each row, column and box holds each digit once.", Variant::summary)
}

pub fn grades(settings: &Settings) -> Dialog {
    let kind = &settings.kind;
    let rung = |index, title, summary, is_on| {
        Control::new(title, Action::Choose(index)).detailed(summary).on(is_on)
    };
    let grade =
        |(index, it): (usize, Grade)| rung(index, it.title(), it.summary(), it == settings.grade());
    let levels = kind.levels().enumerate();
    let rungs = match kind.is_classic() {
        true => list(Grade::all().enumerate().map(grade)),
        false => list(
            levels
                .map(|(index, it)| rung(index, it.title(), level_summary(it), it == kind.level())),
        ),
    };
    let control = Control::new(kind.title(), Command::ChooseKind.into());
    let control = control.detailed("Pick another size or variant");
    let picture = kind.variant().map_or_else(|| Picture::of_size(kind.size()), Picture::of_variant);
    Dialog::new("A new game", vec![Row::List(vec![Entry::new(control, picture)]), rungs])
}

pub fn kinds(kind: &GameKind) -> Dialog {
    let size = |(size, _): (u8, _)| {
        Entry::new(
            Control::new(format!("{size}×{size}"), Action::SetSize(size)).on(size == kind.size()),
            Picture::of_size(size),
        )
    };
    let entry = |(index, variant): (usize, Option<Variant>)| {
        Entry::new(
            Control::new(variant.map_or("Classic", Variant::title), Action::Choose(index))
                .detailed(summary(variant))
                .on(variant == kind.variant()),
            variant.map_or_else(|| Picture::of_size(kind.size()), Picture::of_variant),
        )
    };
    let variants = Variant::ALL.iter().copied().enumerate().filter(|it| it.1.fits(kind.size()));
    let classic = (Variant::ALL.len(), None);
    let entries = [classic].into_iter().chain(variants.map(|(index, it)| (index, Some(it))));
    let rows = vec![
        Row::Tiles("Size: 4×4 and 6×6 suit children", SIZES.map(size).into()),
        Row::List(entries.map(entry).collect()),
    ];
    Dialog::new(Command::ChooseKind.name(), rows)
}
