//! Lessons and drills.

use ninefold::Budget;
use ninefold::logic::{AnyStep, Technique};
use ninefold::variant::{Candidate, Cell};
use ninefold_controller::course;
use ninefold_controller::input::{Action, Gesture};

use crate::desk::*;

fn drill(technique: Technique) -> Desk {
    let mut desk = Desk::play(PUZZLE);
    desk.clicks(&["Practise", technique.title()]);
    desk
}

/// What the library finds on the board, asked apart from the drill.
fn steps(desk: &Desk, technique: Technique) -> Vec<AnyStep> {
    let (mut game, budget) = (desk.game().clone(), Budget::unlimited());
    game.set_shows_candidates(false);
    game.explainer(false, &budget).unwrap().steps_of(technique, &budget).unwrap()
}

fn write(desk: &mut Desk, Candidate { cell, digit }: Candidate) {
    desk.act(Action::Point(cell, Gesture::Press));
    desk.act(Action::Keypad(digit, None));
}

/// Makes a step by hand, until the drill is content.
fn make(desk: &mut Desk, step: &AnyStep) {
    let is_placing = !step.placements().is_empty();
    desk.click(if is_placing { "Digit" } else { "Note" });
    for &result in if is_placing { step.placements() } else { step.eliminations() } {
        if desk.shows("[Next drill]") {
            break;
        }
        assert!(
            is_placing || desk.cell(&result.cell.to_string()).contains(&result.digit.to_string())
        );
        write(desk, result);
    }
}

fn solve(desk: &mut Desk, technique: Technique) {
    make(desk, &steps(desk, technique)[0]);
    desk.assert_shows("[Next drill]");
}

#[test]
fn every_lesson_has_its_words_an_example_and_a_drill_that_can_be_solved() {
    let mut desk = Desk::play(PUZZLE);
    for lesson in course::lessons() {
        desk.clicks(&["Lessons", course::title(lesson)]);
        assert!(desk.shows(", 1 of ") && !desk.shows("Now for this board"), "{lesson}");
        while desk.shows("[Next]") {
            desk.click("Next");
        }
        desk.assert_shows("So r");
        desk.click("Try one");
        solve(&mut desk, lesson);
        desk.assert_shows("Right! 1 of 3");
    }
    assert_eq!(desk.storage.games().len(), 1);
}

#[test]
#[ignore = "slow"]
fn every_drill_of_the_bank_is_solved_by_its_plainest_step_and_by_its_last() {
    for lesson in course::lessons() {
        let (mut desk, mut boards) = (drill(lesson), Vec::new());
        for number in 0..10 {
            let steps = steps(&desk, lesson);
            boards.push(desk.game().board());
            make(&mut desk, &steps[if number % 2 == 0 { 0 } else { steps.len() - 1 }]);
            desk.assert_shows("Right!");
            desk.click("Next drill");
        }
        assert!(
            boards[1..5].iter().all(|board| *board != boards[0]) && boards[..5] != boards[5..],
            "{lesson}"
        );
    }
}

#[test]
fn each_right_removal_is_praised_and_the_last_shows_the_proof() {
    let mut desk = drill(Technique::XWing);
    while steps(&desk, Technique::XWing)[0].eliminations().len() < 2 {
        solve(&mut desk, Technique::XWing);
        desk.press("Enter");
    }
    let step = steps(&desk, Technique::XWing).remove(0);
    write(&mut desk, step.eliminations()[0]);
    desk.assert_shows(&format!("Right. Strike out {} more", step.eliminations().len() - 1));
    step.eliminations()[1..].iter().for_each(|&it| write(&mut desk, it));
    assert!(desk.shows("Right!") && desk.shows("Either way"));
}

#[test]
fn any_instance_is_accepted() {
    let count = steps(&drill(Technique::HiddenSingle), Technique::HiddenSingle).len();
    assert!(count > 2);
    for index in 0..count {
        let mut desk = drill(Technique::HiddenSingle);
        let step = steps(&desk, Technique::HiddenSingle).remove(index);
        make(&mut desk, &step);
        let Candidate { cell, digit } = step.placements()[0];
        assert!(desk.shows("Right!") && desk.shows(&format!("So {cell} is {digit}.")));
    }
}

#[test]
fn every_wrong_move_is_refused_with_a_reason() {
    let mut desk = drill(Technique::XWing);
    let (steps, before) = (steps(&desk, Technique::XWing), desk.game().clone());
    let mut reasons = String::new();
    for (cell, digits) in Cell::all(9).zip(steps[0].candidates()) {
        for candidate in digits.iter().map(|digit| Candidate { cell, digit }) {
            if steps.iter().all(|step| !step.eliminations().contains(&candidate)) {
                write(&mut desk, candidate);
                assert!(desk.shows("No: ") || desk.shows("Not the "), "{}", desk.text());
                reasons += &desk.text();
            }
        }
    }
    assert_eq!(desk.game(), &before);
    for reason in
        ["part of the pattern", "in the solution", "here removes one", "on the right digit"]
    {
        assert!(reasons.contains(reason), "{reason}");
    }
    make(&mut desk, &steps[0]);
    desk.assert_shows("Try the next with no slip");
}

#[test]
fn three_clean_drills_master_a_technique_for_good() {
    let mut desk = drill(Technique::Pointing);
    desk.press("H H H H");
    desk.assert_shows("no slip or hint");
    for _ in 0..3 {
        desk.click("Next drill");
        solve(&mut desk, Technique::Pointing);
    }
    desk.assert_shows("You have mastered Pointing");
    desk.click("Next lesson");
    desk.assert_shows("Claiming, 1 of");
    let mut desk = desk.reopen();
    desk.click("Lessons");
    assert!(desk.shows("Pointing: Mastered") && desk.shows("Up next\nClaiming"));
}

#[test]
fn a_drill_that_was_given_away_cannot_be_begun_afresh() {
    let mut desk = drill(Technique::XWing);
    desk.press("H H H");
    desk.clicks(&["Practise", "X-Wing"]);
    desk.assert_shows("drill 2");
}

#[test]
fn the_game_waits_behind_a_drill_and_no_drill_is_kept() {
    let mut desk = Desk::play(PUZZLE);
    desk.select("r1c1");
    desk.press("3");
    let game = desk.game().clone();
    for way_out in ["Leave", "Close"] {
        desk.clicks(&["Practise", "Naked Pair"]);
        desk.wait(30);
        if way_out == "Close" {
            solve(&mut desk, Technique::NakedPair);
        }
        desk.click(way_out);
        assert_eq!((desk.game(), desk.storage.games().len()), (&game, 1));
    }
    desk.clicks(&["Lessons", "X-Wing"]);
    assert_eq!(desk.reopen().game(), &game);
}

#[test]
fn the_course_suggests_what_real_games_needed_hints_for() {
    let mut desk = Desk::play(PUZZLE);
    desk.click("Lessons");
    desk.assert_shows("Up next\nThe Rules: Start here");
    desk.click("Close");
    desk.press("H H H H H H");
    desk.click("Lessons");
    desk.assert_shows("Up next\nHidden Single: Your games needed 2 hints");
    desk.clicks(&["Close", "Lesson"]);
    desk.assert_shows("Hidden Single, 1 of");
    desk.press("Enter");
    solve(&mut desk, Technique::HiddenSingle);
    desk.click("Lessons");
    desk.assert_shows("Up next\nHidden Single: 1 of 3 drills");
}
