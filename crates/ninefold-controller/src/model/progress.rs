//! What the player has won and learnt. `docs/save-format.md` is its specification.
//!
//! It only ever grows, so two copies merge with nothing lost: another window's, or a backup's.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use ninefold::logic::{Level, Technique};
use serde::{Deserialize, Serialize};

use crate::course;
use crate::daily::Daily;
use crate::day::Day;
use crate::grade::Grade;
use crate::kind::GameKind;

const VERSION: u64 = 1;

/// So many drills with no slip and no hint master a technique.
pub const MASTERY: u32 = 3;

/// The level of a puzzle that could not be graded.
pub const UNRATED: &str = "Unrated";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    version: u64,
    /// By the key of the puzzle, which counts once however often it is played.
    pub wins: BTreeMap<String, Win>,
    /// By the [`Daily::key`] of each that was opened.
    dailies: BTreeMap<String, Opened>,
    /// By the technique's name.
    skills: BTreeMap<String, Skill>,
    /// What was stored here and could not be read. Someone may yet mend it.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    damaged: BTreeSet<String>,
}

/// The games whose times are compared, such as `Tricky` and `Classic`, or `Easy` and `6×6 Killer`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Class {
    pub kind: String,
    pub level: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Win {
    pub day: Day,
    /// How many wins were known before it, which orders those of one day.
    pub number: usize,
    pub elapsed_ms: u64,
    pub hints: u32,
    /// It had no help, so it may be a best time.
    pub competes: bool,
    pub saw_candidates: bool,
    /// Once the puzzle has been graded.
    pub class: Option<Class>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Opened {
    puzzle: String,
    on_its_day: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Skill {
    /// The drills that were finished or spoilt, and those finished with no slip or hint.
    pub drills: u32,
    pub clean: u32,
    /// The hints of it that real games needed: in all, and up to the last clean drill.
    pub hints: u32,
    pub answered: u32,
}

impl Default for Progress {
    fn default() -> Self {
        let (wins, dailies, skills, damaged) = Default::default();
        Self { version: VERSION, wins, dailies, skills, damaged }
    }
}

impl Class {
    fn is_classic(&self) -> bool {
        self.kind == GameKind::default().title()
    }

    /// `Tricky`, or `Easy 6×6 Killer`.
    pub fn title(&self) -> String {
        if self.is_classic() { self.level.clone() } else { format!("{} {}", self.level, self.kind) }
    }
}

impl Win {
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.elapsed_ms)
    }
}

/// The median.
pub fn typical_time<'a>(wins: impl Iterator<Item = &'a Win>) -> Option<Duration> {
    let mut times = Vec::from_iter(wins.map(Win::time));
    times.sort_unstable();
    Some((*times.get(times.len() / 2)? + times[(times.len() - 1) / 2]) / 2)
}

impl Skill {
    pub fn is_mastered(self) -> bool {
        self.clean >= MASTERY
    }

    pub fn unanswered(self) -> u32 {
        self.hints.saturating_sub(self.answered)
    }
}

impl Progress {
    pub fn read(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        if serde_json::from_str(text).is_ok_and(|it: Header| it.version > VERSION) {
            return Err("it is from a newer Ninefold".into());
        }
        Ok(serde_json::from_str(text).unwrap_or_else(|_| {
            let mut fresh = Self::default();
            fresh.damaged.extend((!text.is_empty()).then(|| text.into()));
            fresh
        }))
    }

    pub fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("plain data serialises")
    }

    pub fn was_damaged(&self) -> bool {
        !self.damaged.is_empty()
    }

    pub fn merge(&mut self, other: Self) {
        other.wins.into_iter().for_each(|(puzzle, win)| self.add_win(puzzle, win));
        other.dailies.into_iter().for_each(|(key, opened)| self.add_opened(key, opened));
        for (name, theirs) in other.skills {
            let own = self.skills.entry(name).or_default();
            (own.drills, own.clean) = (own.drills.max(theirs.drills), own.clean.max(theirs.clean));
            (own.hints, own.answered) =
                (own.hints.max(theirs.hints), own.answered.max(theirs.answered));
        }
        self.damaged.extend(other.damaged);
    }

    /// Of two wins of one puzzle, an unaided one stands, and else the earlier.
    pub fn add_win(&mut self, puzzle: String, win: Win) {
        let own = self.wins.entry(puzzle).or_insert_with(|| win.clone());
        let classes = own.class.take().into_iter().chain(win.class.clone());
        let class = classes.max_by_key(|class| (class.level != UNRATED, class.clone()));
        let order = |it: &Win| {
            (!it.competes, it.day, it.number, it.elapsed_ms, it.hints, it.saw_candidates)
        };
        if order(&win) < order(own) {
            *own = win;
        }
        own.class = class;
    }

    /// Those that have a win: classic first, and the easiest first.
    pub fn classes(&self) -> Vec<&Class> {
        let classes: BTreeSet<_> =
            self.wins.values().filter_map(|win| win.class.as_ref()).collect();
        let mut classes = Vec::from_iter(classes);
        let levels =
            || Grade::all().map(Grade::title).chain(Level::ALL.iter().map(|it| it.title()));
        let place = |class: &Class| levels().take_while(|&level| level != class.level).count();
        classes.sort_by_key(|&class| (!class.is_classic(), &class.kind, place(class)));
        classes
    }

    pub fn wins_of<'a>(&'a self, class: &'a Class) -> impl Iterator<Item = &'a Win> + Clone {
        self.wins.values().filter(move |win| win.class.as_ref() == Some(class))
    }

    pub fn open_daily(&mut self, daily: Daily, puzzle: String, today: Day) {
        self.add_opened(daily.key(), Opened { puzzle, on_its_day: daily.day == today });
    }

    fn add_opened(&mut self, key: String, opened: Opened) {
        let on_its_day = opened.on_its_day;
        self.dailies.entry(key).or_insert(opened).on_its_day |= on_its_day;
    }

    /// The key of its puzzle, if it was ever opened.
    pub fn puzzle_of(&self, daily: Daily) -> Option<&str> {
        Some(&self.dailies.get(&daily.key())?.puzzle)
    }

    pub fn win_of(&self, daily: Daily) -> Option<&Win> {
        self.wins.get(self.puzzle_of(daily)?)
    }

    pub fn is_daily(&self, puzzle: &str) -> bool {
        self.dailies.values().any(|opened| opened.puzzle == puzzle)
    }

    /// The days in a row, up to today or yesterday, on which a daily was begun and won. A game may run
    /// past midnight.
    pub fn streak(&self, today: Day) -> usize {
        let is_kept = |day: Day| {
            Daily::all_of(day).into_iter().any(|daily| {
                self.dailies.get(&daily.key()).is_some_and(|opened| opened.on_its_day)
                    && self.win_of(daily).is_some_and(|win| win.day <= day.plus(1))
            })
        };
        let before = (1..).take_while(|&back| is_kept(today.plus(-back))).count();
        before + usize::from(is_kept(today))
    }

    pub fn skill(&self, technique: Technique) -> Skill {
        self.skills.get(technique.name()).copied().unwrap_or_default()
    }

    pub fn count_hint(&mut self, technique: Technique) {
        let skill = self.skills.entry(technique.name().into()).or_default();
        skill.hints = skill.hints.saturating_add(1);
    }

    pub fn count_drill(&mut self, technique: Technique, is_clean: bool) {
        let skill = self.skills.entry(technique.name().into()).or_default();
        skill.drills = skill.drills.saturating_add(1);
        if is_clean {
            (skill.clean, skill.answered) = (skill.clean.saturating_add(1), skill.hints);
        }
    }

    pub fn mastered(&self) -> impl Iterator<Item = Technique> {
        course::lessons().filter(|&lesson| self.skill(lesson).is_mastered())
    }

    /// The lesson that real games have needed most hints for. Or else it is the next that is not
    /// mastered, since someone who has skipped ahead knows what came before.
    pub fn suggestion(&self) -> Option<Technique> {
        let lessons = Vec::from_iter(course::lessons());
        let need = |lesson: &Technique| self.skill(*lesson).unanswered();
        let needed = lessons.iter().rev().copied().filter(|it| need(it) > 0).max_by_key(need);
        let furthest = lessons.iter().rposition(|&it| self.skill(it).drills > 0).unwrap_or(0);
        let mut onwards = lessons[furthest..].iter().chain(&lessons).copied();
        needed.or_else(|| onwards.find(|&it| !self.skill(it).is_mastered()))
    }
}
