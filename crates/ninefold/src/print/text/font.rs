//! Font files: the user's, and the two weights of Noto Sans.

use std::fmt;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use subsetter::GlyphRemapper;
use ttf_parser::Permissions;

use crate::draw::Weight;
use crate::print::error::{PrintError, bad_setting};

/// The largest that is read, in bytes.
const MAX_FILE: u64 = 128 << 20;

/// A TrueType or OpenType font for the words of a page. Of a collection, it is the first.
#[derive(Clone)]
pub struct Font(Arc<[u8]>);

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Font").field(&self.typeface().name()).finish()
    }
}

impl Font {
    /// Checks that `file` is a font with outlines, and that its maker lets it be embedded.
    pub fn new(file: Vec<u8>) -> Result<Self, PrintError> {
        let face = rustybuzz::Face::from_slice(&file, 0)
            .ok_or_else(|| bad_setting("this is not a TrueType or OpenType font"))?;
        if face.permissions() == Some(Permissions::Restricted) {
            return Err(bad_setting("the font's licence does not let it be embedded"));
        }
        if face.tables().glyf.is_none() && face.tables().cff.is_none() {
            return Err(bad_setting("the font has no outlines that a PDF can hold"));
        }
        Typeface { file: &file, face }.subset(&GlyphRemapper::new())?;
        Ok(Self(file.into()))
    }

    /// Reads a font of up to 128 MiB.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, PrintError> {
        let (path, mut file) = (path.as_ref(), Vec::new());
        let read =
            std::fs::File::open(path).and_then(|it| it.take(MAX_FILE + 1).read_to_end(&mut file));
        let font = match read {
            Err(error) => Err(bad_setting(format!("cannot read: {error}"))),
            Ok(length) if length as u64 > MAX_FILE => {
                Err(bad_setting("a font may have up to 128 MiB"))
            }
            Ok(_) => Self::new(file),
        };
        font.map_err(|error| bad_setting(format!("{}: {error}", path.display())))
    }

    pub(super) fn typeface(&self) -> Typeface<'_> {
        Typeface::of(&self.0)
    }
}

/// A font, parsed.
pub struct Typeface<'a> {
    file: &'a [u8],
    pub face: rustybuzz::Face<'a>,
}

impl<'a> Typeface<'a> {
    fn of(file: &'a [u8]) -> Self {
        Self { file, face: rustybuzz::Face::from_slice(file, 0).expect("it was parsed before") }
    }

    pub(super) fn bundled(weight: Weight) -> Self {
        Self::of(match weight {
            Weight::Regular => notosans::REGULAR_TTF,
            Weight::Bold => notosans::BOLD_TTF,
        })
    }

    pub(super) fn weight(&self) -> Weight {
        if self.face.weight().to_number() >= 600 { Weight::Bold } else { Weight::Regular }
    }

    /// Its PostScript name, less anything that could be taken for syntax.
    pub fn name(&self) -> String {
        let names = self.face.names().into_iter();
        let names = names.filter(|name| name.name_id == ttf_parser::name_id::POST_SCRIPT_NAME);
        let name = names.filter_map(|name| name.to_string()).next().unwrap_or("Font".into());
        name.chars().filter(|&it| it.is_ascii_alphanumeric() || it == '-').take(63).collect()
    }

    /// A length in the font's own units, at font size 1.
    pub fn scaled(&self, units: impl Into<f64>) -> f32 {
        (units.into() / f64::from(self.face.units_per_em())) as f32
    }

    /// The width of a glyph at font size 1, before any kerning.
    pub fn advance(&self, glyph: u16) -> f32 {
        self.scaled(self.face.glyph_hor_advance(ttf_parser::GlyphId(glyph)).unwrap_or(0))
    }

    /// A font file with only `glyphs`, under their new numbers.
    pub fn subset(&self, glyphs: &GlyphRemapper) -> Result<Vec<u8>, PrintError> {
        subsetter::subset(self.file, 0, glyphs)
            .map_err(|error| bad_setting(format!("the font cannot be embedded: {error}")))
    }
}
