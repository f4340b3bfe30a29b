//! The two weights of Noto Sans, and their measurements.

use ttf_parser::{Face, GlyphId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => notosans::REGULAR_TTF,
            Self::Bold => notosans::BOLD_TTF,
        }
    }
}

/// The height of a digit, as a share of the font size.
pub(super) const DIGIT_HEIGHT: f32 = 0.714;

pub(super) struct Fonts([Face<'static>; 2]);

impl Fonts {
    pub fn new() -> Self {
        Self(
            Weight::ALL
                .map(|weight| Face::parse(weight.file(), 0).expect("the bundled font is valid")),
        )
    }

    pub fn face(&self, weight: Weight) -> &Face<'static> {
        &self.0[weight as usize]
    }

    /// Scripts from Hebrew to Khmer need shaping, which we do not do, even where the font has them.
    pub fn has(&self, character: char) -> bool {
        !('\u{590}'..'\u{1d00}').contains(&character)
            && self.0.iter().all(|face| face.glyph_index(character).is_some())
    }

    pub fn glyph(&self, weight: Weight, character: char) -> GlyphId {
        self.face(weight).glyph_index(character).unwrap_or_default()
    }

    /// The width of a character at font size 1.
    pub fn advance(&self, weight: Weight, character: char) -> f32 {
        let face = self.face(weight);
        let advance = face
            .glyph_hor_advance(self.glyph(weight, character))
            .filter(|_| face.glyph_index(character).is_some());
        advance.map_or(1.0, |advance| f32::from(advance) / f32::from(face.units_per_em()))
    }

    /// The width of `text` at font size 1.
    pub fn width(&self, weight: Weight, text: &str) -> f32 {
        text.chars().map(|character| self.advance(weight, character)).sum()
    }
}
