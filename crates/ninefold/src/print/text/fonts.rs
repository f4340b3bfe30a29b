//! The fonts of one file, and lines of text in them.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use rustybuzz::Direction;
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::font::{Font, Typeface};
use super::run::{Line, Run, Shaper};
use crate::draw::Weight;

/// The fonts that we bundle come first, by their weights.
const BUNDLED: usize = 2;

/// No script has more characters in one letter, and shaping many thousands fails.
const LONGEST_GRAPHEME: usize = 32;

/// Which fonts a text is set in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lettering {
    /// Ours, which the cells and clues are measured for.
    Grid,
    /// The user's, and ours for what those lack.
    Words,
}

/// What has been shaped, by its text.
type Lines = HashMap<String, Rc<Line>>;

pub struct Fonts<'a> {
    pub faces: Vec<Typeface<'a>>,
    /// Whether the file carries its glyphs. If not, ours only stand in for a viewer's measurements.
    pub is_embedded: bool,
    shaper: RefCell<Shaper>,
    lines: RefCell<HashMap<(Lettering, Weight), Lines>>,
}

/// The joiners, selectors and marks of direction, which steer the glyphs round them and have none.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0100}'..='\u{e01ef}')
}

/// Whether its first letter is of a script such as Arabic or Hebrew.
pub fn is_right_to_left(text: &str) -> bool {
    unicode_bidi::get_base_direction(text) == unicode_bidi::Direction::Rtl
}

impl<'a> Fonts<'a> {
    pub fn new(chosen: &'a [Font], is_embedded: bool) -> Self {
        let bundled = [Weight::Regular, Weight::Bold].map(Typeface::bundled);
        let faces = bundled.into_iter().chain(chosen.iter().map(Font::typeface)).collect();
        Self { faces, is_embedded, shaper: RefCell::default(), lines: RefCell::default() }
    }

    fn has(&self, face: usize, grapheme: &str) -> bool {
        let face = &self.faces[face].face;
        grapheme.chars().all(|it| is_invisible(it) || face.glyph_index(it).is_some())
    }

    /// The first font that has all of `grapheme`. The user's go first, those of `weight` before others.
    fn face_for(&self, grapheme: &str, lettering: Lettering, weight: Weight) -> Option<usize> {
        let chosen = (BUNDLED..self.faces.len()).filter(|_| lettering == Lettering::Words);
        let alike = chosen.clone().filter(|&face| self.faces[face].weight() == weight);
        // Where the user has only the other weight, ours goes with theirs.
        let others = chosen.clone().next().filter(|_| alike.clone().next().is_none());
        let ours = others.map_or(weight, |face| self.faces[face].weight());
        alike.chain(chosen).chain([ours as usize]).find(|&face| self.has(face, grapheme))
    }

    fn can_show(&self, grapheme: &str) -> bool {
        let has = |weight| self.face_for(grapheme, Lettering::Words, weight).is_some();
        !grapheme.contains(|it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}'))
            && grapheme.chars().count() <= LONGEST_GRAPHEME
            && (!self.is_embedded || has(Weight::Regular) && has(Weight::Bold))
    }

    /// The characters of `text` that cannot be shown, each once.
    pub fn missing(&self, text: &str) -> String {
        let graphemes = text.split_whitespace().flat_map(|word| word.graphemes(true));
        let characters = graphemes.filter(|it| !self.can_show(it)).flat_map(str::chars);
        let mut seen = HashSet::new();
        characters.filter(|&it| !is_invisible(it) && seen.insert(it)).collect()
    }

    /// A setter's text on one line, with a stand-in for what cannot be shown.
    pub fn printable(&self, text: &str) -> String {
        let word = |word: &str| -> String {
            let word = word.replace(char::is_control, "");
            word.graphemes(true).map(|it| if self.can_show(it) { it } else { "\u{fffd}" }).collect()
        };
        Vec::from_iter(text.split_whitespace().map(word).filter(|word| !word.is_empty())).join(" ")
    }

    /// The width of words at font size 1. A viewer's font may be as broad as DejaVu Sans.
    pub fn width(&self, weight: Weight, text: &str) -> f32 {
        self.line(text, Lettering::Words, weight).width * if self.is_embedded { 1.0 } else { 1.14 }
    }

    pub fn line(&self, text: &str, lettering: Lettering, weight: Weight) -> Rc<Line> {
        let mut lines = self.lines.borrow_mut();
        let lines = lines.entry((lettering, weight)).or_default();
        if let Some(line) = lines.get(text) {
            return line.clone();
        }
        let mut line = Line::default();
        for run in self.runs(text, lettering, weight) {
            self.shaper.borrow_mut().append(&run, &self.faces[run.face], &mut line);
        }
        lines.entry(text.into()).or_insert(line.into()).clone()
    }

    /// The runs of a line, from left to right.
    fn runs<'t>(&self, text: &'t str, lettering: Lettering, weight: Weight) -> Vec<Run<'t>> {
        if text.is_empty() {
            return Vec::new();
        }
        let (levels, spans) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        let runs = |span: std::ops::Range<usize>| {
            let is_reversed = levels[span.start].is_rtl();
            let direction =
                if is_reversed { Direction::RightToLeft } else { Direction::LeftToRight };
            let parts = self.parts(&text[span], lettering, weight).into_iter();
            let mut runs = Vec::from_iter(parts.map(|(text, face)| Run { text, face, direction }));
            if is_reversed {
                runs.reverse();
            }
            runs
        };
        spans.into_iter().flat_map(runs).collect()
    }

    /// Cuts `text` where its font or its script changes. Spaces and signs go with what is before them.
    fn parts<'t>(
        &self,
        text: &'t str,
        lettering: Lettering,
        weight: Weight,
    ) -> Vec<(&'t str, usize)> {
        let mut starts: Vec<(usize, usize, Option<Script>)> = Vec::new();
        for (start, grapheme) in text.grapheme_indices(true) {
            let is_own = |script: &Script| !matches!(script, Script::Common | Script::Inherited);
            let script = grapheme.chars().map(|it| it.script()).find(is_own);
            let face = self.face_for(grapheme, lettering, weight).unwrap_or(weight as usize);
            match starts.last_mut() {
                Some((_, last, _)) if script.is_none() && self.has(*last, grapheme) => {}
                Some((_, last, known))
                    if *last == face && known.is_none_or(|it| Some(it) == script) =>
                {
                    *known = script;
                }
                _ => starts.push((start, face, script)),
            }
        }
        let ends = starts.iter().skip(1).map(|next| next.0).chain([text.len()]);
        starts.iter().zip(ends).map(|(&(start, face, _), end)| (&text[start..end], face)).collect()
    }
}
