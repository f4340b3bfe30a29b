//! Shapes a run of text that has one font, one script and one direction.

use std::collections::HashMap;

use rustybuzz::{BufferFlags, Direction, Script, ShapePlan, UnicodeBuffer};

use super::font::Typeface;

/// A glyph of a line, at font size 1.
pub struct Glyph {
    /// The place of its font in [`Fonts::faces`](super::Fonts::faces).
    pub face: usize,
    pub id: u16,
    /// From the line's left end, and up from its baseline.
    pub x: f32,
    pub y: f32,
    /// What it stands for, so that a PDF can be searched.
    pub text: String,
}

/// Glyphs from left to right.
#[derive(Default)]
pub struct Line {
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

pub struct Run<'a> {
    pub text: &'a str,
    pub face: usize,
    pub direction: Direction,
}

/// Keeps its plans, as making one takes far longer than shaping a label.
#[derive(Default)]
pub struct Shaper(HashMap<(usize, Script, Direction), ShapePlan>);

impl Shaper {
    /// Adds `run` to the right of `line`.
    pub fn append(&mut self, run: &Run, typeface: &Typeface, line: &mut Line) {
        let (mut buffer, face) = (UnicodeBuffer::new(), &typeface.face);
        buffer.push_str(run.text);
        buffer.set_direction(run.direction);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.guess_segment_properties();
        let script = buffer.script();
        buffer.set_script(script);
        let plan = (self.0.entry((run.face, script, run.direction)))
            .or_insert_with(|| ShapePlan::new(face, run.direction, Some(script), None, &[]));
        let shaped = rustybuzz::shape_with_plan(face, plan, buffer);

        let mut starts = Vec::from_iter(shaped.glyph_infos().iter().map(|it| it.cluster as usize));
        starts.sort_unstable();
        let mut positions = shaped.glyph_positions().iter();
        for cluster in shaped.glyph_infos().chunk_by(|one, next| one.cluster == next.cluster) {
            let start = cluster[0].cluster as usize;
            let end = starts.get(starts.partition_point(|&other| other <= start));
            let ids = Vec::from_iter(cluster.iter().map(|glyph| glyph.glyph_id as u16));
            let texts = meanings(&run.text[start..*end.unwrap_or(&run.text.len())], &ids, typeface);
            for ((id, text), position) in ids.into_iter().zip(texts).zip(&mut positions) {
                let [x, y] = [position.x_offset, position.y_offset].map(|it| typeface.scaled(it));
                line.glyphs.push(Glyph { face: run.face, id, x: line.width + x, y, text });
                // A viewer's font will show what ours lacks, perhaps as broad as it is high.
                line.width += if id == 0 { 1.0 } else { typeface.scaled(position.x_advance) };
            }
        }
    }
}

/// Shares out a cluster's text among its glyphs. A character goes to its own glyph if that is there,
/// and else to the first that is no character's own, such as a ligature.
fn meanings(text: &str, glyphs: &[u16], typeface: &Typeface) -> Vec<String> {
    let (mut meanings, mut rest) = (vec![String::new(); glyphs.len()], String::new());
    for character in text.chars() {
        let own = typeface.face.glyph_index(character).map(|glyph| glyph.0);
        match glyphs.iter().position(|&glyph| Some(glyph) == own) {
            Some(place) => meanings[place] = character.into(),
            None => rest.push(character),
        }
    }
    if let Some(unclaimed) = meanings.iter_mut().find(|meaning| meaning.is_empty()) {
        *unclaimed = rest;
    }
    meanings
}
