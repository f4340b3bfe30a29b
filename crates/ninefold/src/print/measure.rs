//! Lengths, page sizes and margins, as people write them.

use std::str::FromStr;

use super::error::{PrintError, bad_setting};
use super::options::Paper;

/// Points to an inch.
pub(super) const INCH: f32 = 72.0;
const UNITS: [(&str, f32); 5] =
    [("in", INCH), ("\"", INCH), ("mm", INCH / 25.4), ("cm", INCH / 2.54), ("pt", 1.0)];
/// The longest side of a page that PDF allows.
const LONGEST: f32 = 200.0 * INCH;

/// A length on paper, parsed from such as `0.5in`, `12 mm`, `1.5cm` or `36pt`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length(f32);

impl Length {
    /// In points, of which an inch has 72.
    pub const fn points(self) -> f32 {
        self.0
    }

    /// `unit` is for a number that has none of its own.
    fn parse(text: &str, unit: Option<f32>) -> Option<Self> {
        let (number, own) = split_unit(text);
        let points = number.trim().parse::<f32>().ok()? * own.or(unit)?;
        (0.0..=LONGEST).contains(&points).then_some(Self(points))
    }
}

fn split_unit(text: &str) -> (String, Option<f32>) {
    let text = text.trim().to_lowercase();
    let split = |&(name, size): &(&str, f32)| Some((text.strip_suffix(name)?.into(), Some(size)));
    UNITS.iter().find_map(split).unwrap_or((text, None))
}

impl FromStr for Length {
    type Err = PrintError;

    fn from_str(text: &str) -> Result<Self, PrintError> {
        Self::parse(text, None).ok_or_else(|| {
            bad_setting(format!(
                "{text:?} is not a length; expected one with a unit, such as 0.5in, 12mm, 1.5cm or \
                 36pt, of up to 200in"
            ))
        })
    }
}

/// The size of a page: a [`Paper`], or parsed from its name or from such as `6x9in` or `148x210mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PageSize {
    pub(super) width: f32,
    pub(super) height: f32,
}

impl Default for PageSize {
    fn default() -> Self {
        Paper::default().into()
    }
}

impl From<Paper> for PageSize {
    fn from(paper: Paper) -> Self {
        let (width, height) = paper.size();
        Self { width, height }
    }
}

impl FromStr for PageSize {
    type Err = PrintError;

    fn from_str(text: &str) -> Result<Self, PrintError> {
        let measured = || {
            let (width, height) = text.split_once(['x', 'X', '×'])?;
            let side = |text| Length::parse(text, split_unit(height).1).filter(|it| it.0 >= INCH);
            Some(Self { width: side(width)?.0, height: side(height)?.0 })
        };
        text.trim().parse::<Paper>().ok().map(Self::from).or_else(measured).ok_or_else(|| {
            bad_setting(format!(
                "{text:?} is not a paper size; expected a4, a5, letter, or a width and height with \
                 a unit, such as 6x9in or 148x210mm, from 1in to 200in"
            ))
        })
    }
}

/// The white round a page, parsed from one [`Length`] for all sides, two for above and beside, or
/// four for top, right, bottom and left. In a book, right is the outside and left the inside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margins {
    pub(super) top: f32,
    pub(super) right: f32,
    pub(super) bottom: f32,
    pub(super) left: f32,
}

impl From<Length> for Margins {
    fn from(Length(all): Length) -> Self {
        Self { top: all, right: all, bottom: all, left: all }
    }
}

impl Margins {
    /// Those that suit a page.
    pub(super) fn usual(page: PageSize) -> Self {
        Length((page.width.min(page.height) / 12.0).clamp(INCH / 4.0, 42.0)).into()
    }
}

impl FromStr for Margins {
    type Err = PrintError;

    /// Each length has a unit of its own, so that `1,5cm` is never taken for two.
    fn from_str(text: &str) -> Result<Self, PrintError> {
        let is_unit = |character: char| character.is_alphabetic() || character == '"';
        let characters: Vec<_> = text.trim().chars().collect();
        let lengths = characters.chunk_by(|&this, &next| !is_unit(this) || is_unit(next));
        let parse = |length: &[char]| match String::from_iter(length).trim_start_matches([',', ' '])
        {
            "0" => Ok(0.0),
            length => length.parse().map(Length::points),
        };
        match lengths.map(parse).collect::<Result<Vec<_>, _>>()?[..] {
            [all] => Ok(Length(all).into()),
            [top, right] => Ok(Self { top, right, bottom: top, left: right }),
            [top, right, bottom, left] => Ok(Self { top, right, bottom, left }),
            _ => Err(bad_setting("expected one margin, two, or four, such as 0.5in or 20mm,15mm")),
        }
    }
}

/// How wide a picture is, parsed from a number of pixels such as `800`, or from a [`Length`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Width {
    /// For a screen.
    Pixels(u32),
    /// For paper.
    Length(Length),
}

impl FromStr for Width {
    type Err = PrintError;

    fn from_str(text: &str) -> Result<Self, PrintError> {
        let pixels = text.trim().trim_end_matches("px").trim_end().parse().map(Self::Pixels);
        pixels.or_else(|_| text.parse().map(Self::Length)).map_err(|_| {
            bad_setting(format!(
                "{text:?} is not a width; expected pixels, such as 800, or a length, such as 80mm"
            ))
        })
    }
}
