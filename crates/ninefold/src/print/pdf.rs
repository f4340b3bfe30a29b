//! Pages as PDF. Text is written as glyph numbers, so nothing in a title can be taken for syntax.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, LineCapStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};
use subsetter::GlyphRemapper;

use super::font::{Fonts, Weight};
use super::layout::{Align, Page};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The part of one font that the pages use.
struct Subset {
    weight: Weight,
    id: Ref,
    glyphs: GlyphRemapper,
    /// By new glyph number.
    characters: BTreeMap<u16, char>,
}

pub(super) fn write(title: &str, pages: &[Page], fonts: &Fonts) -> Vec<u8> {
    let (mut pdf, mut next_id) = (Pdf::new(), Ref::new(1));
    let tree = next_id.bump();
    let mut subsets = Weight::ALL.map(|weight| Subset {
        weight,
        id: next_id.bump(),
        glyphs: GlyphRemapper::new(),
        characters: BTreeMap::new(),
    });
    let mut page_ids = Vec::new();
    for page in pages {
        let (id, content) = (next_id.bump(), next_id.bump());
        pdf.stream(content, &draw(page, fonts, &mut subsets));
        let mut entry = pdf.page(id);
        entry
            .parent(tree)
            .media_box(Rect::new(0.0, 0.0, page.width, page.height))
            .contents(content);
        entry.resources().fonts().pairs(subsets.iter().map(|subset| (subset.name(), subset.id)));
        page_ids.push(id);
    }
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.catalog(next_id.bump()).pages(tree);
    pdf.document_info(next_id.bump())
        .title(TextStr(if title.is_empty() { "Sudoku" } else { title }))
        .creator(TextStr("Ninefold"));
    subsets.iter().for_each(|subset| subset.embed(&mut pdf, &mut next_id, fonts));
    pdf.finish()
}

fn draw(page: &Page, fonts: &Fonts, subsets: &mut [Subset; 2]) -> Vec<u8> {
    // PDF measures from the bottom. Hundredths of a point keep the file small.
    let round = |length: f32| (length * 100.0).round() / 100.0;
    let point = |(x, y): (f32, f32)| (round(x), round(page.height - y));
    let mut content = Content::new();
    content.set_line_cap(LineCapStyle::ProjectingSquareCap);
    for line in &page.lines {
        let (from, to) = (point(line.from), point(line.to));
        content
            .set_line_width(round(line.width))
            .move_to(from.0, from.1)
            .line_to(to.0, to.1)
            .stroke();
    }
    content.begin_text();
    let mut current_font = None;
    for text in &page.texts {
        let subset = &mut subsets[text.weight as usize];
        if current_font.replace((text.weight, text.size)) != Some((text.weight, text.size)) {
            content.set_font(subset.name(), round(text.size));
        }
        let before = match text.align {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        };
        let (x, y) = point((
            text.at.0 - before * text.size * fonts.width(text.weight, &text.text),
            text.at.1,
        ));
        content
            .set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y])
            .show(Str(&subset.encode(&text.text, fonts)));
    }
    content.end_text();
    content.finish().to_vec()
}

impl Subset {
    /// A subset's name starts with six capitals and a plus.
    fn name(&self) -> Name<'static> {
        Name(if self.weight == Weight::Bold {
            b"NINEFB+NotoSans-Bold"
        } else {
            b"NINEFR+NotoSans-Regular"
        })
    }

    fn encode(&mut self, text: &str, fonts: &Fonts) -> Vec<u8> {
        let number = |character| {
            let number = self.glyphs.remap(fonts.glyph(self.weight, character).0);
            self.characters.entry(number).or_insert(character);
            number.to_be_bytes()
        };
        text.chars().flat_map(number).collect()
    }

    fn embed(&self, pdf: &mut Pdf, next_id: &mut Ref, fonts: &Fonts) {
        let [descendant, descriptor, file, to_unicode] = std::array::from_fn(|_| next_id.bump());
        pdf.type0_font(self.id)
            .base_font(self.name())
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);

        let mut font = pdf.cid_font(descendant);
        font.subtype(CidFontType::Type2)
            .base_font(self.name())
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"));
        font.widths().consecutive(
            1,
            self.characters
                .values()
                .map(|&character| 1000.0 * fonts.advance(self.weight, character)),
        );
        drop(font);

        let face = fonts.face(self.weight);
        let (bounds, scaled) = (face.global_bounding_box(), |units: i16| {
            1000.0 * f32::from(units) / f32::from(face.units_per_em())
        });
        pdf.font_descriptor(descriptor)
            .name(self.name())
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(
                scaled(bounds.x_min),
                scaled(bounds.y_min),
                scaled(bounds.x_max),
                scaled(bounds.y_max),
            ))
            .italic_angle(0.0)
            .ascent(scaled(face.ascender()))
            .descent(scaled(face.descender()))
            .cap_height(scaled(face.capital_height().unwrap_or(face.ascender())))
            .stem_v(90.0)
            .font_file2(file);
        let program = subsetter::subset(self.weight.file(), 0, &self.glyphs)
            .expect("the bundled font is valid");
        pdf.stream(file, &program).pair(Name(b"Length1"), program.len() as i32);

        let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.characters.iter().for_each(|(&number, &character)| characters.pair(number, character));
        pdf.cmap(to_unicode, &characters.finish());
    }
}
