//! New games of other sizes and variants, and their hints.

use ninefold::Variant;
use ninefold::game::Status;
use ninefold_controller::view::Row;

use crate::desk::*;

fn dealt(clicks: &[&str]) -> Desk {
    let mut desk = Desk::new();
    desk.click("Sizes and variants");
    desk.clicks(clicks);
    desk
}

#[test]
fn each_variant_is_offered_with_a_picture_of_its_own_and_its_rule() {
    let rows = dealt(&[]).view().dialog.unwrap().rows;
    let Row::List(entries) = &rows[1] else { panic!("{rows:?}") };
    assert_eq!(entries.len(), Variant::ALL.len() + 1);
    for (index, entry) in entries.iter().enumerate() {
        assert!(entry.control.detail.ends_with('.') && entry.picture.is_some());
        assert!(entries[..index].iter().all(|other| other.picture != entry.picture));
    }
}

#[test]
fn a_size_offers_only_what_it_can_have() {
    let mut desk = dealt(&["4×4"]);
    let offers = |desk: &Desk, name| desk.controls().iter().any(|it| it.label == name);
    assert!(offers(&desk, "Killer") && !offers(&desk, "Windoku"));
    desk.click("Classic");
    assert!(offers(&desk, "Easy") && !offers(&desk, "Medium"));
    desk.click("Easy");
    assert_eq!((desk.view().title.as_str(), desk.game().sudoku().size()), ("Easy 4×4 Sudoku", 4));
}

#[test]
fn the_kind_is_remembered_until_classic_is_chosen_again() {
    let mut desk = dealt(&["6×6", "Thermo", "Medium"]).reopen();
    let first = desk.game().sudoku().clone();
    desk.click("New game");
    assert!(desk.view().title == "Medium 6×6 Thermo" && *desk.game().sudoku() != first);
    desk.clicks(&["Sizes and variants", "9×9", "Classic", "Gentle"]);
    assert!(desk.game().sudoku().as_classic().is_some());
}

#[test]
fn hints_alone_finish_a_variant_with_candidates_or_without() {
    for (variant, shows_candidates) in
        [("Killer", false), ("Killer", true), ("Arrow", false), ("Jigsaw", true)]
    {
        let mut desk = dealt(&["6×6", variant, "Medium"]);
        if shows_candidates {
            desk.click("Candidates");
        }
        for _ in 0..200 {
            if desk.game().status() == Status::Playing {
                desk.clicks(&["Hint", "Tell me more", "Tell me more", "Apply"]);
            }
        }
        assert_eq!(desk.game().status(), Status::Won, "{variant}");
    }
}

#[test]
fn a_hint_in_a_killer_names_its_cage_and_boxes_its_cells() {
    let mut desk = dealt(&["Killer", "Easy"]);
    desk.click("Hint");
    desk.assert_shows("Find a cage");
    desk.click("Tell me more");
    desk.assert_shows("Look at the killer cage");
    desk.click("Tell me more");
    desk.assert_shows(" says that ");
    assert!((2..=5).contains(&desk.cells_that_are("boxed").len()));
}
