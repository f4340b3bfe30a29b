//! Fonts in a PDF. Text is written as glyph numbers, so nothing in it can be taken for syntax.

use std::collections::BTreeMap;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{RawFace, Tag};

use crate::print::error::PrintError;
use crate::print::text::{Fonts, Glyph, Typeface};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The parts of the fonts that the pages use, by their places in [`Fonts::faces`].
#[derive(Default)]
pub struct Subsets(BTreeMap<usize, Subset>);

#[derive(Default)]
struct Subset {
    glyphs: GlyphRemapper,
    /// By new glyph number.
    texts: BTreeMap<u16, String>,
}

/// What pages call a font.
pub fn resource(face: usize) -> String {
    format!("F{face}")
}

impl Subsets {
    /// The number of `glyph` in its subset.
    pub fn number(&mut self, glyph: &Glyph) -> u16 {
        let subset = self.0.entry(glyph.face).or_default();
        let number = subset.glyphs.remap(glyph.id);
        if !glyph.text.is_empty() {
            subset.texts.entry(number).or_insert_with(|| glyph.text.clone());
        }
        number
    }

    /// Writes the fonts, and gives the name and the object of each.
    pub fn embed(
        &self,
        pdf: &mut Pdf,
        next_id: &mut Ref,
        fonts: &Fonts,
    ) -> Result<Vec<(String, Ref)>, PrintError> {
        let embed = |(&face, subset): (&usize, &Subset)| {
            // A subset's name starts with six capitals and a plus.
            let typeface = &fonts.faces[face];
            let name = format!("NINEF{}+{}", char::from(b'A' + (face % 26) as u8), typeface.name());
            Ok((resource(face), subset.embed(pdf, next_id, Name(name.as_bytes()), typeface)?))
        };
        self.0.iter().map(embed).collect()
    }
}

impl Subset {
    fn embed(
        &self,
        pdf: &mut Pdf,
        next_id: &mut Ref,
        name: Name,
        typeface: &Typeface,
    ) -> Result<Ref, PrintError> {
        let [id, descendant, descriptor, file, to_unicode] =
            std::array::from_fn(|_| next_id.bump());
        let program = typeface.subset(&self.glyphs)?;
        // PostScript outlines are embedded bare, and TrueType ones as a whole font.
        let postscript =
            RawFace::parse(&program, 0).ok().and_then(|it| it.table(Tag::from_bytes(b"CFF ")));
        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);

        let mut font = pdf.cid_font(descendant);
        font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        match postscript {
            Some(_) => font.subtype(CidFontType::Type0),
            None => font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
        };
        let widths = self.glyphs.remapped_gids().map(|glyph| 1000.0 * typeface.advance(glyph));
        font.widths().consecutive(0, widths);
        drop(font);

        let (face, scaled) = (&typeface.face, |units: i16| 1000.0 * typeface.scaled(units));
        let ttf_parser::Rect { x_min, y_min, x_max, y_max } = face.global_bounding_box();
        let mut metrics = pdf.font_descriptor(descriptor);
        metrics
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(scaled(x_min), scaled(y_min), scaled(x_max), scaled(y_max)))
            .italic_angle(face.italic_angle())
            .ascent(scaled(face.ascender()))
            .descent(scaled(face.descender()))
            .cap_height(scaled(face.capital_height().unwrap_or(face.ascender())))
            .stem_v(90.0);
        match postscript {
            Some(_) => metrics.font_file3(file),
            None => metrics.font_file2(file),
        };
        drop(metrics);

        let compressed = compress_to_vec_zlib(postscript.unwrap_or(&program), 6);
        let mut stream = pdf.stream(file, &compressed);
        stream.filter(Filter::FlateDecode);
        match postscript {
            Some(_) => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
            None => stream.pair(Name(b"Length1"), program.len() as i32),
        };
        drop(stream);

        let mut texts = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.texts
            .iter()
            .for_each(|(&number, text)| texts.pair_with_multiple(number, text.chars()));
        pdf.cmap(to_unicode, &texts.finish());
        Ok(id)
    }
}
