//! The lists of lessons and of drills.

use ninefold::logic::Technique;

use super::control::Control;
use super::form::{Dialog, Entry, Row};
use crate::course::{self, CHAPTERS};
use crate::input::{Action, Command};
use crate::model::{MASTERY, Progress};
use crate::picture::Picture;
use crate::words::counted;

fn control(lesson: Technique, title: &str) -> Control {
    Control::new(title, Action::Choose(course::lessons().take_while(|&it| it != lesson).count()))
}

/// The lesson to take next, with the reason, under a heading.
fn suggestion(progress: &Progress, title: fn(Technique) -> &'static str) -> Vec<Row> {
    let Some(lesson) = progress.suggestion() else {
        return vec![Row::Text("You have mastered every lesson.".into())];
    };
    let skill = progress.skill(lesson);
    let reason = match skill.unanswered() {
        0 if skill.drills > 0 => format!("{} of {MASTERY} drills to master it", skill.clean),
        0 if progress.mastered().next().is_none() => "Start here".into(),
        0 => "The next in the course".into(),
        hints => format!("Your games needed {} for it", counted(hints as usize, "hint")),
    };
    let control = control(lesson, title(lesson)).detailed(reason).on(true);
    vec![
        Row::Heading("Up next".into()),
        Row::List(vec![Entry::new(control, Picture::ring(skill.clean, MASTERY))]),
    ]
}

pub fn lessons(progress: &Progress) -> Dialog {
    let entry = |&lesson: &Technique| {
        let skill = progress.skill(lesson);
        let detail = match skill.clean {
            _ if skill.is_mastered() => "Mastered".into(),
            0 => lesson.summary().into(),
            clean => format!("{clean} of {MASTERY} drills to master it"),
        };
        Entry::new(
            control(lesson, course::title(lesson)).detailed(detail),
            Picture::ring(skill.clean, MASTERY),
        )
    };
    let mut rows = suggestion(progress, course::title);
    for (title, lessons) in CHAPTERS {
        let mastered = lessons.iter().filter(|&&it| progress.skill(it).is_mastered()).count();
        rows.push(Row::Heading(format!("{title} · {mastered} of {}", lessons.len())));
        rows.push(Row::List(lessons.iter().map(entry).collect()));
    }
    Dialog::new(Command::Learn.name(), rows)
}

pub fn drills(progress: &Progress) -> Dialog {
    let tag = |&lesson: &Technique| control(lesson, lesson.title()).detailed(lesson.summary());
    let mut rows = suggestion(progress, Technique::title);
    for (title, lessons) in CHAPTERS {
        rows.extend([Row::Heading(title.into()), Row::Tags(lessons.iter().map(tag).collect())]);
    }
    Dialog::new("Practise a technique", rows)
}
