//! A proof as sentences that can be followed one at a time, each with what it draws.

use super::sketch::Sketch;

/// How a line's drawing stands to the rest.
#[derive(Clone, Copy, PartialEq)]
enum Turn {
    /// It adds to the picture so far.
    Sequel,
    /// It begins a case, from the picture before the first case.
    Case,
    /// Likewise, but it would confuse the picture of the whole proof.
    Aside,
    /// It speaks of the whole picture.
    Summary,
}

pub struct Story {
    lines: Vec<(Turn, String, Sketch)>,
    separator: &'static str,
    links: usize,
}

impl Story {
    /// Its sentences run on.
    pub fn prose() -> Self {
        Self { lines: Vec::new(), separator: " ", links: 0 }
    }

    /// Each sentence has a line of its own.
    pub fn listing() -> Self {
        Self { separator: "\n", ..Self::prose() }
    }

    pub fn say(&mut self, text: String, sketch: Sketch) {
        self.lines.push((Turn::Sequel, text, sketch));
    }

    /// Says the next link of a chain, and gives its sentence and its arrows one number.
    pub fn link(&mut self, text: String, mut sketch: Sketch) {
        self.links += 1;
        sketch.links.iter_mut().for_each(|arrow| arrow.number = Some(self.links));
        self.say(format!("  ({}) {text}", self.links), sketch);
    }

    pub fn case(&mut self, text: String, sketch: Sketch) {
        self.lines.push((Turn::Case, text, sketch));
    }

    pub fn aside(&mut self, text: String, sketch: Sketch) {
        self.lines.push((Turn::Aside, text, sketch));
    }

    pub fn sum_up(&mut self, text: impl Into<String>) {
        self.lines.push((Turn::Summary, text.into(), Sketch::default()));
    }

    pub fn text(&self) -> String {
        Vec::from_iter(self.lines.iter().map(|line| line.1.as_str())).join(self.separator)
    }

    pub fn sketch(&self) -> Sketch {
        let drawn = self.lines.iter().filter(|line| line.0 != Turn::Aside);
        drawn.fold(Sketch::default(), |whole, line| whole.and(&line.2))
    }

    /// Each line, with the picture as it stands then.
    pub fn parts(&self) -> impl Iterator<Item = (&str, Sketch)> {
        let (mut opening, mut picture) = (None, Sketch::default());
        self.lines.iter().map(move |(turn, text, sketch)| {
            picture = match turn {
                Turn::Sequel => picture.clone(),
                Turn::Case | Turn::Aside => opening.get_or_insert_with(|| picture.clone()).clone(),
                Turn::Summary => self.sketch(),
            }
            .and(sketch);
            (text.trim_start(), picture.clone())
        })
    }
}
