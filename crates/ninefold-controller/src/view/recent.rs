//! The list of kept games and drafts.

use super::control::Control;
use super::form::{Dialog, Entry, Row, choice, paged};
use crate::input::{Action, Command, Field, Filter};
use crate::model::Place;
use crate::picture::{Icon, Picture};
use crate::state::{Recent, State};
use crate::words;
use crate::work::catalogue::Summary;

const FILTERS: [(Filter, &str); 4] = [
    (Filter::All, "All"),
    (Filter::Unfinished, "Unfinished"),
    (Filter::Solved, "Solved"),
    (Filter::Drafts, "Drafts"),
];

fn title(summary: &Summary) -> &str {
    if summary.title.is_empty() { "Sudoku" } else { &summary.title }
}

pub fn games(state: &State, recent: &Recent) -> Dialog {
    let level = |summary: &Summary| state.catalogue.classes.get(&summary.key).map(|it| it.title());
    let search = recent.search.to_lowercase();
    let is_wanted = |&(_, place, summary): &(usize, &Place, &Summary)| {
        let is_draft = matches!(place, Place::Draft(_));
        let words =
            format!("{} {}", title(summary), level(summary).unwrap_or_default()).to_lowercase();
        search.split_whitespace().all(|word| words.contains(word))
            && match recent.filter {
                Filter::All => true,
                Filter::Unfinished => !is_draft && !summary.is_finished,
                Filter::Solved => summary.is_won(),
                Filter::Drafts => is_draft,
            }
    };
    let entry = |(index, place, summary): (usize, &Place, &Summary)| {
        let age = words::ago(state.catalogue.now.saturating_sub(summary.changed));
        let detail =
            Vec::from_iter(level(summary).into_iter().chain([summary.progress.clone(), age]));
        let control =
            Control::new(title(summary), Action::Choose(index)).detailed(detail.join(" · "));
        let delete = Control::new(format!("Delete {}", title(summary)), Action::Delete(index));
        Entry {
            control: control.on(state.table.place.as_ref() == Some(place)),
            picture: summary.grids.as_ref().map(|(givens, grid)| Picture::thumbnail(givens, grid)),
            extra: Some(delete.with_icon(Icon::Bin).enabled(!state.is_in_use(place))),
        }
    };
    let all = recent.places.iter().enumerate();
    let all = all
        .filter_map(|(index, place)| Some((index, place, state.catalogue.summaries.get(place)?)));
    let wanted: Vec<_> = all.filter(is_wanted).collect();

    let mut rows = vec![
        choice("Show", FILTERS, recent.filter, Action::SetFilter),
        Row::Field("Title or level", Field::Search, recent.search.clone()),
    ];
    rows.extend(recent.refusal.clone().map(Row::Text));
    rows.extend(wanted.is_empty().then(|| Row::Text("There are none to show.".into())));
    rows.extend(paged(wanted, &recent.first, entry));
    let mut dialog = Dialog::new(Command::Recent.name(), rows);
    if !state.deleted.is_empty() {
        dialog.buttons.insert(0, Control::of(state, Command::UndoDelete));
    }
    dialog
}
